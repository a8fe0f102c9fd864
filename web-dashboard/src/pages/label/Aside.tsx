import { Title } from "@mantine/core";
import type { ReactNode } from "react";

/** A part of the column beside the work. */
export function Aside({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section aria-label={title}>
      <Title order={2} fz="sm" mb={6}>
        {title}
      </Title>
      {children}
    </section>
  );
}
