import { Code, Text } from "@mantine/core";
import { Boxes } from "lucide-react";
import { api } from "@/api/client";
import { decimal, shortId } from "@/lib/format";
import { DataTable } from "@/ui/DataTable";
import { Empty } from "@/ui/Empty";
import { Facts } from "@/ui/Facts";
import { Loaded } from "@/ui/Loaded";
import { Section } from "@/ui/Section";
import { When } from "@/ui/When";

export default function Adapters() {
  const adapters = api.useQuery("get", "/api/v1/adapters");
  const defaults = api.useQuery("get", "/api/v1/models/defaults");
  return (
    <>
      <Section
        title="Adapters"
        about="What a model has learned from labels. A campaign promotes and rolls back its own, under Learning."
        flush
      >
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
                  Name: ({ names }) => (
                    <Text inherit fw={550}>
                      {names.join(", ") || "unnamed"}
                    </Text>
                  ),
                  Hash: ({ hash }) => <Code title={hash}>{shortId(hash)}</Code>,
                  Model: ({ model }) => model,
                  Scores: ({ scores }) =>
                    Object.entries(scores)
                      .map(([name, score]) => `${name} ${decimal(score)}`)
                      .join(" · "),
                  Stored: ({ createdAt }) => <When at={createdAt} />,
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
  downloaded ? id : `${id} (downloaded at an admin's first use)`;
