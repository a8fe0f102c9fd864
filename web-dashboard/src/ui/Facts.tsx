import { DataList } from "@mantine/core";
import type { ReactNode } from "react";

/** Named values. Those that are null are left out. */
export function Facts({ facts, wide }: { facts: Record<string, ReactNode>; wide?: boolean }) {
  return (
    <DataList
      orientation="vertical"
      display="grid"
      style={{ gridTemplateColumns: `repeat(auto-fill, minmax(${wide ? 18 : 9.5}rem, 1fr))` }}
    >
      {Object.entries(facts)
        .filter(([, value]) => value !== null && value !== undefined)
        .map(([name, value]) => (
          <DataList.Item key={name}>
            <DataList.ItemLabel fz="xs">{name}</DataList.ItemLabel>
            <DataList.ItemValue className="prose">{value}</DataList.ItemValue>
          </DataList.Item>
        ))}
    </DataList>
  );
}
