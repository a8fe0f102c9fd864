import { Badge, Button, Group, Stack, Text } from "@mantine/core";
import { Link } from "react-router";
import { api } from "@/api/client";
import type { Reply } from "@/api/types";
import { count, decimal, pValue, shortId, words } from "@/lib/format";
import { Confirm } from "@/ui/Confirm";
import { Facts } from "@/ui/Facts";
import { Interval } from "@/ui/Interval";
import { Message } from "@/ui/Message";
import { When } from "@/ui/When";

const COLORS = {
  TRAINING: "iris",
  PROMOTED: "teal",
  NOT_BETTER: "gray",
  ROLLED_BACK: "yellow",
  FAILED: "red",
};

interface Props {
  campaign: string;
  round: Reply<"listRounds">[number];
  revocable: boolean;
}

export function Round({ campaign, round, revocable }: Props) {
  const { number, state, startedAt, labels, training, candidate, trial, error } = round;
  const rollBack = api.useMutation("post", "/api/v1/campaigns/{campaign}/rounds/{round}/rollback");
  return (
    <Stack className="row" display="flex" gap="sm" py="sm">
      <Group gap="xs">
        <Text size="sm" fw={600}>
          Round {number}
        </Text>
        <Badge color={COLORS[state]}>{words(state)}</Badge>
        <Text size="xs" c="dimmed" me="auto">
          on {count(labels, "label")}, <When at={startedAt} />
        </Text>
        {training && (
          <Button component={Link} to={`/models/trainings/${training}`} size="xs" variant="default">
            Training curve
          </Button>
        )}
        {revocable && (
          <Confirm
            size="xs"
            action="Roll back"
            question="Take this promotion back?"
            onConfirm={() =>
              rollBack.mutate({ params: { path: { campaign, round: String(number) } } })
            }
          >
            New sessions get the adapter from before it. Running ones keep theirs.
          </Confirm>
        )}
      </Group>
      {error && (
        <Text size="sm" c="var(--bad)">
          <Message>{error}</Message>
        </Text>
      )}
      {trial && (
        <>
          <Facts
            facts={{
              Adapter: candidate && shortId(candidate),
              "Held back": count(trial.documents, "document"),
              "Pairs ranked right": `${decimal(trial.baseline)} → ${decimal(trial.candidate)}`,
              Gain: decimal(trial.gain.value, 3),
              "Wilcoxon's p": pValue(trial.p),
            }}
          />
          <div>
            <Text size="xs" c="dimmed">
              The gain's 95% interval, which must lie above zero
            </Text>
            <Interval
              {...trial.gain}
              least={Math.min(-0.1, trial.gain.low)}
              most={Math.max(0.1, trial.gain.high)}
            />
          </div>
        </>
      )}
    </Stack>
  );
}
