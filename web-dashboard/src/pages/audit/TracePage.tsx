import { Badge, Button, Stack } from "@mantine/core";
import { Download } from "lucide-react";
import { api } from "@/api/client";
import type { Reply } from "@/api/types";
import { PAGE, usePages } from "@/api/usePages";
import { shortId, words } from "@/lib/format";
import { useAddress, useId } from "@/lib/useAddress";
import { Loaded } from "@/ui/Loaded";
import { Page } from "@/ui/Page";
import { Refusal } from "@/ui/Refusal";
import { Section } from "@/ui/Section";
import { When } from "@/ui/When";
import classes from "./Audit.module.css";
import { ChainState } from "./ChainState";
import { EventDetail } from "./EventDetail";
import { readEvents, type TimelineEvent } from "./events";
import { Replay } from "./Replay";
import { Timeline } from "./Timeline";

export default function TracePage() {
  const stream = api.useQuery("get", "/api/v1/audit/streams/{stream}", {
    params: { path: { stream: useId("stream") } },
  });
  return <Loaded query={stream}>{(found) => <Trace key={found.id} stream={found} />}</Loaded>;
}

function Trace({ stream }: { stream: Reply<"getStream"> }) {
  const { id, kind, erased } = stream;
  const path = { stream: id };
  const hasSteps = kind === "session" && !erased;
  const chain = api.useQuery(
    "get",
    "/api/v1/audit/streams/{stream}/verification",
    { params: { path } },
    { refetchOnWindowFocus: false },
  );
  const trail = api.useQuery(
    "get",
    "/api/v1/audit/sessions/{session}",
    { params: { path: { session: id } } },
    { enabled: hasSteps },
  );
  const events = usePages<TimelineEvent>(["timeline", id], (last) =>
    readEvents(id, last?.sequence, PAGE),
  );
  const chosen =
    useAddress().number("event") ?? events.data?.find(({ hasPrompt }) => hasPrompt)?.sequence ?? 1;
  return (
    <Page
      title={trail.data?.id ?? `${words(kind)} ${shortId(id)}`}
      parent={{ title: "Audit", to: "/audit/runs" }}
      badge={erased && <Badge>Its text is erased</Badge>}
      about={
        <>
          {words(kind)}, begun <When at={stream.createdAt} /> by <bdi>{stream.owner}</bdi>
        </>
      }
      width={1280}
      actions={
        <>
          {hasSteps && <Replay session={id} />}
          <Button
            component="a"
            href={`/api/v1/audit/streams/${id}/bundle`}
            download
            variant="default"
            leftSection={<Download />}
          >
            Bundle
          </Button>
        </>
      }
    >
      {chain.data && <ChainState found={chain.data} />}
      <Refusal error={chain.error ?? trail.error} />
      <div className={classes.trace}>
        <Section title="Timeline" about="J and K move through it." flush>
          <Loaded query={events}>
            {(rows) => (
              <Timeline events={rows} more={events} length={stream.length} chosen={chosen} />
            )}
          </Loaded>
        </Section>
        <Stack miw={0}>
          <EventDetail
            stream={id}
            sequence={chosen}
            known={events.data?.[chosen - 1]}
            trail={trail.data}
          />
        </Stack>
      </div>
    </Page>
  );
}
