import { Button } from "@mantine/core";
import { FileText } from "lucide-react";
import { Link } from "react-router";
import { client } from "@/api/client";
import { useNewest } from "@/api/usePages";
import { Empty } from "@/ui/Empty";
import { Page } from "@/ui/Page";
import { PagedList } from "@/ui/PagedList";
import { SummaryRow } from "./SummaryRow";

export default function SummariesPage() {
  const pages = useNewest(["summaries"], (query) =>
    client.GET("/api/v1/summaries", { params: { query } }),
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
