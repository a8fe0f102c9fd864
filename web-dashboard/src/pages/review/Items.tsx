import { Button, Checkbox, Group, Stack } from "@mantine/core";
import { ListChecks } from "lucide-react";
import { useState } from "react";
import { api } from "@/api/client";
import { number, shortId } from "@/lib/format";
import { useAddress } from "@/lib/useAddress";
import { useCampaign } from "@/pages/campaign/useCampaign";
import { Empty } from "@/ui/Empty";
import { Filter } from "@/ui/Filter";
import { PagedList } from "@/ui/PagedList";
import { SearchBox } from "@/ui/SearchBox";
import { Correction } from "./Correction";
import { ItemRow } from "./ItemRow";
import { useItems, useRulings, type Item, type Ruling } from "./items";

const STATUSES = [
  { value: "DUPLICATE", label: "Near-duplicates" },
  { value: "REJECTED", label: "Rejected or withdrawn" },
  { value: "SKIPPED", label: "Skipped" },
  { value: "RULED", label: "Ruled on" },
  { value: "GOLD", label: "Gold" },
  { value: "ALL", label: "All items" },
] as const;

export default function Items() {
  const { may, path } = useCampaign();
  const { text } = useAddress();
  const statistics = api.useQuery("get", "/api/v1/campaigns/{campaign}/statistics", {
    params: { path },
  }).data;
  const items = useItems({
    status: STATUSES.find(({ value }) => value === text("status"))?.value,
    text: text("text"),
    labeler: text("labeler"),
    adapter: text("adapter"),
  });
  const rulings = useRulings();
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const [correcting, setCorrecting] = useState<Item>();

  // What a filter hides is not ruled on.
  const rows = items.data ?? [];
  const chosen = rows.filter(({ id }) => ticked.has(id));
  const toggle = (id: string) =>
    setTicked(
      new Set(ticked.has(id) ? [...ticked].filter((other) => other !== id) : [...ticked, id]),
    );
  const bulk = (ruling: (item: Item) => Omit<Ruling, "id">) => ({
    size: "xs",
    variant: "default",
    disabled: chosen.length === 0 || rulings.isPending,
    onClick: () =>
      rulings.mutate(
        chosen.map((item) => ({ id: item.id, ...ruling(item) })),
        { onSuccess: () => setTicked(new Set()) },
      ),
  });
  const allGold = chosen.length > 0 && chosen.every(({ gold }) => gold);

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
        <Group gap="xs" ps={17}>
          <Checkbox
            size="xs"
            me="auto"
            label={
              chosen.length > 0
                ? `${number(chosen.length)} selected`
                : `Select ${items.hasNextPage ? "the first" : "all"} ${number(rows.length)}`
            }
            checked={chosen.length === rows.length}
            indeterminate={chosen.length > 0 && chosen.length < rows.length}
            onChange={() => setTicked(new Set(chosen.length > 0 ? [] : rows.map(({ id }) => id)))}
          />
          {chosen.some(({ accepted }) => !accepted) && (
            <Button {...bulk(() => ({ label: "GOOD" }))}>Accept</Button>
          )}
          <Button
            {...bulk(({ accepted }) => ({ label: accepted ? "GOOD" : "BAD", gold: !allGold }))}
          >
            {allGold ? "End gold" : "Make gold"}
          </Button>
          <Button {...bulk(() => ({ label: "BAD" }))}>Withdraw</Button>
        </Group>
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
              may.rule && { onTick: () => toggle(item.id), onCorrect: () => setCorrecting(item) }
            }
          />
        )}
      </PagedList>
      {correcting && <Correction item={correcting} onClose={() => setCorrecting(undefined)} />}
    </Stack>
  );
}
