import { ActionIcon, Badge, Button, Group, Text, Textarea, UnstyledButton } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { Pencil } from "lucide-react";
import { submitting } from "@/lib/form";
import { clock, percent } from "@/lib/format";
import classes from "./Summary.module.css";
import { useSummary, type Summary } from "./useSummary";

interface Props {
  sentence: Summary["sentences"][number];
  index: number;
  chosen: boolean;
  onChoose: (turn?: number) => void;
}

function reveal(row: HTMLElement | null) {
  row?.scrollIntoView({ block: "nearest" });
}

export function SentenceRow({ sentence, index, chosen, onChoose }: Props) {
  const { summary, review, locked } = useSummary();
  const [editing, { open, close }] = useDisclosure();
  const save = (text: string) => review({ action: "edit", sentence: index, text }, close);

  if (editing) {
    return (
      <form className="row" onSubmit={submitting((field) => save(field("text")))}>
        <Textarea
          name="text"
          aria-label="Sentence"
          dir="auto"
          autosize
          autoFocus
          defaultValue={sentence.text}
        />
        <Group gap="xs" mt="xs">
          <Button type="submit" size="xs" disabled={locked}>
            Save
          </Button>
          <Button size="xs" variant="default" onClick={close}>
            Cancel
          </Button>
          <Button size="xs" variant="default" ms="auto" disabled={locked} onClick={() => save("")}>
            Remove it
          </Button>
        </Group>
      </form>
    );
  }
  return (
    <div className="row" data-chosen={chosen} ref={chosen ? reveal : undefined}>
      <UnstyledButton
        className="prose"
        w="100%"
        lh={1.55}
        aria-pressed={chosen}
        lang={summary.language}
        onClick={() => onChoose()}
      >
        {sentence.text}
      </UnstyledButton>
      <Group gap={6} mt={4} wrap="nowrap" align="flex-start">
        <Group gap={6} flex={1}>
          {sentence.turns.map((turn) => {
            const { speaker, start } = summary.cited[turn] ?? {};
            return (
              <UnstyledButton
                key={turn}
                className={classes.citation}
                onClick={() => onChoose(turn)}
              >
                {speaker && (
                  <>
                    <bdi>{speaker}</bdi> ·{" "}
                  </>
                )}
                {typeof start === "number" ? clock(start) : `turn ${turn}`}
              </UnstyledButton>
            );
          })}
          {sentence.owner && <Badge>Owner: {sentence.owner}</Badge>}
          {sentence.edited && <Badge color="yellow">Edited</Badge>}
        </Group>
        <Text size="xs" c="dimmed" lh="28px">
          {percent(sentence.support)} supported
        </Text>
        <ActionIcon
          variant="subtle"
          color="gray"
          aria-label={`Edit sentence ${index + 1}`}
          disabled={locked}
          onClick={open}
        >
          <Pencil size={14} />
        </ActionIcon>
      </Group>
    </div>
  );
}
