import { LineChart } from "@mantine/charts";
import { Badge, SimpleGrid } from "@mantine/core";
import { TrendingDown } from "lucide-react";
import { api } from "@/api/client";
import { decimal, number, shortId } from "@/lib/format";
import { useId } from "@/lib/useAddress";
import { CHART } from "@/ui/chart";
import { Empty } from "@/ui/Empty";
import { Loaded } from "@/ui/Loaded";
import { Meter } from "@/ui/Meter";
import { Page } from "@/ui/Page";
import { RunNotice } from "@/ui/RunNotice";
import { Section } from "@/ui/Section";
import { Stat } from "@/ui/Stat";

const SERIES = [
  { name: "loss", label: "Training (solid)", color: "var(--accent)" },
  {
    name: "validationLoss",
    label: "Held back (dashed)",
    color: "var(--good)",
    strokeDasharray: "6 4",
  },
];

export default function TrainingPage() {
  const params = { path: { training: useId("training") } };
  const training = api.useQuery(
    "get",
    "/api/v1/trainings/{training}",
    { params },
    { refetchInterval: ({ state }) => !state.data?.finished && 2000 },
  );
  const resume = api.useMutation("post", "/api/v1/trainings/{training}/resume");
  return (
    <Loaded query={training}>
      {({ name, model, documents, steps, curve, finished, run }) => {
        const done = curve.at(-1)?.step ?? 0;
        return (
          <Page
            title={name}
            parent={{ title: "Training", to: "/models/trainings" }}
            about={model}
            badge={finished && <Badge color="teal">Stored as {shortId(finished.adapter)}</Badge>}
          >
            {!finished && (
              <RunNotice run={run} needs={["TRAIN"]} onResume={() => resume.mutate({ params })} />
            )}
            <SimpleGrid cols={{ base: 2, sm: 4 }}>
              <Stat name="Steps" value={`${number(done)} of ${number(steps)}`}>
                <Meter label="Steps done" part={done} whole={steps} mt={6} />
              </Stat>
              <Stat name="Documents" value={number(documents)} />
              <Stat name="Training loss" value={decimal(curve.at(-1)?.loss, 3)} />
              <Stat
                name="Held-back loss"
                value={decimal(
                  curve.findLast((point) => typeof point.validationLoss === "number")
                    ?.validationLoss,
                  3,
                )}
              />
            </SimpleGrid>
            <Section title="Loss by step">
              {curve.length === 0 ? (
                <Empty icon={TrendingDown} title="No step yet">
                  The curve starts once the documents are prepared.
                </Empty>
              ) : (
                <LineChart
                  {...CHART}
                  h={320}
                  data={curve}
                  dataKey="step"
                  series={SERIES}
                  curveType="linear"
                  withDots={curve.length < 30}
                  withLegend
                  xAxisProps={{ type: "number", domain: [0, steps], allowDecimals: false }}
                  yAxisProps={{ domain: ["auto", "auto"], width: 48 }}
                  valueFormatter={(loss) => decimal(loss)}
                />
              )}
            </Section>
          </Page>
        );
      }}
    </Loaded>
  );
}
