import { Badge, Group, Text } from "@mantine/core";
import { Quote, Scissors, UserPen } from "lucide-react";
import { useState } from "react";
import { clock, count } from "@/lib/format";
import { IconButton } from "@/ui/IconButton";
import { Section } from "@/ui/Section";
import { VirtualList } from "@/ui/VirtualList";
import { Echoed } from "./Echoed";
import classes from "./Summary.module.css";
import { LeaveOutDialog, RenameDialog } from "./TranscriptDialogs";
import { useSummary, type Summary } from "./useSummary";

interface Props {
  sentence: Summary["sentences"][number] | undefined;
  reveal: number | undefined;
}

export function Transcript({ sentence, reveal }: Props) {
  const cited = sentence?.turns ?? [];
  const { locked, turns, history } = useSummary();
  const isLeftOut = (turn: number) =>
    history.some(
      ({ review }) => review.action === "leave-out" && review.first <= turn && turn <= review.last,
    );
  const [renaming, setRenaming] = useState<string>();
  const [cutting, setCutting] = useState<number>();
  return (
    <Section title="Transcript" about={count(turns.length, "turn")} flush>
      <VirtualList
        label="Turns"
        rows={turns}
        rowHeight={64}
        maxHeight="var(--pane)"
        reveal={reveal}
      >
        {({ speaker, start, text }, index) => (
          <div className={`row ${classes.turn}`} data-chosen={cited.includes(index)}>
            <Group gap={8} wrap="nowrap" mih={24}>
              {speaker && (
                <Text size="xs" fw={600} truncate>
                  <bdi>{speaker}</bdi>
                </Text>
              )}
              <Text size="xs" c="dimmed" flex="none">
                {typeof start === "number" && `${clock(start)} · `}turn {index}
              </Text>
              {cited.includes(index) && (
                <Badge size="sm" color="iris" leftSection={<Quote size={10} />}>
                  Cited
                </Badge>
              )}
              {isLeftOut(index) && <Badge size="sm">Left out</Badge>}
              <Group gap={0} ms="auto" wrap="nowrap" className={classes.tools}>
                {speaker && (
                  <IconButton
                    icon={UserPen}
                    title="Rename the speaker"
                    action={!locked && (() => setRenaming(speaker))}
                  />
                )}
                <IconButton
                  icon={Scissors}
                  title="Leave turns out"
                  action={!locked && (() => setCutting(index))}
                />
              </Group>
            </Group>
            <Text size="sm" className="prose" c={isLeftOut(index) ? "dimmed" : undefined}>
              {sentence && cited.includes(index) ? (
                <Echoed text={text} sentence={sentence.text} />
              ) : (
                text
              )}
            </Text>
          </div>
        )}
      </VirtualList>
      {renaming !== undefined && (
        <RenameDialog speaker={renaming} onClose={() => setRenaming(undefined)} />
      )}
      {cutting !== undefined && (
        <LeaveOutDialog turn={cutting} onClose={() => setCutting(undefined)} />
      )}
    </Section>
  );
}
