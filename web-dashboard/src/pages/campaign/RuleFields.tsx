import { NumberInput, SimpleGrid } from "@mantine/core";
import type { Body } from "@/api/types";
import { optionalNumber } from "@/lib/form";

type Rules = Body<"changeRules">;

const FIELDS: { name: keyof Rules; label: string; description: string; isShare?: true }[] = [
  { name: "target", label: "Target", description: "Accepted items, or 0 for no end" },
  {
    name: "overlap",
    label: "Overlap, in percent",
    description: "Items that others label again, blind",
    isShare: true,
  },
  { name: "retrainEvery", label: "Retrain every", description: "Labels, or 0 for on demand" },
  { name: "opinions", label: "Second opinions", description: "For each item of the overlap" },
  {
    name: "goldShare",
    label: "Gold items, in percent",
    description: "Hidden tests among each person's labels",
    isShare: true,
  },
  {
    name: "leaseMinutes",
    label: "Lease, in minutes",
    description: "Time away before a document goes to others",
  },
];

/** A field for each rule that is given. */
export function RuleFields({ rules }: { rules: Rules }) {
  return (
    <SimpleGrid cols={{ base: 1, sm: 3 }}>
      {FIELDS.map(({ isShare, ...field }) => {
        const value = rules[field.name];
        return (
          typeof value === "number" && (
            <NumberInput
              key={field.name}
              {...field}
              inputWrapperOrder={["label", "input", "description"]}
              min={0}
              max={isShare && 100}
              allowDecimal={!!isShare}
              hideControls
              defaultValue={isShare ? Number((100 * value).toFixed(4)) : value}
            />
          )
        );
      })}
    </SimpleGrid>
  );
}

export function readRules(field: (name: string) => string): Rules {
  return Object.fromEntries(
    FIELDS.map(({ name, isShare }) => {
      const value = optionalNumber(field(name));
      return [name, value && isShare ? value / 100 : value];
    }),
  );
}
