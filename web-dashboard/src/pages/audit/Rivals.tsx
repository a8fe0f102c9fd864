import { Badge, Group, Text } from "@mantine/core";
import { decimal } from "@/lib/format";
import { DataTable } from "@/ui/DataTable";
import { Meter } from "@/ui/Meter";
import { Section } from "@/ui/Section";
import type { Step } from "./events";

export function Rivals({ step }: { step: Step }) {
  const best = Math.max(...step.candidates.map(({ logProb }) => logProb));
  return (
    <Section title="Candidates" about="All that the model gave for this prompt." flush>
      <DataTable
        label="All candidates"
        rows={step.candidates.toSorted((a, b) => b.logProb - a.logProb)}
        columns={{
          Item: ({ item, completion, repeat }) => (
            <Group gap="xs" wrap="nowrap">
              <Text inherit truncate maw={360} title={item}>
                <bdi>{item}</bdi>
              </Text>
              {completion === step.completion && <Badge color="iris">Chosen</Badge>}
              {repeat && <Badge>Repeat</Badge>}
            </Group>
          ),
          "Log-probability": ({ logProb }) => decimal(logProb, 3),
          "Against the likeliest": ({ logProb }) => (
            <Meter
              label="Probability against the likeliest"
              part={Math.exp(logProb - best)}
              whole={1}
              w={140}
            />
          ),
        }}
      />
    </Section>
  );
}
