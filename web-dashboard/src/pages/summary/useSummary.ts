import { createContext, use } from "react";
import { api } from "@/api/client";
import type { Body, Reply } from "@/api/types";

type SummaryView = Reply<"getSummary">;
export type Summary = SummaryView["summary"];
export type TreeNode = SummaryView["tree"][number];
export type Review = Body<"reviewSummary">["review"];

interface Shown extends SummaryView {
  /** While a change is under way, and for an earlier version. */
  locked: boolean;
  review: (review: Review, onDone?: () => void) => void;
}

export const progressOf = (summary: string) =>
  api.queryOptions("get", "/api/v1/summaries/{summary}/progress", {
    params: { path: { summary } },
  });

export const SummaryContext = createContext<Shown | null>(null);

export function useSummary() {
  const shown = use(SummaryContext);
  if (!shown) throw new Error("This view must be inside a summary's page.");
  return shown;
}
