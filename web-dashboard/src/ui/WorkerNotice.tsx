import { Alert, Code } from "@mantine/core";
import { Unplug } from "lucide-react";
import { api } from "@/api/client";

/** For every page that waits for a worker: says so if none is up, and how to start one. */
export function WorkerNotice({ needs = "MODEL" }: { needs?: "MODEL" | "TRAIN" }) {
  const queues = api.useQuery(
    "get",
    "/api/v1/queues",
    {},
    { refetchInterval: 5000, staleTime: 4000 },
  );
  const idle = queues.data?.filter(
    ({ role, served }) => !served && (role === needs || role === "WORKFLOW"),
  );
  if (!idle?.length) return null;
  const roles = idle.map(({ role }) => role.toLowerCase());
  return (
    <Alert color="yellow" icon={<Unplug />} title={`No ${roles.join(" or ")} worker is up`} p="sm">
      This goes on by itself once one is. Start it with{" "}
      {needs === "MODEL" && (
        <>
          <Code>winnow up</Code>, or on your own servers with{" "}
        </>
      )}
      <Code>winnow worker --role {roles.join(",")}</Code>.
    </Alert>
  );
}
