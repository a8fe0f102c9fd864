import { Button } from "@mantine/core";
import { Archive, CircleCheck, Flag, Hourglass, Pause, Users } from "lucide-react";
import { Link } from "react-router";
import { useKeys } from "@/lib/useKeys";
import { Empty } from "@/ui/Empty";
import { KeyButton } from "@/ui/KeyButton";
import { Page } from "@/ui/Page";
import { WorkerNotice } from "@/ui/WorkerNotice";
import { Slow } from "./Slow";
import type { Setting } from "./types";

const REASONS = {
  PREPARING: {
    icon: Hourglass,
    title: "Getting a document ready",
    text: "The model is making its first suggestion.",
  },
  WITH_OTHERS: {
    icon: Users,
    title: "The rest is with others",
    text: "What is left is held by others, needs their opinion, or was passed by you. This page goes on if any comes back.",
  },
  NOTHING_LEFT: {
    icon: CircleCheck,
    title: "Nothing is left",
    text: "No document waits for a label.",
  },
  TARGET_REACHED: {
    icon: Flag,
    title: "The target is reached",
    text: "The campaign has all the accepted items that it asked for.",
  },
  PAUSED: {
    icon: Pause,
    title: "The campaign is paused",
    text: "This page goes on once an admin resumes it.",
  },
  CLOSED: {
    icon: Archive,
    title: "The campaign is closed",
    text: "It can still be reviewed and exported.",
  },
};

interface Props {
  reason: keyof typeof REASONS;
  parent: Setting["parent"];
  onBack: false | (() => void);
  onPassed: () => void;
}

export function NoWork({ reason, parent, onBack, onPassed }: Props) {
  useKeys({ u: onBack });
  const { text, ...heading } = REASONS[reason];
  const actions = (
    <>
      {onBack && (
        <KeyButton shortcut="U" onClick={onBack}>
          Undo the last label
        </KeyButton>
      )}
      {reason === "WITH_OTHERS" && (
        <Button variant="default" onClick={onPassed}>
          Take one that I passed
        </Button>
      )}
      {reason !== "PREPARING" && (
        <Button component={Link} to={parent.to}>
          Back to the campaign
        </Button>
      )}
    </>
  );
  return (
    <Page title="Label" parent={parent}>
      {reason === "PREPARING" && (
        <Slow>
          <WorkerNotice />
        </Slow>
      )}
      <div role="status">
        <Empty {...heading} actions={actions}>
          {text}
        </Empty>
      </div>
    </Page>
  );
}
