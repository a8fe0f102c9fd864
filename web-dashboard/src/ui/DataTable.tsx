import { Box, Table, VisuallyHidden } from "@mantine/core";
import type { ReactNode } from "react";

interface Props<T> {
  label: string;
  rows: readonly T[];
  columns: Record<string, (row: T) => ReactNode>;
  actions?: (row: T) => ReactNode;
  rowKey?: (row: T) => string;
}

/** A short table, which scrolls sideways on a narrow screen. Its actions stay in view. */
export function DataTable<T>({ label, rows, columns, actions, rowKey }: Props<T>) {
  return (
    <Box
      role="group"
      aria-label={label}
      tabIndex={0}
      pos="relative"
      style={{ overflowX: "auto", whiteSpace: "nowrap" }}
    >
      <Table w="max-content" miw="100%">
        <Table.Thead>
          <Table.Tr>
            {Object.keys(columns).map((title) => (
              <Table.Th key={title}>{title}</Table.Th>
            ))}
            {actions && (
              <Table.Th>
                <VisuallyHidden>Actions</VisuallyHidden>
              </Table.Th>
            )}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((row, index) => (
            <Table.Tr key={rowKey?.(row) ?? index}>
              {Object.entries(columns).map(([title, cell]) => (
                <Table.Td key={title}>{cell(row)}</Table.Td>
              ))}
              {actions && (
                <Table.Td ta="end" py={4} pos="sticky" right={0} bg="var(--mantine-color-body)">
                  {actions(row)}
                </Table.Td>
              )}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Box>
  );
}
