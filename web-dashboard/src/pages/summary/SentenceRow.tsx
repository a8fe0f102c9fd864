import { Badge, Button, Group, Text, Textarea, UnstyledButton } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { Pencil } from "lucide-react";
import { submitting } from "@/lib/form";
import { percent } from "@/lib/format";
import { IconButton } from "@/ui/IconButton";
import { Citation } from "./Citation";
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
      <Group gap={6} mt={6}>
        {sentence.turns.map((turn) => (
          <Citation
            key={turn}
            turn={turn}
            sentence={chosen ? sentence.text : undefined}
            onClick={() => onChoose(turn)}
          />
        ))}
        {sentence.owner && <Badge>Owner: {sentence.owner}</Badge>}
        {sentence.edited && <Badge color="yellow">Edited</Badge>}
        <Group gap={4} ms="auto">
          <Text size="xs" c="dimmed">
            {percent(sentence.support)} match
          </Text>
          <IconButton
            icon={Pencil}
            title="Edit"
            label={`Edit sentence ${index + 1}`}
            action={!locked && open}
          />
        </Group>
      </Group>
    </div>
  );
}
