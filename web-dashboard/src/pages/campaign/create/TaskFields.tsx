import {
  Group,
  NumberInput,
  Radio,
  SimpleGrid,
  Stack,
  Text,
  Textarea,
  TextInput,
} from "@mantine/core";
import { api } from "@/api/client";
import { optional } from "@/lib/form";

export interface TaskChoice {
  /** A built-in task's name, or the text of a task file. */
  task: string;
  steps?: number;
  model?: string;
}

const OWN = `name: risks
version: 1
instruction: Iteratively select phrases of the following text that name a risk.
item: span
noun: risk
examples:
  - text: The launch may slip if the supplier is late.
    lines:
      - {label: GOOD, item: the supplier is late}
      - {label: BAD, item: The launch}
`;

const TASKS = [
  { value: "keywords", title: "Keywords", about: "Phrases that say what a text is about" },
  { value: "answers", title: "Questions", about: "Answers in the text, each with a question" },
  { value: OWN, title: "Your own", about: "Described in a few lines of YAML" },
];

export function TaskFields({
  choice,
  onChange,
}: {
  choice: TaskChoice;
  onChange: (choice: TaskChoice) => void;
}) {
  const defaults = api.useQuery("get", "/api/v1/models/defaults");
  const kind = TASKS.find(({ value }) => value === choice.task)?.value ?? OWN;
  return (
    <Stack>
      <Radio.Group
        aria-label="Task"
        value={kind}
        onChange={(task) => onChange({ ...choice, task })}
      >
        <SimpleGrid cols={{ base: 1, sm: 3 }}>
          {TASKS.map(({ value, title, about }) => (
            <Radio.Card
              key={title}
              value={value}
              p="sm"
              bg={value === kind ? "var(--chosen)" : undefined}
            >
              <Group wrap="nowrap" align="flex-start" gap="xs">
                <Radio.Indicator size="xs" mt={2} />
                <div>
                  <Text size="sm" fw={550}>
                    {title}
                  </Text>
                  <Text size="xs" c="dimmed">
                    {about}
                  </Text>
                </div>
              </Group>
            </Radio.Card>
          ))}
        </SimpleGrid>
      </Radio.Group>
      {kind === OWN && (
        <Textarea
          label="Task file"
          description="docs/tasks.md describes its keys."
          autosize
          spellCheck={false}
          styles={{ input: { fontFamily: "monospace" } }}
          value={choice.task}
          onChange={(event) => onChange({ ...choice, task: event.target.value })}
        />
      )}
      <Group grow align="flex-end">
        <NumberInput
          label="Suggestions for each document"
          placeholder="As the task says"
          min={1}
          allowDecimal={false}
          hideControls
          onChange={(steps) =>
            onChange({ ...choice, steps: typeof steps === "number" ? steps : undefined })
          }
        />
        <TextInput
          label="Model"
          placeholder={defaults.data?.sessions.id}
          onChange={(event) => onChange({ ...choice, model: optional(event.target.value) })}
        />
      </Group>
    </Stack>
  );
}
