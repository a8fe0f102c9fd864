import { Badge, Text, UnstyledButton } from "@mantine/core";
import { CornerDownRight } from "lucide-react";
import { duration, words } from "@/lib/format";
import { asLabel, LabelBadge } from "@/ui/LabelBadge";
import classes from "./Audit.module.css";
import { fieldsOf, type TimelineEvent } from "./events";

interface Props {
  event: TimelineEvent;
  before: TimelineEvent | undefined;
  /** The event that it builds on, if another item stands between the two. */
  distant: TimelineEvent | undefined;
  chosen: boolean;
  onChoose: () => void;
}

/** What people did with an item, and the model calls of a stage, are set in below it. */
export function TimelineRow({ event, before, distant, chosen, onChoose }: Props) {
  const { sequence, type, at, branch, hasPrompt } = event;

  const pause = before ? Date.parse(at) - Date.parse(before.at) : 0;
  return (
    <UnstyledButton
      className={`row ${classes.event}`}
      data-branch={branch}
      aria-current={chosen}
      onClick={onChoose}
    >
      <Text span size="xs" c="dimmed" miw={18} flex="none">
        {sequence}
      </Text>
      {(type === "labeled" || branch === "ASIDE") && (
        <CornerDownRight size={13} color="var(--mantine-color-dimmed)" />
      )}
      {type === "labeled" && <LabelBadge label={asLabel(fieldsOf(event).label)} />}
      <Text
        span
        inherit
        truncate
        flex={1}
        fw={hasPrompt ? 550 : undefined}
        c={hasPrompt ? undefined : "dimmed"}
      >
        <bdi>{caption(event, distant)}</bdi>
      </Text>
      {branch === "UNDONE" && <Badge size="sm">Undone</Badge>}
      {pause > 0 && (
        <Text span size="xs" c="dimmed" flex="none" title="Since the event before">
          +{duration(pause)}
        </Text>
      )}
    </UnstyledButton>
  );
}

function caption(event: TimelineEvent, distant?: TimelineEvent): string {
  const { item } = fieldsOf(event);
  if (event.type === "generated" && typeof item === "string") return item;
  if (event.type !== "labeled") return words(event.type.replace(/^\w+\./, ""));
  return distant ? `${event.actor}, for ${caption(distant)}` : event.actor;
}
