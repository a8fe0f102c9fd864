import { useQuery } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { client, reply } from "@/api/client";
import { queries } from "@/api/queries";
import { reportRefusal, saveLabels } from "@/outbox/labels";
import { useMe } from "@/shell/me";
import type { Held } from "./types";
import { inSession, useDelivery } from "./useDelivery";
import { lastLabeled } from "./useHeldSession";

const release = ({ id, lease }: Held, pass: boolean) =>
  client.POST("/api/v1/sessions/{session}/release", {
    params: { path: { session: id } },
    body: { lease, pass },
  });

/** A person's way through a campaign: forwards as work is handed out, and back by undoing. */
export function useWork(campaign: string) {
  const person = useMe().id;
  const queryKey = ["work", campaign];
  const wantsPassed = useRef(false);
  const [finished, setFinished] = useState<Held[]>([]);
  const { deliver } = useDelivery();

  const work = useQuery({
    queryKey,
    queryFn: async ({ client: cache }) => {
      await saveLabels(person);
      // The first answer comes at once, so that the page can say what it waits for.
      const body = {
        waitSeconds: cache.getQueryData(queryKey) ? 2 : 0,
        passed: wantsPassed.current,
      };
      wantsPassed.current = false;
      return reply(
        client.POST("/api/v1/campaigns/{campaign}/work", { params: { path: { campaign } }, body }),
      );
    },
    refetchInterval: ({ state }) =>
      state.data?.nothing === "PREPARING" ? 100 : (!!state.data?.nothing || !!state.error) && 4000,
    staleTime: "static",
    gcTime: 0,
  });
  const { refetch } = work;
  const held = work.data?.session;
  const next = () => void refetch();

  // If the server does not hear of it, the lease runs out by itself.
  const leave = useEffectEvent(
    () =>
      void saveLabels(person)
        .then(() => held && release(held, false))
        .catch(() => undefined),
  );
  useEffect(() => () => leave(), []);

  const previous = finished.at(-1);
  const step = previous && lastLabeled(previous.state);
  const back =
    !!step &&
    (() =>
      deliver(
        inSession(previous, { action: "UNDO", step: step.step }, step.item),
        (state) => {
          setFinished(finished.slice(0, -1));
          void queries.cancelQueries({ queryKey });
          queries.setQueryData(queryKey, { session: { ...previous, state } });
        },
        () => {
          setFinished([]);
          return false;
        },
      ));

  return {
    work,
    next,
    back,
    finish: (session: Held) => {
      setFinished([...finished.filter(({ id }) => id !== session.id), session]);
      next();
    },
    /** An undo must not reach past a check, to a label that the person no longer has in mind. */
    finishCheck: () => {
      setFinished([]);
      next();
    },
    pass: (session: Held) =>
      void saveLabels(person)
        .then(() => release(session, true))
        .catch((error: unknown) => reportRefusal({ title: `Passing “${session.name}”` }, error))
        .then(next),
    takePassed: () => {
      wantsPassed.current = true;
      next();
    },
  };
}
