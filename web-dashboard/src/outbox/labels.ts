import { notifications } from "@mantine/notifications";
import { client, reply } from "@/api/client";
import { hasCode, messageOf } from "@/api/failure";
import { noticeSignOut } from "@/api/queries";
import type { Body, Label, Reply } from "@/api/types";
import { Outbox } from "./Outbox";

export type LabelRequest =
  | { session: string; body: Body<"actInSession"> }
  | { campaign: string; check: string; label: Label };

const PATIENCE = 15_000;

async function send(request: LabelRequest): Promise<Reply<"actInSession"> | undefined> {
  const signal = AbortSignal.timeout(PATIENCE);
  if ("session" in request) {
    const { session, body } = request;
    return reply(
      client.POST("/api/v1/sessions/{session}/actions", {
        params: { path: { session } },
        body,
        signal,
      }),
    );
  }
  const { label, ...path } = request;
  await client.POST("/api/v1/campaigns/{campaign}/checks/{check}", {
    params: { path },
    body: { label },
    signal,
  });
  return undefined;
}

export const labels = new Outbox(localStorage, send);

/** Tells of a label that the server would not take. The notice stays until it is closed. */
export function reportRefusal({ title }: { title: string }, error: unknown) {
  noticeSignOut(error);
  if (hasCode(error, "NOT_SIGNED_IN")) return;
  notifications.show({
    color: "red",
    autoClose: false,
    title: `Not saved: ${title}`,
    message: messageOf(error),
    closeButtonProps: { "aria-label": "Close" },
  });
}

/** Wait for this before taking or ending a lease, which would make unsaved labels stale. */
export const saveLabels = (person: string) => labels.drain(person, reportRefusal);
