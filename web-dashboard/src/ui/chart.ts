/** What all of Mantine's charts here share. */
export const CHART = { tickLine: "none", gridColor: "var(--line)", strokeDasharray: 0 } as const;
