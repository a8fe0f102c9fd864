import { Badge, Box, Stack } from "@mantine/core";
import { ScrollText } from "lucide-react";
import { client } from "@/api/client";
import { useNewest } from "@/api/usePages";
import { count, shortId, words } from "@/lib/format";
import { useAddress } from "@/lib/useAddress";
import { Empty } from "@/ui/Empty";
import { Filter } from "@/ui/Filter";
import { LinkRow } from "@/ui/LinkRow";
import { PagedList } from "@/ui/PagedList";
import { iconOf, KINDS } from "./kinds";

export default function Runs() {
  const kind = useAddress().text("kind");
  const pages = useNewest(["streams", kind], (page) =>
    client.GET("/api/v1/audit/streams", { params: { query: { kind, ...page } } }),
  );
  return (
    <Stack gap="sm">
      <Box w={200}>
        <Filter name="kind" any="Any kind" options={KINDS} />
      </Box>
      <PagedList
        label="Runs"
        pages={pages}
        maxHeight="68dvh"
        empty={
          <Empty icon={ScrollText} title="Nothing is recorded yet">
            Sessions, summaries and campaigns appear here as they begin.
          </Empty>
        }
      >
        {(run) => (
          <LinkRow
            to={`/audit/${run.id}`}
            icon={iconOf(run.kind)}
            title={run.name ?? `${words(run.kind)} ${shortId(run.id)}`}
            about={
              <>
                {words(run.kind)} of <bdi>{run.owner}</bdi> · {count(run.events, "event")}
              </>
            }
            badge={run.erased && <Badge>Erased</Badge>}
            at={run.createdAt}
          />
        )}
      </PagedList>
    </Stack>
  );
}
