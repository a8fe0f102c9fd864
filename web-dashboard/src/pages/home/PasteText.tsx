import { Button, Group, Stack, Textarea } from "@mantine/core";
import { useRef } from "react";
import { Refusal } from "@/ui/Refusal";
import { Section } from "@/ui/Section";
import { useStart } from "./useStart";

const JOBS = [
  { title: "Find keywords", task: "keywords" },
  { title: "Write questions", task: "answers" },
  { title: "Summarize", task: null },
];

export function PasteText() {
  const start = useStart();
  const field = useRef<HTMLTextAreaElement>(null);
  const run = (task: string | null) => {
    if (!field.current?.reportValidity()) return;
    const text = field.current.value;
    start.mutate({ file: new File([text], `${nameOf(text)}.txt`), task });
  };
  return (
    <Section title="Paste a text">
      <Stack gap="sm">
        <Textarea
          ref={field}
          aria-label="Text"
          placeholder="An article, a story, a transcript…"
          dir="auto"
          required
          styles={{ input: { height: 130 } }}
        />
        <Group gap={6}>
          {JOBS.map(({ title, task }, index) => (
            <Button
              key={title}
              variant={index === 0 ? "filled" : "default"}
              px={8}
              flex="auto"
              loading={start.isPending && start.variables.task === task}
              onClick={() => run(task)}
            >
              {title}
            </Button>
          ))}
        </Group>
        <Refusal error={start.error} />
      </Stack>
    </Section>
  );
}

/** Its first words, by which a list can tell it from others. */
const nameOf = (text: string) =>
  /[\p{L}\p{N}][\p{L}\p{M}\p{N} ,'-]{0,39}/u
    .exec(text)?.[0]
    .replace(/(?<=.{30}) \S*$/u, "")
    .trim() ?? "Pasted text";
