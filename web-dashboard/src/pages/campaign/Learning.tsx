import { Anchor, Badge, Button, Group, Stack, Text } from "@mantine/core";
import { Sprout } from "lucide-react";
import { Link } from "react-router";
import { api } from "@/api/client";
import { inForm } from "@/api/queries";
import type { Reply } from "@/api/types";
import { count, decimal, pValue, shortId, words } from "@/lib/format";
import { Confirm } from "@/ui/Confirm";
import { Empty } from "@/ui/Empty";
import { Facts } from "@/ui/Facts";
import { estimate } from "@/ui/Interval";
import { Loaded } from "@/ui/Loaded";
import { Refusal } from "@/ui/Refusal";
import { Section } from "@/ui/Section";
import { When } from "@/ui/When";
import { WorkerNotice } from "@/ui/WorkerNotice";
import { LIVE, useCampaign } from "./useCampaign";

const COLORS = {
  TRAINING: "iris",
  PROMOTED: "teal",
  NOT_BETTER: "gray",
  ROLLED_BACK: "yellow",
  FAILED: "red",
};

export default function Learning() {
  const { campaign, may, path } = useCampaign();
  const rounds = api.useQuery(
    "get",
    "/api/v1/campaigns/{campaign}/rounds",
    { params: { path } },
    LIVE,
  );
  const retrain = api.useMutation("post", "/api/v1/campaigns/{campaign}/rounds", inForm);
  const training = rounds.data?.some(({ state }) => state === "TRAINING");
  const every = campaign.rules.retrainEvery;
  return (
    <>
      {training && <WorkerNotice needs="TRAIN" />}
      <Refusal error={retrain.error} />
      <Section
        title="Rounds of training"
        about={`A new adapter is promoted only if it beats the current one on held-back documents.${every > 0 ? ` A round starts every ${count(every, "label")}.` : ""}`}
        actions={
          may.manage && (
            <Button
              size="xs"
              disabled={training}
              loading={retrain.isPending}
              onClick={() => retrain.mutate({ params: { path } })}
            >
              Train, and promote if better
            </Button>
          )
        }
        flush
      >
        <Loaded query={rounds}>
          {(all) =>
            all.length > 0 ? (
              all.map((round) => <Round key={round.number} round={round} />)
            ) : (
              <Empty icon={Sprout} title="It has not trained yet">
                A round teaches the model what this team accepts.
              </Empty>
            )
          }
        </Loaded>
      </Section>
    </>
  );
}

function Round({
  round: { number, state, startedAt, labels, training, candidate, trial, error },
}: {
  round: Reply<"listRounds">[number];
}) {
  const { campaign, may, path } = useCampaign();
  const rollBack = api.useMutation("post", "/api/v1/campaigns/{campaign}/rounds/{round}/rollback");
  return (
    <Stack className="row" display="flex" gap="xs">
      <Group gap="xs">
        <Text size="sm" fw={600}>
          Round {number}
        </Text>
        <Badge color={COLORS[state]}>{words(state)}</Badge>
        <Text size="xs" c="dimmed" me="auto">
          on {count(labels, "label")}, <When at={startedAt} />
        </Text>
        {training && (
          <Anchor component={Link} to={`/models/trainings/${training}`} size="sm">
            Training curve
          </Anchor>
        )}
        {may.manage && state === "PROMOTED" && candidate === campaign.adapter && (
          <Confirm
            size="xs"
            action="Roll back"
            question="Take this promotion back?"
            onConfirm={() =>
              rollBack.mutate({ params: { path: { ...path, round: String(number) } } })
            }
          >
            New sessions get the adapter from before it. Running ones keep theirs.
          </Confirm>
        )}
      </Group>
      {error && (
        <Text size="sm" c="var(--bad)">
          {error}
        </Text>
      )}
      {trial && (
        <Facts
          facts={{
            Adapter: candidate && shortId(candidate),
            "Held back": count(trial.documents, "document"),
            "Score before and after": `${decimal(trial.baseline, 3)} → ${decimal(trial.candidate, 3)}`,
            "Gain, 95% interval": estimate(trial.gain),
            p: pValue(trial.p),
          }}
        />
      )}
    </Stack>
  );
}
