import { ActionIcon, Box, Group, Text, Title, Tooltip } from "@mantine/core";
import { MessageSquare, Undo2 } from "lucide-react";
import { LabelBadge } from "@/ui/LabelBadge";
import type { Held, Step } from "./types";

interface Props {
  steps: Step[];
  comments: Held["comments"];
  onUndo: (step: Step) => void;
}

export function History({ steps, comments, onUndo }: Props) {
  const shown = steps.filter(({ label }) => label !== "REPEATED").toReversed();
  return (
    <>
      <section aria-label="History">
        <Title order={2} fz="sm" mb={6}>
          History
        </Title>
        {shown.length === 0 && (
          <Text size="sm" c="dimmed">
            Your labels appear here. The model reads them before each suggestion.
          </Text>
        )}
        <div role="list">
          {shown.map((step) => (
            <Group role="listitem" key={step.step} gap={8} py={6} wrap="nowrap" align="flex-start">
              <Box w={78} flex="none" lh={1}>
                <LabelBadge label={step.label} />
              </Box>
              <Box flex={1} miw={0}>
                <Text size="sm" className="prose">
                  {step.item}
                </Text>
                {step.content && (
                  <Text size="xs" c="dimmed" className="prose">
                    {step.content}
                  </Text>
                )}
              </Box>
              <Tooltip label="Undo this and all after it">
                <ActionIcon
                  size={24}
                  mt={-2}
                  variant="subtle"
                  color="gray"
                  aria-label={`Undo back to ${step.item}`}
                  onClick={() => onUndo(step)}
                >
                  <Undo2 size={14} color="var(--mantine-color-dimmed)" />
                </ActionIcon>
              </Tooltip>
            </Group>
          ))}
        </div>
      </section>
      {comments.length > 0 && (
        <section>
          <Title order={2} fz="sm" mb={6}>
            Comments
          </Title>
          {comments.map(({ by, at, text }) => (
            <Group key={at} gap={8} py={4} wrap="nowrap" align="baseline">
              <MessageSquare size={12} color="var(--mantine-color-dimmed)" />
              <Text size="sm" className="prose">
                <bdi>
                  <b>{by}</b>
                </bdi>{" "}
                <bdi>{text}</bdi>
              </Text>
            </Group>
          ))}
        </section>
      )}
    </>
  );
}
