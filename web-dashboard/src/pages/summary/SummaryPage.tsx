import { useQuery } from "@tanstack/react-query";
import { useId } from "@/lib/useAddress";
import { Loaded } from "@/ui/Loaded";
import { Page } from "@/ui/Page";
import { Finished } from "./Finished";
import { SUMMARIES } from "./names";
import { Stages } from "./Stages";
import { progressOf } from "./useSummary";

export default function SummaryPage() {
  const progress = useQuery({
    ...progressOf(useId("summary")),
    refetchInterval: ({ state }) => state.data?.stage !== "DONE" && 1000,
  });
  return (
    <Loaded query={progress}>
      {(now) =>
        now.stage === "DONE" ? (
          <Finished key={now.id} progress={now} />
        ) : (
          <Page title={now.name} parent={SUMMARIES} width={1280}>
            <Stages progress={now} />
          </Page>
        )
      }
    </Loaded>
  );
}
