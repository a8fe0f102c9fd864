import { Area, CartesianGrid, ComposedChart, Legend, Line, Tooltip, XAxis, YAxis } from "recharts";
import { decimal } from "@/lib/format";
import type { ReportPart } from "./ReportSection";

type Measure = ReportPart["measures"][number];

const COLORS = [
  "var(--accent)",
  "var(--good)",
  "var(--bad)",
  "var(--mantine-color-dimmed)",
  "var(--mantine-color-text)",
];
const DASHES = ["none", "8 4", "2 3", "10 3 2 3"];
const AXIS = { stroke: "var(--line)", tick: { fill: "var(--mantine-color-dimmed)", fontSize: 12 } };

const TOOLTIP = {
  background: "var(--mantine-color-body)",
  borderColor: "var(--line)",
  borderRadius: 8,
  fontSize: 13,
};

/** A metric by the number of items, with a band for each arm's interval. */
export function MetricCurve({ measures }: { measures: Measure[] }) {
  const metric = measures[0]?.metric ?? "";
  const arms = (measures[0]?.results ?? []).map(({ arm }, place) => ({
    arm,
    color: COLORS[place % COLORS.length],
    dashes: DASHES[place % DASHES.length],
    mean: (measure: Measure) => measure.results[place]?.mean,
  }));
  return (
    <ComposedChart
      responsive
      width="100%"
      height={300}
      data={measures}
      title={`${metric} by the number of items`}
    >
      <CartesianGrid vertical={false} stroke="var(--line)" />
      <XAxis
        dataKey="k"
        type="number"
        domain={["dataMin", "dataMax"]}
        allowDecimals={false}
        height={44}
        label={{ value: "Items suggested", position: "insideBottom", ...AXIS.tick }}
        {...AXIS}
      />
      <YAxis width={44} {...AXIS} />
      {arms.map(({ arm, color, mean }) => (
        <Area
          key={arm}
          dataKey={(measure: Measure) => [mean(measure)?.low, mean(measure)?.high]}
          fill={color}
          fillOpacity={0.1}
          stroke="none"
          legendType="none"
          tooltipType="none"
          activeDot={false}
          isAnimationActive={false}
        />
      ))}
      {arms.map(({ arm, color, dashes, mean }) => (
        <Line
          key={arm}
          name={arm}
          dataKey={(measure: Measure) => mean(measure)?.value}
          stroke={color}
          strokeDasharray={dashes}
          strokeWidth={2}
          dot={false}
          legendType="plainline"
          isAnimationActive={false}
        />
      ))}
      <Tooltip
        labelFormatter={(k) => `${metric}@${Number(k)}`}
        formatter={(mean) => decimal(Number(mean), 3)}
        contentStyle={TOOLTIP}
      />
      <Legend position="top" iconSize={28} wrapperStyle={{ fontSize: 13, paddingBottom: 8 }} />
    </ComposedChart>
  );
}
