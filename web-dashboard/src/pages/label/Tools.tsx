import { Group } from "@mantine/core";
import { useKeys } from "@/lib/useKeys";
import { KeyButton } from "@/ui/KeyButton";

interface Tool {
  title: string;
  key: string;
  /** False while it does not apply. */
  run: false | (() => void);
}

/** The lesser actions, each with its key. */
export function Tools({ tools }: { tools: Tool[] }) {
  useKeys(Object.fromEntries(tools.map(({ key, run }) => [key, run])));
  return (
    <Group gap={2} justify="center">
      {tools.map(({ title, key, run }) => (
        <KeyButton
          key={key}
          shortcut={key.toUpperCase()}
          variant="subtle"
          color="gray"
          px={10}
          h={34}
          bg={run ? undefined : "transparent"}
          disabled={!run}
          onClick={() => run && run()}
        >
          {title}
        </KeyButton>
      ))}
    </Group>
  );
}
