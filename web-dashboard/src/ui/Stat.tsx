import { Paper, Text } from "@mantine/core";
import type { ReactNode } from "react";

export function Stat({
  name,
  value,
  children,
}: {
  name: string;
  value: string;
  children?: ReactNode;
}) {
  return (
    <Paper p="md" role="group" aria-label={name}>
      <Text size="xs" c="dimmed" fw={500}>
        {name}
      </Text>
      <Text fz={24} fw={600} lh={1.4} lts="-0.02em">
        {value}
      </Text>
      <Text component="div" size="xs" c="dimmed">
        {children}
      </Text>
    </Paper>
  );
}
