import { Text, UnstyledButton } from "@mantine/core";
import { clock } from "@/lib/format";
import { Echoed } from "./Echoed";
import { quote } from "./echoes";
import classes from "./Summary.module.css";
import { useSummary } from "./useSummary";

interface Props {
  turn: number;
  /** If given, the citation opens to the words that bear this sentence out. */
  sentence: string | undefined;
  onClick: () => void;
}

export function Citation({ turn, sentence, onClick }: Props) {
  const { speaker, start, text = "" } = useSummary().summary.cited[turn] ?? {};
  return (
    <UnstyledButton className={classes.citation} data-open={!!sentence} onClick={onClick}>
      {speaker && (
        <>
          <bdi>{speaker}</bdi> ·{" "}
        </>
      )}
      {typeof start === "number" ? clock(start) : `turn ${turn}`}
      {sentence && (
        <Text component="q" size="sm" c="var(--mantine-color-text)" lineClamp={5} className="prose">
          <Echoed text={quote(text, sentence)} sentence={sentence} />
        </Text>
      )}
    </UnstyledButton>
  );
}
