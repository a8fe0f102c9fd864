import { Badge, Text, UnstyledButton } from "@mantine/core";
import type { ComponentProps } from "react";
import { words } from "@/lib/format";
import { useAddress } from "@/lib/useAddress";
import { useKeys } from "@/lib/useKeys";
import { asLabel, LabelBadge } from "@/ui/LabelBadge";
import { VirtualList } from "@/ui/VirtualList";
import classes from "./Audit.module.css";
import { fieldsOf, type TimelineEvent } from "./events";

interface Props {
  events: TimelineEvent[];
  more: ComponentProps<typeof VirtualList>["more"];
  length: number;
  chosen: number;
}

export function Timeline({ events, more, length, chosen }: Props) {
  const address = useAddress();
  const choose = (event: number) => address.set({ event });
  useKeys({
    j: chosen < length && (() => choose(chosen + 1)),
    k: chosen > 1 && (() => choose(chosen - 1)),
  });
  return (
    <VirtualList
      label="Events"
      rows={events}
      rowHeight={38}
      maxHeight="var(--timeline, 66dvh)"
      more={more}
      reveal={Math.min(chosen, events.length) - 1}
    >
      {(event) => {
        const { item, label } = fieldsOf(event);
        const given = asLabel(label);
        return (
          <UnstyledButton
            className={`row ${classes.event}`}
            data-branch={event.branch}
            aria-current={event.sequence === chosen}
            onClick={() => choose(event.sequence)}
          >
            <Text span size="xs" c="dimmed" miw={18} flex="none">
              {event.sequence}
            </Text>
            {given && <LabelBadge label={given} />}
            <Text
              span
              inherit
              truncate
              flex={1}
              fw={event.hasPrompt ? 550 : undefined}
              c={event.hasPrompt ? undefined : "dimmed"}
            >
              <bdi>
                {typeof item === "string" ? item : given ? `by ${event.actor}` : words(event.type)}
              </bdi>
            </Text>
            {event.branch === "UNDONE" && (
              <Badge size="sm" flex="none">
                Undone
              </Badge>
            )}
          </UnstyledButton>
        );
      }}
    </VirtualList>
  );
}
