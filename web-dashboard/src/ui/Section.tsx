import { Box, Group, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { Frame } from "./Frame";

interface Props {
  title: string;
  about?: ReactNode;
  actions?: ReactNode;
  /** For rows and tables, which bring their own margins. */
  flush?: boolean;
  children: ReactNode;
}

export function Section({ title, about, actions, flush, children }: Props) {
  return (
    <Frame label={title}>
      <Group
        justify="space-between"
        px="md"
        py="xs"
        mih={48}
        gap="xs"
        style={{ borderBottom: "1px solid var(--line)" }}
      >
        <Box flex={about ? "1 1 14rem" : "1 1 10rem"}>
          <Title order={2} className="prose">
            {title}
          </Title>
          {about && (
            <Text c="dimmed" size="xs">
              {about}
            </Text>
          )}
        </Box>
        {actions && <Group gap="xs">{actions}</Group>}
      </Group>
      {flush ? children : <Box p="md">{children}</Box>}
    </Frame>
  );
}
