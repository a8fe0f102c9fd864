import { Check, X } from "lucide-react";
import type { ComponentProps } from "react";
import { KeyButton } from "./KeyButton";

const LOOKS = {
  GOOD: { shortcut: "G", variant: "filled", color: "teal", leftSection: <Check /> },
  BAD: { shortcut: "B", variant: "filled", color: "red", leftSection: <X /> },
  SKIP: { shortcut: "S", flex: 1 },
  EDIT: { shortcut: "E" },
};

interface Props extends Omit<ComponentProps<typeof KeyButton>, "shortcut"> {
  verdict: keyof typeof LOOKS;
}

/** One of the large buttons below an item. */
export function VerdictButton({ verdict, ...button }: Props) {
  return <KeyButton h={46} fz="md" px="xs" flex={2} {...LOOKS[verdict]} {...button} />;
}
