import { Text } from "@mantine/core";
import { useState } from "react";
import { Aside } from "./Aside";
import { Desk } from "./Desk";
import { ItemCard } from "./ItemCard";
import type { Check, Setting, Verdict } from "./types";
import { useDelivery } from "./useDelivery";
import { Verdicts } from "./Verdicts";

interface Props {
  setting: Setting;
  campaign: string;
  check: Check;
  onDone: () => void;
}

/** One item that somebody else has labeled too. */
export function CheckDesk({ setting, campaign, check, onDone }: Props) {
  const { sending, deliver } = useDelivery();
  const [given, setGiven] = useState<Verdict>();
  const judge = (action: Verdict) => {
    const done = () => {
      setGiven(action);
      onDone();
      return false;
    };
    deliver(
      {
        action,
        item: check.item,
        request: { campaign, check: check.id, label: action === "SKIP" ? "SKIPPED" : action },
      },
      done,
      done,
    );
  };
  const aside = (
    <Aside title="A second opinion">
      <Text size="sm" c="dimmed">
        Judge this one item on its own. You do not see what others said, and your answer cannot be
        undone.
      </Text>
    </Aside>
  );
  return (
    <Desk
      setting={setting}
      name={check.name}
      document={{ text: check.text, current: check.span }}
      saving={!!sending}
      aside={aside}
    >
      <ItemCard
        noun={`${setting.task.noun}, for a second opinion`}
        shown={check}
        sending={sending ?? given}
      />
      <Verdicts onVerdict={!given && judge} />
    </Desk>
  );
}
