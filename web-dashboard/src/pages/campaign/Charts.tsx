import { BarChart, LineChart } from "@mantine/charts";
import { SimpleGrid } from "@mantine/core";
import { ChartColumn } from "lucide-react";
import type { Reply } from "@/api/types";
import { day, number } from "@/lib/format";
import { CHART } from "@/ui/chart";
import { Empty } from "@/ui/Empty";
import { Frame } from "@/ui/Frame";
import { Section } from "@/ui/Section";
import { AdapterShares } from "./AdapterShares";

const DAY = 86_400_000;
const DAYS_SHOWN = 14;

export function Charts({
  statistics: { total, days, steps, adapters },
}: {
  statistics: Reply<"getStatistics">;
}) {
  const latest = days.at(-1);
  if (!latest || total.labels === 0) {
    return (
      <Frame>
        <Empty icon={ChartColumn} title="No labels yet">
          Labels a day and the accepted share appear with the first one.
        </Empty>
      </Frame>
    );
  }
  const daily = Array.from({ length: DAYS_SHOWN }, (_, index) => {
    const date = new Date(Date.parse(latest.key) - (DAYS_SHOWN - 1 - index) * DAY)
      .toISOString()
      .slice(0, 10);
    return { day: day(date), Labels: days.find(({ key }) => key === date)?.labels ?? 0 };
  });
  const shares = steps
    .filter(({ labels }) => labels > 0)
    .map(({ key, good, labels }) => ({ step: key, Accepted: Math.round((100 * good) / labels) }));
  return (
    <>
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        <Section title="Labels a day" about={`${DAYS_SHOWN} days up to the latest label, in UTC`}>
          <BarChart
            {...CHART}
            h={190}
            data={daily}
            dataKey="day"
            series={[{ name: "Labels", color: "iris.5" }]}
            valueFormatter={number}
            yAxisProps={{ width: 40, allowDecimals: false }}
            barProps={{ radius: [3, 3, 0, 0] }}
          />
        </Section>
        <Section
          title="Accepted share by step"
          about="Of the model's first suggestions, its second ones, and so on"
        >
          <LineChart
            {...CHART}
            h={190}
            data={shares}
            dataKey="step"
            series={[{ name: "Accepted", color: "iris.5" }]}
            unit="%"
            curveType="linear"
            yAxisProps={{ width: 44, domain: [0, 100] }}
          />
        </Section>
      </SimpleGrid>
      <AdapterShares adapters={adapters} />
    </>
  );
}
