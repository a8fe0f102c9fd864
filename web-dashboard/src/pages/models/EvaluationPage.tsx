import { api } from "@/api/client";
import { number } from "@/lib/format";
import { useId } from "@/lib/useAddress";
import { Loaded } from "@/ui/Loaded";
import { Meter } from "@/ui/Meter";
import { Page } from "@/ui/Page";
import { RunNotice } from "@/ui/RunNotice";
import { Stat } from "@/ui/Stat";
import { ReportSection } from "./ReportSection";

export default function EvaluationPage() {
  const params = { path: { evaluation: useId("evaluation") } };
  const evaluation = api.useQuery(
    "get",
    "/api/v1/evaluations/{evaluation}",
    { params },
    { refetchInterval: ({ state }) => !state.data?.report && 2000 },
  );
  const resume = api.useMutation("post", "/api/v1/evaluations/{evaluation}/resume");
  return (
    <Loaded query={evaluation}>
      {({ title, trials, report, run }) => (
        <Page title={title} parent={{ title: "Evaluations", to: "/models/evaluations" }}>
          {report ? (
            report.sections.map((section) => <ReportSection key={section.name} section={section} />)
          ) : (
            <>
              <RunNotice run={run} onResume={() => resume.mutate({ params })} />
              <Stat name="Trials" value={`${number(trials.done)} of ${number(trials.total)}`}>
                <Meter label="Trials done" part={trials.done} whole={trials.total} mt={6} />
              </Stat>
            </>
          )}
        </Page>
      )}
    </Loaded>
  );
}
