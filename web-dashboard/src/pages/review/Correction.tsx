import { inForm } from "@/api/queries";
import { count } from "@/lib/format";
import { useCampaign } from "@/pages/campaign/useCampaign";
import { ItemDialog } from "@/ui/ItemDialog";
import { useRulings, type Item } from "./items";

/** Gives one item, or several at once, the same new wording. */
export function Correction({ items, onClose }: { items: Item[]; onClose: () => void }) {
  const { task } = useCampaign().campaign;
  const rule = useRulings(inForm);
  return (
    <ItemDialog
      task={task}
      initial={items[0] ?? { item: "" }}
      title={
        items.length > 1
          ? `Correct ${count(items.length, "item")} alike, and accept`
          : "Correct, and accept"
      }
      action="Accept"
      busy={rule.isPending}
      error={rule.error}
      onClose={onClose}
      onSave={(wording) =>
        rule.mutate(
          items.map(({ id }) => ({ id, label: "GOOD", ...wording })),
          { onSuccess: onClose },
        )
      }
    />
  );
}
