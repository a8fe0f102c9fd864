import { Button } from "@mantine/core";
import { Tags } from "lucide-react";
import { Link } from "react-router";
import { client } from "@/api/client";
import { useNewest } from "@/api/usePages";
import { Empty } from "@/ui/Empty";
import { Page } from "@/ui/Page";
import { PagedList } from "@/ui/PagedList";
import { SessionRow } from "./SessionRow";

export default function SessionsPage() {
  const pages = useNewest(["sessions"], (query) =>
    client.GET("/api/v1/sessions", { params: { query } }),
  );
  return (
    <Page
      title="Sessions"
      about="Your own texts, outside any campaign. Nobody else sees them."
      actions={
        <Button component={Link} to="/">
          New session
        </Button>
      }
    >
      <PagedList
        label="Sessions"
        pages={pages}
        empty={
          <Empty icon={Tags} title="No sessions yet">
            Paste a text or try an example to start one.
          </Empty>
        }
      >
        {(session) => <SessionRow session={session} />}
      </PagedList>
    </Page>
  );
}
