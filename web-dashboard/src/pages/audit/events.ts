import type { Reply } from "@/api/types";

export type TimelineEvent = Reply<"getTimeline">[number];

export type Trail = Reply<"getSessionTrail">;

/** What an event holds, which depends on its type. */
export const fieldsOf = ({ body }: TimelineEvent) => (body ?? {}) as Record<string, unknown>;
