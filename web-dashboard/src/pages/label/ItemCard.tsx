import { Group, Loader, Text } from "@mantine/core";
import { words } from "@/lib/format";
import classes from "./Desk.module.css";

interface Props {
  noun: string;
  /** None while the model works on it. */
  shown: { item: string; content?: string | null } | null | undefined;
  sending: string | undefined;
}

export function ItemCard({ noun, shown, sending }: Props) {
  return (
    <section
      aria-label="Suggestion"
      aria-live="polite"
      aria-atomic
      tabIndex={0}
      className={classes.item}
      data-sending={sending}
    >
      {shown ? (
        <>
          <Text size="xs" c="dimmed" fw={500}>
            {words(noun)}
          </Text>
          <Text component="h2" fz="xl" fw={600} lh={1.35} className="prose">
            {shown.item}
          </Text>
          {shown.content && (
            <Text mt={4} className="prose">
              {shown.content}
            </Text>
          )}
        </>
      ) : (
        <Group gap="sm" c="dimmed" fz="sm" wrap="nowrap">
          <Loader size="xs" color="gray" />
          The model is finding the next {noun}
        </Group>
      )}
    </section>
  );
}
