import { Badge } from "@mantine/core";
import { Check, Hourglass, Repeat, SkipForward, X } from "lucide-react";
import type { Label } from "@/api/types";

const LOOKS = {
  GOOD: { text: "Good", color: "teal", icon: Check },
  BAD: { text: "Bad", color: "red", icon: X },
  SKIPPED: { text: "Skipped", color: "gray", icon: SkipForward },
  REPEATED: { text: "Repeated", color: "gray", icon: Repeat },
};
const WAITING = { text: "Waiting", color: "gray", icon: Hourglass };

export const LABEL_OPTIONS = Object.entries(LOOKS).map(([value, { text }]) => ({
  value,
  label: text,
}));

export const asLabel = (text: unknown) =>
  typeof text === "string" && Object.hasOwn(LOOKS, text) ? (text as Label) : undefined;

export function LabelBadge({ label }: { label: Label | null | undefined }) {
  const { text, color, icon: Icon } = label ? LOOKS[label] : WAITING;
  return (
    <Badge color={color} leftSection={<Icon size={12} strokeWidth={2.5} />}>
      {text}
    </Badge>
  );
}
