import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { client, reply } from "@/api/client";
import { hasCode } from "@/api/failure";
import type { Action, Held, SessionState } from "./types";
import { inSession, useDelivery } from "./useDelivery";

const HEARTBEAT = 30_000;

const later = (one: SessionState, other: SessionState | undefined) =>
  other && other.position > one.position ? other : one;

/** The state of a session that this person holds. It keeps the lease, and waits for each item. */
export function useHeldSession(held: Held) {
  const [answered, setAnswered] = useState(held.state);
  const { sending, deliver } = useDelivery();

  const heartbeat = useQuery({
    queryKey: ["heartbeat", held.lease, answered.position],
    queryFn: ({ signal }) =>
      reply(
        client.POST("/api/v1/sessions/{session}/heartbeat", {
          params: { path: { session: held.id } },
          body: { lease: held.lease, waitSeconds: 10 },
          signal,
        }),
      ),
    initialData: answered,
    staleTime: isDue(answered) ? 0 : HEARTBEAT,
    refetchOnMount: isDue(answered) && "always",
    refetchInterval: ({ state }) =>
      !hasCode(state.error, "STALE") && (isDue(state.data ?? answered) ? 200 : HEARTBEAT),
    retry: false,
    gcTime: 0,
  });
  const state = later(later(answered, held.state), heartbeat.data);

  function act(
    action: Action,
    item: string,
    form?: { onSaved: () => void; onRefusal: (error: unknown) => void },
  ) {
    const onSaved = (next?: SessionState) => {
      setAnswered(later(state, next));
      form?.onSaved();
    };
    deliver(inSession(held, action, item), onSaved, (error) => {
      void heartbeat.refetch();
      const mendable = form !== undefined && hasCode(error, "BAD_INPUT");
      if (mendable) form.onRefusal(error);
      return mendable;
    });
  }
  return { state, sending, act, lost: hasCode(heartbeat.error, "STALE", "NOT_FOUND", "FORBIDDEN") };
}

/** Whether the model owes the next item. */
export const isDue = ({ pending, stop }: SessionState) => !pending && !stop;

/** The latest step that a person labeled. */
export const lastLabeled = ({ history }: SessionState) =>
  history.findLast(({ label }) => label !== "REPEATED");
