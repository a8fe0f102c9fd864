import { Box, Group, Text } from "@mantine/core";
import { Undo2 } from "lucide-react";
import { IconButton } from "@/ui/IconButton";
import { LabelBadge } from "@/ui/LabelBadge";
import { Remark } from "@/ui/Remark";
import { Aside } from "./Aside";
import type { Held, Step } from "./types";

const ORIGINS = { MODEL: null, EDITED: "Edited", ADDED: "Added by hand" };

interface Props {
  steps: Step[];
  comments: Held["comments"];
  onUndo: (step: Step) => void;
}

export function History({ steps, comments, onUndo }: Props) {
  const shown = steps.filter(({ label }) => label !== "REPEATED").toReversed();
  return (
    <>
      <Aside title="History">
        {shown.length === 0 && (
          <Text size="sm" c="dimmed">
            Your labels appear here. The model reads them before each suggestion.
          </Text>
        )}
        <div role="list">
          {shown.map((step) => (
            <Line key={step.step} step={step} onUndo={() => onUndo(step)} />
          ))}
        </div>
      </Aside>
      {comments.length > 0 && (
        <Aside title="Comments">
          {comments.map(({ by, at, text }) => (
            <Remark key={at} by={by} at={at}>
              {text}
            </Remark>
          ))}
        </Aside>
      )}
    </>
  );
}

function Line({
  step: { label, item, content, origin, reason },
  onUndo,
}: {
  step: Step;
  onUndo: () => void;
}) {
  const note = [ORIGINS[origin], reason].filter(Boolean).join(" · ");
  return (
    <Group role="listitem" gap={8} py={3} wrap="nowrap" align="flex-start">
      <Box w={78} pt={3} flex="none" lh={1}>
        <LabelBadge label={label} />
      </Box>
      <Box flex={1} miw={0} pt={3}>
        <Text size="sm" className="prose">
          {item}
        </Text>
        {content && (
          <Text size="xs" c="dimmed" className="prose">
            {content}
          </Text>
        )}
        {note && (
          <Text size="xs" c="dimmed" fw={550} className="prose">
            {note}
          </Text>
        )}
      </Box>
      <IconButton
        icon={Undo2}
        title="Undo this and all after it"
        label={`Undo back to ${item}`}
        action={onUndo}
      />
    </Group>
  );
}
