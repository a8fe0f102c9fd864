import { useInterval } from "@mantine/hooks";
import { useCampaignQuery, type Campaign } from "@/pages/campaign/useCampaign";
import { Loaded } from "@/ui/Loaded";
import { WorkerNotice } from "@/ui/WorkerNotice";
import { CheckDesk } from "./CheckDesk";
import { NoWork } from "./NoWork";
import { SessionDesk } from "./SessionDesk";
import { useWork } from "./useWork";

export default function CampaignLabelPage() {
  return (
    <Loaded query={useCampaignQuery()}>
      {({ campaign }) => <Work key={campaign.id} campaign={campaign} />}
    </Loaded>
  );
}

function Work({ campaign: { id, name, task, steps, guidelines } }: { campaign: Campaign }) {
  const { work, next, back, finish, finishCheck, pass, takePassed } = useWork(id);
  const setting = {
    task,
    steps,
    guidelines: guidelines?.text,
    parent: { title: name, to: `/campaigns/${id}` },
  };
  return (
    <Loaded query={work}>
      {({ session, check, nothing }) => {
        if (check)
          return (
            <CheckDesk
              key={check.id}
              setting={setting}
              campaign={id}
              check={check}
              onDone={finishCheck}
            />
          );
        if (!session)
          return (
            <NoWork
              reason={nothing ?? "PREPARING"}
              parent={setting.parent}
              onBack={back}
              onPassed={takePassed}
            />
          );
        return (
          <SessionDesk
            key={session.lease}
            setting={setting}
            held={session}
            notice={<Waiting onAsk={next} />}
            onEnd={(state) => finish({ ...session, state })}
            onBack={back}
            onPass={() => pass(session)}
            onLost={next}
          />
        );
      }}
    </Loaded>
  );
}

/** Asking for work again resumes a session that has stopped, and moves on from one that has failed. */
function Waiting({ onAsk }: { onAsk: () => void }) {
  useInterval(onAsk, 5000, { autoInvoke: true });
  return <WorkerNotice />;
}
