import { Badge, Button, Group, Text } from "@mantine/core";
import { Ban, Check, Pin } from "lucide-react";
import { decimal } from "@/lib/format";
import { Section } from "@/ui/Section";
import { letter } from "./names";
import { useSummary, type Summary } from "./useSummary";

export default function Candidates() {
  return useSummary().summary.segments.map((part, segment) => (
    <div key={segment} style={{ contentVisibility: "auto", containIntrinsicHeight: "auto 600px" }}>
      <Section
        title={`Segment ${segment + 1}`}
        about={`Turns ${part.firstTurn} to ${part.lastTurn}. Pin or reject a candidate, and the search runs again.`}
        flush
      >
        {part.candidates.map((_, candidate) => (
          <Candidate key={candidate} part={part} segment={segment} candidate={candidate} />
        ))}
      </Section>
    </div>
  ));
}

function Candidate({
  part,
  segment,
  candidate,
}: {
  part: Summary["segments"][number];
  segment: number;
  candidate: number;
}) {
  const { review, locked } = useSummary();
  const standing = part.standings[candidate];
  const toggle = (wanted: "PINNED" | "REJECTED") => () =>
    review({
      action: "mark",
      segment,
      candidates: [candidate],
      standing: standing === wanted ? "OPEN" : wanted,
    });
  const button = { size: "compact-sm", fz: "xs", variant: "default", disabled: locked };
  return (
    <div
      className="row"
      role="group"
      aria-label={`Candidate ${letter(candidate)}`}
      data-chosen={part.chosen === candidate}
    >
      <Group gap="xs" mb={4}>
        <Text size="sm" fw={600}>
          {letter(candidate)}
        </Text>
        <Text size="xs" c="dimmed">
          reward {decimal(part.rewards[candidate])}
        </Text>
        {part.chosen === candidate && (
          <Badge color="iris" leftSection={<Check size={12} />}>
            Chosen
          </Badge>
        )}
        {standing === "PINNED" && <Badge color="yellow">Pinned</Badge>}
        {standing === "REJECTED" && <Badge color="red">Rejected</Badge>}
        <Group gap={6} ms="auto">
          <Button {...button} leftSection={<Pin size={13} />} onClick={toggle("PINNED")}>
            {standing === "PINNED" ? "Unpin" : "Pin"}
          </Button>
          <Button {...button} leftSection={<Ban size={13} />} onClick={toggle("REJECTED")}>
            {standing === "REJECTED" ? "Allow" : "Reject"}
          </Button>
        </Group>
      </Group>
      <Text
        size="sm"
        maw="52rem"
        className="prose"
        c={standing === "REJECTED" ? "dimmed" : undefined}
      >
        {part.candidates[candidate]}
      </Text>
    </div>
  );
}
