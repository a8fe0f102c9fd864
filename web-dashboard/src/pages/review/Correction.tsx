import { useCampaign } from "@/pages/campaign/useCampaign";
import { ItemDialog } from "@/ui/ItemDialog";
import { useRulings, type Item } from "./items";

export function Correction({ item, onClose }: { item: Item; onClose: () => void }) {
  const { task } = useCampaign().campaign;
  const rule = useRulings();
  return (
    <ItemDialog
      task={task}
      initial={item}
      title="Correct, and accept"
      action="Accept"
      busy={rule.isPending}
      onClose={onClose}
      onSave={(wording) =>
        rule.mutate([{ id: item.id, label: "GOOD", ...wording }], { onSuccess: onClose })
      }
    />
  );
}
