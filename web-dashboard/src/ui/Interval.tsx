import { Group, Text } from "@mantine/core";
import { decimal } from "@/lib/format";

interface Estimate {
  value: number;
  low: number;
  high: number;
}

const range = ({ low, high }: Estimate) => `${decimal(low, 3)} to ${decimal(high, 3)}`;

export const estimate = (of: Estimate) => `${decimal(of.value, 3)} (${range(of)})`;

/** A value with its interval, on a scale that the rows of a table share. An upright line is zero. */
export function Interval({ least, most, ...of }: Estimate & { least: number; most: number }) {
  const x = (value: number) => 5 + (190 * (value - least)) / (most - least || 1);
  return (
    <Group gap="xs" wrap="nowrap">
      <svg viewBox="0 0 200 14" height={14} style={{ width: "min(200px, 32vw)" }} aria-hidden>
        <path d="M5,7H195" stroke="var(--line)" />
        <path d={`M${x(0)},0v14`} stroke="var(--mantine-color-dimmed)" />
        <path
          d={`M${x(of.low)},3v8m0,-4H${x(of.high)}m0,-4v8`}
          stroke="var(--accent)"
          strokeWidth={1.5}
        />
        <circle cx={x(of.value)} cy={7} r={4} fill="var(--accent)" />
      </svg>
      <Text size="xs" c="dimmed">
        {range(of)}
      </Text>
    </Group>
  );
}
