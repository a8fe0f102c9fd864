import { Button, Checkbox, Group } from "@mantine/core";
import { number } from "@/lib/format";
import { useCampaign } from "@/pages/campaign/useCampaign";
import { useRulings, type Item, type Ruling } from "./items";

interface Props {
  rows: Item[];
  /** Whether the list has more rows than those read so far. */
  partial: boolean;
  ticked: ReadonlySet<string>;
  onTick: (ids: string[]) => void;
  onCorrect: (items: Item[]) => void;
}

/** Rulings on the ticked rows. What a filter hides is not ruled on. */
export function BulkActions({ rows, partial, ticked, onTick, onCorrect }: Props) {
  const { task } = useCampaign().campaign;
  const rulings = useRulings();
  const chosen = rows.filter(({ id }) => ticked.has(id));
  const allGold = chosen.length > 0 && chosen.every(({ gold }) => gold);
  const button = {
    size: "xs",
    variant: "default",
    disabled: chosen.length === 0 || rulings.isPending,
  };
  const rule = (ruling: (item: Item) => Omit<Ruling, "id">) => () =>
    rulings.mutate(
      chosen.map((item) => ({ id: item.id, ...ruling(item) })),
      { onSuccess: () => onTick([]) },
    );
  return (
    <Group gap="xs" ps={17}>
      <Checkbox
        size="xs"
        me="auto"
        label={
          chosen.length > 0
            ? `${number(chosen.length)} selected`
            : `Select ${partial ? "the first" : "all"} ${number(rows.length)}`
        }
        checked={chosen.length === rows.length}
        indeterminate={chosen.length > 0 && chosen.length < rows.length}
        onChange={() => onTick(chosen.length > 0 ? [] : rows.map(({ id }) => id))}
      />
      <Group gap={6}>
        {chosen.some(({ accepted }) => !accepted) && (
          <Button {...button} onClick={rule(() => ({ label: "GOOD" }))}>
            Accept
          </Button>
        )}
        {!task.content && (
          <Button {...button} onClick={() => onCorrect(chosen)}>
            Correct
          </Button>
        )}
        <Button
          {...button}
          onClick={rule(({ accepted }) => ({ label: accepted ? "GOOD" : "BAD", gold: !allGold }))}
        >
          {allGold ? "End gold" : "Make gold"}
        </Button>
        <Button {...button} onClick={rule(() => ({ label: "BAD" }))}>
          Withdraw
        </Button>
      </Group>
    </Group>
  );
}
