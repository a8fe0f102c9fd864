import { Badge, Code, Group, SimpleGrid, Stack, Text } from "@mantine/core";
import { Check, Unplug } from "lucide-react";
import { api } from "@/api/client";
import type { Reply } from "@/api/types";
import { duration, number } from "@/lib/format";
import { Facts } from "@/ui/Facts";
import { Loaded } from "@/ui/Loaded";
import { Section } from "@/ui/Section";
import { When } from "@/ui/When";

const ROLES = {
  WORKFLOW: { title: "Workflow", about: "Decides each run's next step." },
  MODEL: { title: "Model", about: "Suggests items and writes summaries." },
  TRAIN: { title: "Train", about: "Trains adapters." },
};

export default function Workers() {
  return (
    <Loaded query={api.useQuery("get", "/api/v1/queues", {}, { refetchInterval: 3000 })}>
      {(queues) => (
        <SimpleGrid cols={{ base: 1, md: 3 }}>
          {queues.map((queue) => (
            <Queue key={queue.role} queue={queue} />
          ))}
        </SimpleGrid>
      )}
    </Loaded>
  );
}

function Queue({ queue }: { queue: Reply<"listQueues">[number] }) {
  const state = queue.served ? (
    <Badge color="teal" leftSection={<Check size={12} />}>
      Up
    </Badge>
  ) : (
    <Badge
      color={queue.role === "TRAIN" && queue.waiting === 0 ? "gray" : "yellow"}
      leftSection={<Unplug size={12} />}
    >
      No worker
    </Badge>
  );
  return (
    <Section {...ROLES[queue.role]} actions={state}>
      <Stack gap="sm">
        <Facts
          facts={{
            "Tasks waiting": number(queue.waiting),
            "Longest wait": queue.waiting > 0 ? duration(1000 * queue.oldestWaitSeconds) : null,
          }}
        />
        {queue.workers.map(({ identity, lastSeen }) => (
          <Group key={identity} justify="space-between" wrap="nowrap" fz="xs" c="dimmed">
            <Text inherit truncate title={identity}>
              {identity}
            </Text>
            <When at={lastSeen} />
          </Group>
        ))}
        {!queue.served && (
          <Text size="xs" c="dimmed">
            {queue.role === "TRAIN" ? (
              "The local stack starts one when it is needed."
            ) : (
              <>
                On the local stack, run <Code>winnow up</Code>.
              </>
            )}{" "}
            On your own servers, run <Code>winnow worker --role {queue.role.toLowerCase()}</Code>.
          </Text>
        )}
      </Stack>
    </Section>
  );
}
