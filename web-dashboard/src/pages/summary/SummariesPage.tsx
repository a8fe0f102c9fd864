import { Button } from "@mantine/core";
import { FileText } from "lucide-react";
import { Link } from "react-router";
import { client, reply } from "@/api/client";
import type { Reply } from "@/api/types";
import { PAGE, usePages } from "@/api/usePages";
import { Empty } from "@/ui/Empty";
import { Page } from "@/ui/Page";
import { PagedList } from "@/ui/PagedList";
import { SummaryRow } from "./SummaryRow";

export default function SummariesPage() {
  const pages = usePages<Reply<"listSummaries">[number]>(["summaries"], (last) =>
    reply(
      client.GET("/api/v1/summaries", {
        params: { query: { before: last?.createdAt, limit: PAGE } },
      }),
    ),
  );
  return (
    <Page
      title="Summaries"
      about="Your meetings. Nobody else sees them."
      actions={
        <Button component={Link} to="/">
          New summary
        </Button>
      }
    >
      <PagedList
        label="Summaries"
        pages={pages}
        empty={
          <Empty icon={FileText} title="No summaries yet">
            Drop a transcript on the home page to start one.
          </Empty>
        }
      >
        {(summary) => <SummaryRow summary={summary} />}
      </PagedList>
    </Page>
  );
}
