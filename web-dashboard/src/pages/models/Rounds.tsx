import { Button } from "@mantine/core";
import { Sprout } from "lucide-react";
import { api } from "@/api/client";
import { inForm } from "@/api/queries";
import { count } from "@/lib/format";
import { LIVE, rightsOf, type CampaignPage } from "@/pages/campaign/useCampaign";
import { Empty } from "@/ui/Empty";
import { Loaded } from "@/ui/Loaded";
import { Refusal } from "@/ui/Refusal";
import { Section } from "@/ui/Section";
import { WorkerNotice } from "@/ui/WorkerNotice";
import { Round } from "./Round";

/** A campaign's tries at a better adapter. */
export function Rounds({ page: { campaign, role } }: { page: CampaignPage }) {
  const params = { path: { campaign: campaign.id } };
  const rounds = api.useQuery("get", "/api/v1/campaigns/{campaign}/rounds", { params }, LIVE);
  const retrain = api.useMutation("post", "/api/v1/campaigns/{campaign}/rounds", inForm);
  const training = rounds.data?.some(({ state }) => state === "TRAINING");
  const inUse = rounds.data?.find(({ state }) => state === "PROMOTED");
  const { manage } = rightsOf(role);
  const every = campaign.rules.retrainEvery;
  return (
    <>
      {training && <WorkerNotice needs={["MODEL", "TRAIN"]} />}
      <Refusal error={retrain.error} />
      <Section
        title="Rounds of training"
        about={`A new adapter is promoted only if it beats the current one on held-back documents.${every > 0 ? ` A round starts every ${count(every, "label")}.` : ""}`}
        actions={
          manage && (
            <Button
              size="xs"
              disabled={training}
              loading={retrain.isPending}
              onClick={() => retrain.mutate({ params })}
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
              all.map((round) => (
                <Round
                  key={round.number}
                  campaign={campaign.id}
                  round={round}
                  revocable={manage && !training && round === inUse}
                />
              ))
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
