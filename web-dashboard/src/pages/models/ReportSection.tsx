import { Box, NativeSelect } from "@mantine/core";
import type { Reply } from "@/api/types";
import { count, decimal, pValue } from "@/lib/format";
import { useAddress } from "@/lib/useAddress";
import { DataTable } from "@/ui/DataTable";
import { estimate, Interval } from "@/ui/Interval";
import { Section } from "@/ui/Section";
import { MetricCurve } from "./MetricCurve";

export type ReportPart = NonNullable<Reply<"getEvaluation">["report"]>["sections"][number];

const nameOf = ({ metric, k }: ReportPart["measures"][number]) => (k ? `${metric}@${k}` : metric);

/** The arms on one measure, and that metric's curve if it has one. */
export function ReportSection({ section }: { section: ReportPart }) {
  const address = useAddress();
  const { measures } = section;
  const measure =
    measures.find((each) => nameOf(each) === address.text("measure")) ??
    measures.findLast(({ metric }) => metric === measures[0]?.metric);
  if (!measure) return null;
  const curve = measures.filter(({ metric, k }) => metric === measure.metric && k);
  const ends = measure.results.flatMap(({ mean }) => [mean.low, mean.high]);
  return (
    <Section
      title={section.name || "Results"}
      about={`Means over ${count(section.inputs, "input")}, with 95% intervals. Each p is Wilcoxon's, with Holm's correction.`}
      actions={
        <NativeSelect
          size="xs"
          aria-label="Measure"
          data={measures.map(nameOf)}
          value={nameOf(measure)}
          onChange={(event) => address.set({ measure: event.target.value })}
        />
      }
      flush
    >
      {curve.length > 1 && (
        <Box p="md">
          <MetricCurve measures={curve} />
        </Box>
      )}
      <DataTable
        label={nameOf(measure)}
        rows={measure.results}
        columns={{
          Arm: ({ arm }) => arm,
          [nameOf(measure)]: ({ mean }) => decimal(mean.value, 3),
          Interval: ({ mean }) => (
            <Interval {...mean} least={Math.min(0, ...ends)} most={Math.max(...ends)} />
          ),
          "The first arm leads by": ({ firstLeads }) =>
            firstLeads && estimate(firstLeads.difference),
          p: ({ firstLeads }) => firstLeads && pValue(firstLeads.holm),
        }}
      />
    </Section>
  );
}
