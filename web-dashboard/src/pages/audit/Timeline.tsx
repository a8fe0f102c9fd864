import type { ComponentProps } from "react";
import { useAddress } from "@/lib/useAddress";
import { useKeys } from "@/lib/useKeys";
import { VirtualList } from "@/ui/VirtualList";
import type { TimelineEvent } from "./events";
import { TimelineRow } from "./TimelineRow";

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
      rowHeight={34}
      maxHeight="var(--timeline)"
      more={more}
      reveal={Math.min(chosen, events.length) - 1}
    >
      {(event, index) => (
        <TimelineRow
          event={event}
          before={events[index - 1]}
          distant={
            events.slice(event.parent, index).some(({ type }) => type === "generated")
              ? events[event.parent - 1]
              : undefined
          }
          chosen={event.sequence === chosen}
          onChoose={() => choose(event.sequence)}
        />
      )}
    </VirtualList>
  );
}
