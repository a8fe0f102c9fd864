import type { Body, Reply } from "@/api/types";

export type Held = Pick<
  NonNullable<Reply<"takeWork">["session"]>,
  "id" | "lease" | "name" | "text" | "state" | "comments"
>;
export type Check = NonNullable<Reply<"takeWork">["check"]>;
export type SessionState = Reply<"actInSession">;
export type Step = SessionState["history"][number];
export type Task = Reply<"getSession">["task"];
export type Action = Omit<Body<"actInSession">, "key" | "lease">;
export type Verdict = "GOOD" | "BAD" | "SKIP";

/** What a desk shows around the work. */
export interface Setting {
  task: Task;
  parent: { title: string; to: string };
  guidelines?: string;
  /** Of a whole session, if that is how it ends. */
  steps?: number | null;
}
