import { Box, Text } from "@mantine/core";
import { When } from "./When";

/** A person's comment. */
export function Remark({ by, at, children }: { by: string; at: string; children: string }) {
  return (
    <Box py={4}>
      <Text size="sm" className="prose">
        {children}
      </Text>
      <Text size="xs" c="dimmed">
        <bdi>{by}</bdi>, <When at={at} />
      </Text>
    </Box>
  );
}
