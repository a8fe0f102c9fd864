import { Box, Button, Group, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { Link } from "react-router";
import { api, client, reply } from "@/api/client";
import type { Reply } from "@/api/types";
import { count } from "@/lib/format";
import { saveLabels } from "@/outbox/labels";
import { useMe } from "@/shell/me";
import { Copy } from "@/ui/Copy";
import { Loaded } from "@/ui/Loaded";
import { RunNotice } from "@/ui/RunNotice";
import classes from "./Desk.module.css";
import { SessionDesk } from "./SessionDesk";
import type { SessionState } from "./types";

/** A session outside any campaign. Opening it takes it from any other window. */
export function LoneSession({ page: { id, name, text, task } }: { page: Reply<"getSession"> }) {
  const person = useMe().id;
  const lease = useQuery({
    queryKey: ["lease", id],
    queryFn: async () => {
      await saveLabels(person);
      return reply(
        client.POST("/api/v1/sessions/{session}/lease", { params: { path: { session: id } } }),
      );
    },
    staleTime: "static",
    gcTime: 0,
  });
  return (
    <Loaded query={lease}>
      {(taken) => (
        <SessionDesk
          key={taken.lease}
          setting={{ task, parent: { title: "Sessions", to: "/sessions" }, steps: task.stop.steps }}
          held={{ id, name, text, comments: [], ...taken }}
          notice={<Notice session={id} />}
          ending={(state) => <Ending session={id} state={state} noun={task.noun} />}
          onLost={() => void lease.refetch()}
        />
      )}
    </Loaded>
  );
}

function Notice({ session }: { session: string }) {
  const params = { path: { session } };
  const state = api.useQuery(
    "get",
    "/api/v1/sessions/{session}/state",
    { params },
    { refetchInterval: 3000, gcTime: 0 },
  );
  const resume = api.useMutation("post", "/api/v1/sessions/{session}/resume");
  return <RunNotice run={state.data?.run} onResume={() => resume.mutate({ params })} />;
}

function Ending({ session, state, noun }: { session: string; state: SessionState; noun: string }) {
  const accepted = state.history.filter(({ label }) => label === "GOOD");
  return (
    <section role="status" className={classes.item}>
      <Group justify="space-between" gap="sm">
        <Box>
          <Text fz="lg" fw={600}>
            Done: {count(accepted.length, noun)} accepted
          </Text>
          <Text size="sm" c="dimmed">
            {state.stop === "exhausted"
              ? "The model found nothing more."
              : "The task's stop rule is met."}
          </Text>
        </Box>
        <Group gap="xs">
          <Copy
            text={accepted
              .map(({ item, content }) => (content ? `${item}\t${content}` : item))
              .join("\n")}
          />
          <Button component={Link} to={`/audit/${session}`} variant="default">
            See the prompts
          </Button>
        </Group>
      </Group>
    </section>
  );
}
