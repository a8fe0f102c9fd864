import { Handshake } from "lucide-react";
import { useAddress } from "@/lib/useAddress";
import { Empty } from "@/ui/Empty";
import { Frame } from "@/ui/Frame";
import { Loaded } from "@/ui/Loaded";
import { Dispute } from "./Dispute";
import { useItems, type Item } from "./items";

export default function Disagreements() {
  const address = useAddress();
  const queue = useItems({ status: "DISPUTED" });
  const wanted = address.number("item") ?? Infinity;
  return (
    <Loaded query={queue}>
      {(items) => {
        // The list falls by number, so once an item is ruled on, the next takes its place.
        const place = Math.max(
          0,
          items.findIndex(({ number }) => number <= wanted),
        );
        const item = items[place];
        const go = (other: Item | undefined) =>
          !!other && (() => address.set({ item: other.number }));
        return item ? (
          <Dispute
            item={item}
            position={`${place + 1} of ${items.length}${queue.hasNextPage ? "+" : ""}`}
            onPrevious={go(items[place - 1])}
            onNext={go(items[place + 1])}
          />
        ) : (
          <Frame>
            <Empty icon={Handshake} title="No disagreement waits">
              Items come here when a second labeler differs from the first.
            </Empty>
          </Frame>
        );
      }}
    </Loaded>
  );
}
