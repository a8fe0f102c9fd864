import { Text } from "@mantine/core";
import type { ReactNode } from "react";

/** A quiet line that stands in a section in the place of its rows. */
export function Note({ children }: { children: ReactNode }) {
  return (
    <Text p="md" size="sm" c="dimmed">
      {children}
    </Text>
  );
}
