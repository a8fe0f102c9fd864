import { Badge, Box, Checkbox, Group, Text } from "@mantine/core";
import { Copy, Pencil, ScrollText } from "lucide-react";
import { words } from "@/lib/format";
import { IconButton } from "@/ui/IconButton";
import { LabelBadge } from "@/ui/LabelBadge";
import { auditOf, type Item } from "./items";

interface Props {
  item: Item;
  ticked: boolean;
  tools: false | { onTick: () => void; onCorrect: () => void };
}

export function ItemRow({ item, ticked, tools }: Props) {
  const { twin, accepted, ruling, ruledBy } = item;
  return (
    <Group className="row" display="flex" data-chosen={ticked} wrap="nowrap" gap="sm">
      {tools && (
        <Checkbox
          size="xs"
          aria-label={`Select ${item.item}`}
          checked={ticked}
          onChange={tools.onTick}
        />
      )}
      <Box flex={1} miw={0}>
        <Group gap={6}>
          <Text size="sm" fw={550} className="prose">
            {item.item}
          </Text>
          {!accepted && <LabelBadge label={ruling ?? item.label} />}
          {item.origin !== "MODEL" && <Badge>{words(item.origin)}</Badge>}
          {item.gold && <Badge color="yellow">Gold</Badge>}
          {item.disputed && <Badge color="red">Disputed</Badge>}
          {twin && (
            <Badge
              color="yellow"
              leftSection={<Copy size={11} />}
              title={twin.content ?? undefined}
            >
              Nearly repeats “<bdi>{twin.item}</bdi>”
            </Badge>
          )}
        </Group>
        {item.content && (
          <Text size="sm" className="prose">
            {item.content}
          </Text>
        )}
        <Text size="xs" c="dimmed" truncate>
          <bdi>{item.documentId}</bdi> · by <bdi>{item.labeler}</bdi>
          {item.reason && (
            <>
              {" "}
              · <bdi>{item.reason}</bdi>
            </>
          )}
          {ruledBy && (
            <>
              {" "}
              · ruled on by <bdi>{ruledBy}</bdi>
            </>
          )}
        </Text>
      </Box>
      <Group gap={2} wrap="nowrap">
        {tools && (
          <IconButton
            icon={Pencil}
            title="Correct"
            label={`Correct ${item.item}`}
            action={tools.onCorrect}
          />
        )}
        <IconButton
          icon={ScrollText}
          title="Its prompt and rivals"
          label={`Audit ${item.item}`}
          action={auditOf(item)}
        />
      </Group>
    </Group>
  );
}
