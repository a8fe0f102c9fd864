import type { Problem } from "./types";

/** A request that the server refused, or that never reached it. */
export class Failure extends Error {
  constructor(
    readonly code: Problem["code"] | "OFFLINE",
    message: string,
  ) {
    super(message);
  }
}

export const offline = () =>
  new Failure(
    "OFFLINE",
    "Winnow's server is not answering. Check the network, or run `winnow up`.",
  );

export function hasCode(error: unknown, ...codes: Failure["code"][]): boolean {
  return error instanceof Failure && codes.includes(error.code);
}

/** Whether the same request may succeed later. */
export const isPassing = (error: unknown) =>
  hasCode(error, "OFFLINE", "UNAVAILABLE", "TOO_MANY", "FAILED");

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : "Something failed.";
