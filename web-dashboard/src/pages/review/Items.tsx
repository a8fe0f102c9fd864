import { Group, Stack } from "@mantine/core";
import { useSelection } from "@mantine/hooks";
import { ListChecks } from "lucide-react";
import { useState } from "react";
import { shortId } from "@/lib/format";
import { useAddress } from "@/lib/useAddress";
import { useCampaign, useStatistics } from "@/pages/campaign/useCampaign";
import { Empty } from "@/ui/Empty";
import { Filter } from "@/ui/Filter";
import { PagedList } from "@/ui/PagedList";
import { SearchBox } from "@/ui/SearchBox";
import { BulkActions } from "./BulkActions";
import { Correction } from "./Correction";
import { ItemRow } from "./ItemRow";
import { useItems, type Item } from "./items";

const STATUSES = [
  { value: "DUPLICATE", label: "Near-duplicates" },
  { value: "REJECTED", label: "Rejected or withdrawn" },
  { value: "SKIPPED", label: "Skipped" },
  { value: "RULED", label: "Ruled on" },
  { value: "GOLD", label: "Gold" },
  { value: "ALL", label: "All items" },
] as const;

export default function Items() {
  const { may } = useCampaign();
  const { text } = useAddress();
  const statistics = useStatistics().data;
  const items = useItems({
    status: STATUSES.find(({ value }) => value === text("status"))?.value,
    text: text("text"),
    labeler: text("labeler"),
    adapter: text("adapter"),
  });

  const [correcting, setCorrecting] = useState<Item[]>();
  const rows = items.data ?? [];
  const [selection, { toggle, setSelection }] = useSelection({ data: rows.map(({ id }) => id) });
  const ticked = new Set(selection);

  return (
    <Stack gap="sm">
      <Group gap="xs" role="search">
        <SearchBox name="text" label="Search items" grow />
        <Filter name="status" any="Accepted" options={STATUSES} />
        <Filter
          name="labeler"
          any="Any labeler"
          options={statistics?.people.map(({ key }) => ({ value: key, label: key })) ?? []}
        />
        <Filter
          name="adapter"
          any="Any adapter"
          options={
            statistics?.adapters.map(({ key }) => ({ value: key, label: shortId(key) })) ?? []
          }
        />
      </Group>
      {may.rule && rows.length > 0 && (
        <BulkActions
          rows={rows}
          partial={items.hasNextPage}
          ticked={ticked}
          onTick={setSelection}
          onCorrect={setCorrecting}
        />
      )}
      <PagedList
        label="Items"
        pages={items}
        maxHeight="58dvh"
        empty={<Empty icon={ListChecks} title="No such items" />}
      >
        {(item) => (
          <ItemRow
            item={item}
            ticked={ticked.has(item.id)}
            tools={
              may.rule && { onTick: () => toggle(item.id), onCorrect: () => setCorrecting([item]) }
            }
          />
        )}
      </PagedList>
      {correcting && <Correction items={correcting} onClose={() => setCorrecting(undefined)} />}
    </Stack>
  );
}
