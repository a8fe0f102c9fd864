import { Box, Text } from "@mantine/core";
import type { ReactNode } from "react";

/** Named values. Those that are null are left out. */
export function Facts({ facts, wide }: { facts: Record<string, ReactNode>; wide?: boolean }) {
  return (
    <Box
      component="dl"
      m={0}
      display="grid"
      style={{
        gridTemplateColumns: `repeat(auto-fill, minmax(${wide ? 18 : 10}rem, 1fr))`,
        gap: "12px 4px",
      }}
    >
      {Object.entries(facts)
        .filter(([, value]) => value !== null && value !== undefined)
        .map(([name, value]) => (
          <div key={name}>
            <Text component="dt" size="xs" c="dimmed">
              {name}
            </Text>
            <Text component="dd" size="sm" className="prose">
              {value}
            </Text>
          </div>
        ))}
    </Box>
  );
}
