import { Badge, Button, Stack } from "@mantine/core";
import { Download, ShieldCheck } from "lucide-react";
import { Link } from "react-router";
import { api } from "@/api/client";
import type { Reply } from "@/api/types";
import { PAGE, usePages } from "@/api/usePages";
import { count, shortId, words } from "@/lib/format";
import { useAddress, useId } from "@/lib/useAddress";
import { useMe } from "@/shell/me";
import { Loaded } from "@/ui/Loaded";
import { Page } from "@/ui/Page";
import { Refusal } from "@/ui/Refusal";
import { Section } from "@/ui/Section";
import { When } from "@/ui/When";
import classes from "./Audit.module.css";
import { ChainState, matched } from "./ChainState";
import { EventDetail } from "./EventDetail";
import { readEvents, type TimelineEvent } from "./events";
import { PAGES } from "./kinds";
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
  const mine = useMe().name === stream.owner;
  const page = !erased && (kind !== "summary" || mine) && PAGES[kind];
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
      badge={
        <>
          {chain.data?.intact && (
            <Badge color="teal" leftSection={<ShieldCheck size={12} />} title={matched(chain.data)}>
              The chain is intact
            </Badge>
          )}
          {erased && <Badge>Its text is erased</Badge>}
        </>
      }
      about={
        <>
          {words(kind)}, begun <When at={stream.createdAt} /> by <bdi>{stream.owner}</bdi> ·{" "}
          {count(stream.length, "event")}
        </>
      }
      width={1280}
      actions={
        <>
          {page && (
            <Button component={Link} to={`${page}/${id}`} variant="default">
              Open the {kind}
            </Button>
          )}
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
      {chain.data?.intact === false && <ChainState found={chain.data} />}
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
