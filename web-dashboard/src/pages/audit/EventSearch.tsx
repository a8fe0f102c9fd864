import { Group, Stack, TextInput } from "@mantine/core";
import { keepPreviousData } from "@tanstack/react-query";
import { SearchX } from "lucide-react";
import { api } from "@/api/client";
import { PAGE } from "@/api/usePages";
import { words } from "@/lib/format";
import { useAddress } from "@/lib/useAddress";
import { Empty } from "@/ui/Empty";
import { Filter } from "@/ui/Filter";
import { asLabel, LABEL_OPTIONS, LabelBadge } from "@/ui/LabelBadge";
import { LinkRow } from "@/ui/LinkRow";
import { PagedList } from "@/ui/PagedList";
import { SearchBox } from "@/ui/SearchBox";
import { iconOf, KINDS } from "./kinds";

export default function EventSearch() {
  const { text } = useAddress();
  const campaigns = api.useQuery("get", "/api/v1/campaigns").data ?? [];
  const query = {
    text: text("text"),
    person: text("person"),
    model: text("model"),
    kind: text("kind"),
    campaign: text("campaign"),
    label: asLabel(text("label")),
    from: midnight(text("from"), 0),
    to: midnight(text("to"), 1),
    limit: PAGE,
  };
  const pages = api.useInfiniteQuery(
    "get",
    "/api/v1/audit/events",
    { params: { query } },
    {
      initialPageParam: null,
      getNextPageParam: (last) => last.next,
      select: (data) => data.pages.flatMap(({ hits }) => hits),
      placeholderData: keepPreviousData,
    },
  );
  return (
    <Stack gap="sm">
      <Group gap="xs" role="search">
        <SearchBox name="text" label="Search items, comments and summaries" grow />
        <Filter
          name="campaign"
          any="Any campaign"
          options={campaigns.map(({ campaign }) => ({ value: campaign.id, label: campaign.name }))}
        />
        <Filter name="kind" any="Any kind" options={KINDS} />
        <Filter name="label" any="Any label" options={LABEL_OPTIONS} />
      </Group>
      <Group gap="xs">
        <SearchBox name="person" label="Person" />
        <SearchBox name="model" label="Model id" />
        <Day name="from" />
        <Day name="to" />
      </Group>
      <PagedList
        label="Events"
        pages={pages}
        maxHeight="64dvh"
        empty={
          <Empty icon={SearchX} title="Nothing found">
            The search takes whole words, and a person's or a model's whole name.
          </Empty>
        }
      >
        {(hit) => (
          <LinkRow
            to={`/audit/${hit.stream}?event=${hit.sequence}`}
            icon={iconOf(hit.kind)}
            title={hit.excerpt || words(hit.type)}
            about={
              <>
                {words(hit.type)} by <bdi>{hit.actor}</bdi> · <bdi>{hit.name ?? hit.kind}</bdi>
              </>
            }
            badge={hit.label && <LabelBadge label={asLabel(hit.label)} />}
            at={hit.at}
          />
        )}
      </PagedList>
    </Stack>
  );
}

function Day({ name }: { name: string }) {
  const address = useAddress();
  return (
    <TextInput
      type="date"
      flex="1 1 11rem"
      aria-label={words(name)}
      leftSection={words(name)}
      leftSectionWidth={48}
      leftSectionProps={{ style: { fontSize: 12 } }}
      defaultValue={address.text(name)}
      onChange={(event) => address.set({ [name]: event.target.value })}
    />
  );
}

/** The start of a day where the reader is, or of one some days after it. */
function midnight(day: string | undefined, later: number): string | undefined {
  const start = new Date(`${day ?? ""}T00:00`);
  start.setDate(start.getDate() + later);
  return Number.isNaN(start.getTime()) ? undefined : start.toISOString();
}
