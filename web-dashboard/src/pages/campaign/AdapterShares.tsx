import { Badge, Group } from "@mantine/core";
import type { Reply } from "@/api/types";
import { number, percent, shortId } from "@/lib/format";
import { DataTable } from "@/ui/DataTable";
import { Meter } from "@/ui/Meter";
import { Section } from "@/ui/Section";
import { useCampaign } from "./useCampaign";

export function AdapterShares({ adapters }: { adapters: Reply<"getStatistics">["adapters"] }) {
  const current = useCampaign().campaign.adapter ?? "none";
  return (
    <Section title="Accepted share by adapter" about="In the order of their first use" flush>
      <DataTable
        label="Adapters"
        rows={adapters}
        columns={{
          Adapter: ({ key }) => (
            <Group gap="xs" wrap="nowrap">
              {key === "none" ? "The model alone" : shortId(key)}
              {key === current && <Badge color="iris">In use</Badge>}
            </Group>
          ),
          Labels: ({ labels }) => number(labels),
          Accepted: ({ good, labels }) => (
            <Group gap="xs" wrap="nowrap">
              <Meter label="Accepted share" part={good} whole={labels} w="min(24vw, 20rem)" />
              {percent(good, labels)}
            </Group>
          ),
        }}
      />
    </Section>
  );
}
