import { Paper } from "@mantine/core";
import type { ReactNode } from "react";

/** A border whose round corners also cut the rows in it. */
export function Frame({ label, children }: { label?: string; children: ReactNode }) {
  return (
    <Paper component="section" aria-label={label} miw={0} style={{ overflow: "clip" }}>
      {children}
    </Paper>
  );
}
