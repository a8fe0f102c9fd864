import { Anchor, Badge, Code, Group, Stack } from "@mantine/core";
import { Boxes } from "lucide-react";
import { Link } from "react-router";
import { api } from "@/api/client";
import { decimal, modelName, shortId, words } from "@/lib/format";
import { DataTable } from "@/ui/DataTable";
import { Empty } from "@/ui/Empty";
import { Facts } from "@/ui/Facts";
import { Loaded } from "@/ui/Loaded";
import { Section } from "@/ui/Section";
import { When } from "@/ui/When";

export default function Adapters() {
  const adapters = api.useQuery("get", "/api/v1/adapters");
  const campaigns = api.useQuery("get", "/api/v1/campaigns").data ?? [];
  const defaults = api.useQuery("get", "/api/v1/models/defaults");
  return (
    <>
      <Section title="Adapters" about="What a model has learned from labels. " flush>
        <Loaded query={adapters}>
          {(all) =>
            all.length === 0 ? (
              <Empty icon={Boxes} title="No adapters yet">
                Train one from a campaign's labels, or from a file with <Code>winnow train</Code>.
              </Empty>
            ) : (
              <DataTable
                label="All adapters"
                rows={all.toReversed()}
                columns={{
                  Name: ({ names, shippedAs }) => (
                    <Group gap="xs" wrap="nowrap" fw={550}>
                      {names.join(", ") || (shippedAs ?? "unnamed")}
                      {shippedAs && <Badge>Shipped</Badge>}
                    </Group>
                  ),
                  Hash: ({ hash }) => <Code title={hash}>{shortId(hash)}</Code>,
                  Model: ({ model }) => <span title={model}>{modelName(model)}</span>,
                  "In use by": ({ hash }) => (
                    <Stack gap={0}>
                      {campaigns
                        .filter(({ campaign }) => campaign.adapter === hash)
                        .map(({ campaign: { id, name } }) => (
                          <Anchor
                            key={id}
                            component={Link}
                            to={`/models/promotions?campaign=${id}`}
                            inherit
                          >
                            <bdi>{name}</bdi>
                          </Anchor>
                        ))}
                    </Stack>
                  ),
                  Scores: ({ scores }) =>
                    Object.entries(scores)
                      .map(([name, score]) => `${words(name)} ${decimal(score)}`)
                      .join(" · "),
                  Stored: ({ createdAt, shippedAs }) => !shippedAs && <When at={createdAt} />,
                }}
              />
            )
          }
        </Loaded>
      </Section>
      <Section title="Default models">
        <Loaded query={defaults}>
          {({ sessions, summaries }) => (
            <Facts
              wide
              facts={{ Sessions: described(sessions), Summaries: described(summaries) }}
            />
          )}
        </Loaded>
      </Section>
    </>
  );
}

const described = ({ id, downloaded }: { id: string; downloaded: boolean }) =>
  downloaded ? id : `${id} (downloaded at its first use)`;
