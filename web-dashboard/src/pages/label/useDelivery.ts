import { useRef, useState } from "react";
import { labels, reportRefusal, type LabelRequest } from "@/outbox/labels";
import { useMe } from "@/shell/me";
import type { Action, Held, SessionState } from "./types";

const TITLES = {
  GOOD: "Good for",
  BAD: "Bad for",
  SKIP: "Skipping",
  ADD: "Adding",
  UNDO: "The undo of",
};

export interface Deed {
  action: Action["action"];
  item: string;
  request: LabelRequest;
}

export function inSession({ id, lease }: Held, action: Action, item: string): Deed {
  return {
    action: action.action,
    item,
    request: { session: id, body: { ...action, lease, key: crypto.randomUUID() } },
  };
}

/** Sends one deed at a time. A second key press before the answer does nothing. */
export function useDelivery() {
  const person = useMe().id;
  const [sending, setSending] = useState<Deed["action"]>();
  const busy = useRef(false);

  /** @param onRefusal gives true if it has told the person itself */
  function deliver(
    { action, item, request }: Deed,
    onSaved: (state?: SessionState) => unknown,
    onRefusal?: (error: unknown) => boolean,
  ) {
    if (busy.current) return;
    busy.current = true;
    setSending(action);
    const parcel = {
      id: crypto.randomUUID(),
      person,
      title: `${TITLES[action]} “${item}”`,
      request,
    };
    const done = () => {
      busy.current = false;
      setSending(undefined);
    };
    labels.deliver(parcel).then(
      (state) => {
        onSaved(state);
        done();
      },
      (error: unknown) => {
        if (!onRefusal?.(error)) reportRefusal(parcel, error);
        done();
      },
    );
  }
  return { sending, deliver };
}
