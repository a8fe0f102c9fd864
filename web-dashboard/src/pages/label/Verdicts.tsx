import { Group } from "@mantine/core";
import { Check, X } from "lucide-react";
import { useKeys } from "@/lib/useKeys";
import { KeyButton } from "@/ui/KeyButton";
import { VerdictButton } from "@/ui/VerdictButton";
import type { Task, Verdict } from "./types";

interface Props {
  reasons?: Task["reasons"];
  /** False while there is no item. The buttons then stay as they are, and keep the focus. */
  onVerdict: false | ((verdict: Verdict, reason?: string) => void);
}

export function Verdicts({ reasons = [], onVerdict }: Props) {
  const give = (verdict: Verdict, reason?: string) => () => {
    if (onVerdict) onVerdict(verdict, reason);
  };
  const numbered = reasons.map(({ label, text }, index) => ({
    key: String(index + 1),
    text,
    good: label === "GOOD",
    run: give(label === "GOOD" ? "GOOD" : "BAD", text),
  }));
  useKeys({
    g: give("GOOD"),
    b: give("BAD"),
    s: give("SKIP"),
    ...Object.fromEntries(numbered.map(({ key, run }) => [key, run])),
  });
  const waiting = { "aria-disabled": !onVerdict };
  return (
    <>
      <Group gap={8} wrap="nowrap">
        <VerdictButton {...waiting} verdict="GOOD" onClick={give("GOOD")}>
          Good
        </VerdictButton>
        <VerdictButton {...waiting} verdict="BAD" onClick={give("BAD")}>
          Bad
        </VerdictButton>
        <VerdictButton {...waiting} verdict="SKIP" onClick={give("SKIP")}>
          Skip
        </VerdictButton>
      </Group>
      {numbered.length > 0 && (
        <Group gap={6} justify="center">
          {numbered.map(({ key, text, good, run }) => (
            <KeyButton
              key={key}
              shortcut={key.length === 1 ? key : undefined}
              size="xs"
              aria-label={`${good ? "Good" : "Bad"}: ${text}`}
              leftSection={
                good ? <Check size={14} color="var(--good)" /> : <X size={14} color="var(--bad)" />
              }
              onClick={run}
            >
              {text}
            </KeyButton>
          ))}
        </Group>
      )}
    </>
  );
}
