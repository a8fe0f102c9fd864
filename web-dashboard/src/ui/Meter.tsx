import { Progress, type BoxProps } from "@mantine/core";

interface Props extends BoxProps {
  label: string;
  part: number;
  whole: number;
}

export function Meter({ label, part, whole, ...box }: Props) {
  return <Progress size="sm" value={(100 * part) / (whole || 1)} aria-label={label} {...box} />;
}
