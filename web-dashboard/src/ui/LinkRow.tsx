import { Box, Group, Text } from "@mantine/core";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { When } from "./When";

interface Props {
  to: string;
  icon: LucideIcon;
  title: string;
  about?: ReactNode;
  badge?: ReactNode;
  at?: string;
}

/** A line of a list, which leads to the thing that it names. */
export function LinkRow({ to, icon: Icon, title, about, badge, at }: Props) {
  return (
    <Link to={to} className="row">
      <Group gap="sm" wrap="nowrap">
        <Icon color="var(--mantine-color-dimmed)" />
        <Box flex={1} miw={0}>
          <Text size="sm" fw={550} truncate>
            <bdi>{title}</bdi>
          </Text>
          <Text size="xs" c="dimmed" truncate>
            {about}
          </Text>
        </Box>
        {badge}
        {at && (
          <Text size="xs" c="dimmed" w={92} ta="end" visibleFrom="xs">
            <When at={at} />
          </Text>
        )}
      </Group>
    </Link>
  );
}
