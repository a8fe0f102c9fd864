import { Badge, Code } from "@mantine/core";
import { decimal, modelName, shortId, words } from "@/lib/format";
import { Facts } from "@/ui/Facts";
import { LabelBadge } from "@/ui/LabelBadge";
import { Section } from "@/ui/Section";
import { When } from "@/ui/When";
import type { Step } from "./events";
import { PromptView } from "./PromptView";
import { Reviews } from "./Reviews";
import { Rivals } from "./Rivals";

export function StepDetail({
  stream,
  step,
  undone,
}: {
  stream: string;
  step: Step;
  undone: boolean;
}) {
  const added = step.prompt === "";
  return (
    <>
      <Section
        title={step.item}
        about={step.content && <bdi>{step.content}</bdi>}
        actions={
          <>
            {undone && <Badge>Undone</Badge>}
            {added && <Badge>Added by hand</Badge>}
            <LabelBadge label={step.label} />
          </>
        }
      >
        <Facts facts={{ ...labeling(step), ...(!added && generation(step)) }} />
      </Section>
      {!added && <PromptView stream={stream} sequence={step.step} />}
      {step.candidates.length > 0 && <Rivals step={step} />}
      <Reviews session={stream} step={step.step} />
    </>
  );
}

function labeling({ by, labeler, at, reason, edit, scores }: Step) {
  return {
    "Labeled by": by && (labeler === "human" ? by : `${by} (${labeler ?? "no labeler"})`),
    When: <When at={at} />,
    Reason: reason,
    "Edited to": edit && [edit.item, edit.content].filter(Boolean).join("\n"),
    ...Object.fromEntries(
      Object.entries(scores).map(([name, score]) => [`Score: ${name}`, decimal(score, 3)]),
    ),
  };
}

function generation({ logProb, completion, model, revision, adapter, decoding, dropped }: Step) {
  return {
    "Log-probability": decimal(logProb, 3),
    Completion: <Code>{completion}</Code>,
    Model: <span title={model}>{modelName(model)}</span>,
    Revision: <span title={revision}>{shortId(revision)}</span>,
    Adapter: adapter ? <span title={adapter}>{shortId(adapter)}</span> : "none",
    Decoding: words(decoding.method),
    "Lines that did not fit":
      dropped.bad + dropped.good > 0 ? `${dropped.bad} bad, ${dropped.good} good` : null,
  };
}
