import { Button } from "@mantine/core";
import { Tags } from "lucide-react";
import { Link } from "react-router";
import { client, reply } from "@/api/client";
import type { Reply } from "@/api/types";
import { PAGE, usePages } from "@/api/usePages";
import { Empty } from "@/ui/Empty";
import { Page } from "@/ui/Page";
import { PagedList } from "@/ui/PagedList";
import { SessionRow } from "./SessionRow";

export default function SessionsPage() {
  const pages = usePages<Reply<"listSessions">[number]>(["sessions"], (last) =>
    reply(
      client.GET("/api/v1/sessions", {
        params: { query: { before: last?.createdAt, limit: PAGE } },
      }),
    ),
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
