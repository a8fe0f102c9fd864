import { ActionIcon, Badge, Box, Checkbox, Group, Text, Tooltip } from "@mantine/core";
import { Copy, Pencil, ScrollText } from "lucide-react";
import { Link } from "react-router";
import { words } from "@/lib/format";
import { LabelBadge } from "@/ui/LabelBadge";
import type { Item } from "./items";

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
          <Tooltip label="Correct">
            <ActionIcon
              variant="subtle"
              color="gray"
              aria-label={`Correct ${item.item}`}
              onClick={tools.onCorrect}
            >
              <Pencil size={14} />
            </ActionIcon>
          </Tooltip>
        )}
        <Tooltip label="Its prompt and rivals">
          <ActionIcon
            component={Link}
            to={`/audit/${item.session}?event=${item.step}`}
            variant="subtle"
            color="gray"
            aria-label={`Audit ${item.item}`}
          >
            <ScrollText size={14} />
          </ActionIcon>
        </Tooltip>
      </Group>
    </Group>
  );
}
