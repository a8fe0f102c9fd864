import { Badge, Code } from "@mantine/core";
import { FlaskConical } from "lucide-react";
import { client, reply } from "@/api/client";
import type { Reply } from "@/api/types";
import { PAGE, usePages } from "@/api/usePages";
import { count, percent } from "@/lib/format";
import { Empty } from "@/ui/Empty";
import { LinkRow } from "@/ui/LinkRow";
import { PagedList } from "@/ui/PagedList";

export default function Evaluations() {
  const pages = usePages<Reply<"listEvaluations">[number]>(["evaluations"], (last) =>
    reply(
      client.GET("/api/v1/evaluations", {
        params: { query: { before: last?.createdAt, limit: PAGE } },
      }),
    ),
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
