import { Group, Stack, Text, ThemeIcon } from "@mantine/core";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

interface Props {
  icon: LucideIcon;
  title: string;
  actions?: ReactNode;
  children?: ReactNode;
}

/** Says why there is nothing to show, and what to do about it. */
export function Empty({ icon: Icon, title, actions, children }: Props) {
  return (
    <Stack align="center" ta="center" gap={4} px="md" py={40}>
      <ThemeIcon variant="default" size={40} c="dimmed" mb={6}>
        <Icon size={20} />
      </ThemeIcon>
      <Text fw={600}>{title}</Text>
      {children && (
        <Text c="dimmed" size="sm" maw={440}>
          {children}
        </Text>
      )}
      {actions && (
        <Group justify="center" gap="xs" mt="sm">
          {actions}
        </Group>
      )}
    </Stack>
  );
}
