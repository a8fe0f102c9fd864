import { Anchor, Box, Group, Stack, Text, Title } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import type { ReactNode } from "react";
import { Link } from "react-router";

interface Props {
  title: string;
  parent?: { title: string; to: string };
  badge?: ReactNode;
  about?: ReactNode;
  actions?: ReactNode;
  width?: number;
  children: ReactNode;
}

/** A page's heading and margins. */
export function Page({ title, parent, badge, about, actions, width = 1120, children }: Props) {
  useDocumentTitle(`${title} · Winnow`);
  return (
    <Stack maw={width} mx="auto" px="var(--gutter)" py="lg" gap="lg">
      <Group component="header" justify="space-between" align="flex-end" gap="sm">
        <Box miw={0}>
          {parent && (
            <Anchor component={Link} to={parent.to} size="sm" c="dimmed">
              <bdi>{parent.title}</bdi>
            </Anchor>
          )}
          <Group gap="xs">
            <Title order={1} className="prose">
              {title}
            </Title>
            {badge}
          </Group>
          {about && (
            <Text c="dimmed" size="sm" mt={2}>
              {about}
            </Text>
          )}
        </Box>
        {actions && <Group gap="xs">{actions}</Group>}
      </Group>
      {children}
    </Stack>
  );
}
