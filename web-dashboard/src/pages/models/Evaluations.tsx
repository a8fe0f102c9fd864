import { Badge, Code } from "@mantine/core";
import { FlaskConical } from "lucide-react";
import { client } from "@/api/client";
import { useNewest } from "@/api/usePages";
import { count, percent } from "@/lib/format";
import { Empty } from "@/ui/Empty";
import { LinkRow } from "@/ui/LinkRow";
import { PagedList } from "@/ui/PagedList";

export default function Evaluations() {
  const pages = useNewest(["evaluations"], (query) =>
    client.GET("/api/v1/evaluations", { params: { query } }),
  );
  return (
    <PagedList
      label="Evaluations"
      pages={pages}
      empty={
        <Empty icon={FlaskConical} title="Nothing has been evaluated yet">
          Compare methods and adapters on your own files with <Code>winnow evaluate</Code>.
        </Empty>
      }
    >
      {({ id, title, trials, createdAt }) => (
        <LinkRow
          to={`/models/evaluations/${id}`}
          icon={FlaskConical}
          title={title}
          about={count(trials.total, "trial")}
          badge={
            trials.done < trials.total ? (
              <Badge>{percent(trials.done, trials.total)} done</Badge>
            ) : (
              <Badge color="teal">Finished</Badge>
            )
          }
          at={createdAt}
        />
      )}
    </PagedList>
  );
}
