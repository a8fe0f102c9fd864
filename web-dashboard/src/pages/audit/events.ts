import { client, reply } from "@/api/client";
import type { Reply } from "@/api/types";

export type TimelineEvent = Reply<"getTimeline">[number];

export type Trail = Reply<"getSessionTrail">;

export type Step = Trail["steps"][number];

/** What an event holds, which depends on its type. */
export const fieldsOf = ({ body }: TimelineEvent) => (body ?? {}) as Record<string, unknown>;

export async function readEvents(stream: string, after: number | undefined, limit: number) {
  const params = { path: { stream }, query: { after, limit } };
  const json = await reply(
    client.GET("/api/v1/audit/streams/{stream}/events", { params, parseAs: "text" }),
  );
  // A seed has 64 bits, which a JavaScript number would round.
  return JSON.parse(json, (_name, value: unknown, parsed?: { source?: string }) =>
    Number.isInteger(value) && !Number.isSafeInteger(value) ? (parsed?.source ?? value) : value,
  ) as TimelineEvent[];
}
