import { Group, Text } from "@mantine/core";

export function Logo() {
  return (
    <Group gap={8} wrap="nowrap">
      <img src="/icon.svg" alt="" width={22} height={22} />
      <Text fw={650} lts="-0.02em" fz={16} c="var(--mantine-color-text)">
        Winnow
      </Text>
    </Group>
  );
}
