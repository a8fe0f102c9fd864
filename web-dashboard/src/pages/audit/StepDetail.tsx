import { Badge, Code, Group, Progress, Text } from "@mantine/core";
import { decimal, shortId, words } from "@/lib/format";
import { DataTable } from "@/ui/DataTable";
import { Facts } from "@/ui/Facts";
import { LabelBadge } from "@/ui/LabelBadge";
import { Section } from "@/ui/Section";
import { When } from "@/ui/When";
import type { Trail } from "./events";
import { PromptView } from "./PromptView";

type Step = Trail["steps"][number];

export function StepDetail({
  stream,
  step,
  undone,
}: {
  stream: string;
  step: Step;
  undone: boolean;
}) {
  const dropped = step.dropped.bad + step.dropped.good;
  return (
    <>
      <Section
        title={step.item}
        about={step.content && <bdi>{step.content}</bdi>}
        actions={
          <>
            {undone && <Badge>Undone</Badge>}
            <LabelBadge label={step.label} />
          </>
        }
      >
        <Facts
          facts={{
            "Labeled by": step.by && `${step.by} (${step.labeler ?? "no labeler"})`,
            When: <When at={step.at} />,
            "Edited to":
              step.edit && [step.edit.item, step.edit.content].filter(Boolean).join("\n"),
            "Log-probability": decimal(step.logProb, 3),
            Completion: <Code>{step.completion}</Code>,
            Model: <span title={step.model}>{step.model.split("/").at(-1)}</span>,
            Revision: <span title={step.revision}>{shortId(step.revision)}</span>,
            Adapter: step.adapter ? (
              <span title={step.adapter}>{shortId(step.adapter)}</span>
            ) : (
              "none"
            ),
            Decoding: words(step.decoding.method),
            "Lines that did not fit":
              dropped > 0 ? `${step.dropped.bad} bad, ${step.dropped.good} good` : null,
            ...Object.fromEntries(
              Object.entries(step.scores).map(([name, score]) => [
                `Score: ${name}`,
                decimal(score, 3),
              ]),
            ),
          }}
        />
      </Section>
      <PromptView stream={stream} sequence={step.step} />
      {step.candidates.length > 0 && <Candidates step={step} />}
    </>
  );
}

function Candidates({ step }: { step: Step }) {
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
              {completion === step.completion && (
                <Badge color="iris" flex="none">
                  Chosen
                </Badge>
              )}
              {repeat && <Badge flex="none">Repeat</Badge>}
            </Group>
          ),
          "Log-probability": ({ logProb }) => decimal(logProb, 3),
          "Against the likeliest": ({ logProb }) => (
            <Progress
              w={140}
              size="sm"
              value={100 * Math.exp(logProb - best)}
              aria-label="Probability against the likeliest"
            />
          ),
        }}
      />
    </Section>
  );
}
