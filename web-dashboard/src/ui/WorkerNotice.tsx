import { Alert, Code } from "@mantine/core";
import { Unplug } from "lucide-react";
import { api } from "@/api/client";
import type { Reply } from "@/api/types";

export type Needs = Reply<"listQueues">[number]["role"][];

/** For every page that waits for a worker: says so if none is up, and how to start one. */
export function WorkerNotice({ needs = ["MODEL"] }: { needs?: Needs }) {
  const queues = api.useQuery(
    "get",
    "/api/v1/queues",
    {},
    { refetchInterval: 5000, staleTime: 4000 },
  );
  const roles = (queues.data ?? [])
    .filter(({ role, served }) => !served && (role === "WORKFLOW" || needs.includes(role)))
    .map(({ role }) => role.toLowerCase());
  if (roles.length === 0) return null;
  return (
    <Alert color="yellow" icon={<Unplug />} title={`No ${roles.join(" or ")} worker is up`} p="sm">
      This goes on by itself once one is. Start it with{" "}
      {!roles.includes("train") && (
        <>
          <Code>winnow up</Code>, or on your own servers with{" "}
        </>
      )}
      <Code>winnow worker --role {roles.join(",")}</Code>.
    </Alert>
  );
}
