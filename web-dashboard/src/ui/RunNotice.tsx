import { Alert, Button, Group } from "@mantine/core";
import { CircleAlert, Pause } from "lucide-react";
import type { Reply } from "@/api/types";
import { Message } from "./Message";
import { WorkerNotice, type Needs } from "./WorkerNotice";

interface Props {
  run: Reply<"getSessionState">["run"];
  needs?: Needs;
  onResume: () => void;
}

/** Why an unfinished run makes no progress, if there is a reason. */
export function RunNotice({ run, needs, onResume }: Props) {
  if (!run || run.status === "RUNNING") return <WorkerNotice needs={needs} />;
  const failed = run.status === "FAILED";
  return (
    <Alert
      color={failed ? "red" : "gray"}
      icon={failed ? <CircleAlert /> : <Pause />}
      title={failed ? "This run failed" : "This run is paused"}
      p="sm"
    >
      <Group justify="space-between" gap="xs">
        <span>
          <Message>{run.failure ?? "It goes on from its last recorded step."}</Message>
        </span>
        <Button size="xs" variant="default" onClick={onResume}>
          Resume
        </Button>
      </Group>
    </Alert>
  );
}
