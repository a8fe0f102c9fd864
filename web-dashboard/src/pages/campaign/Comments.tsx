import { Text } from "@mantine/core";
import { Link } from "react-router";
import { client, reply } from "@/api/client";
import type { Reply } from "@/api/types";
import { PAGE, usePages } from "@/api/usePages";
import { Loaded } from "@/ui/Loaded";
import { Note } from "@/ui/Note";
import { Section } from "@/ui/Section";
import { VirtualList } from "@/ui/VirtualList";
import { When } from "@/ui/When";
import { useCampaign } from "./useCampaign";

export function Comments() {
  const { path } = useCampaign();
  const pages = usePages<Reply<"listComments">[number]>(["comments", path], (last) =>
    reply(
      client.GET("/api/v1/campaigns/{campaign}/comments", {
        params: { path, query: { before: last?.number, limit: PAGE } },
      }),
    ),
  );
  return (
    <Section title="Comments" flush>
      <Loaded query={pages}>
        {(rows) =>
          rows.length === 0 ? (
            <Note>No labeler has left one.</Note>
          ) : (
            <VirtualList
              label="All comments"
              rows={rows}
              rowHeight={60}
              maxHeight="18rem"
              more={pages}
            >
              {({ document, comment: { session, step, by, at, text } }) => (
                <Link className="row" to={`/audit/${session}?event=${step || ""}`}>
                  <Text size="sm" className="prose">
                    {text}
                  </Text>
                  <Text size="xs" c="dimmed">
                    <bdi>{by}</bdi> on document {document}, <When at={at} />
                  </Text>
                </Link>
              )}
            </VirtualList>
          )
        }
      </Loaded>
    </Section>
  );
}
