import { Badge, Code } from "@mantine/core";
import { TrendingDown } from "lucide-react";
import { client } from "@/api/client";
import { useNewest } from "@/api/usePages";
import { count } from "@/lib/format";
import { Empty } from "@/ui/Empty";
import { LinkRow } from "@/ui/LinkRow";
import { PagedList } from "@/ui/PagedList";

export default function Trainings() {
  const pages = useNewest(["trainings"], (query) =>
    client.GET("/api/v1/trainings", { params: { query } }),
  );
  return (
    <PagedList
      label="Training runs"
      pages={pages}
      empty={
        <Empty icon={TrendingDown} title="Nothing has been trained yet">
          Start from a campaign's Learning tab, or with <Code>winnow train</Code>.
        </Empty>
      }
    >
      {(run) => (
        <LinkRow
          to={`/models/trainings/${run.id}`}
          icon={TrendingDown}
          title={run.name}
          about={`${run.model} · ${count(run.steps, "step")}`}
          badge={run.finished ? <Badge color="teal">Finished</Badge> : <Badge>Unfinished</Badge>}
          at={run.createdAt}
        />
      )}
    </PagedList>
  );
}
