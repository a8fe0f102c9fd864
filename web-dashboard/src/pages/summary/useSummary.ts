import { createContext, use } from "react";
import type { Body, Reply } from "@/api/types";

export type SummaryView = Reply<"getSummary">;
export type Summary = SummaryView["summary"];
export type TreeNode = SummaryView["tree"][number];
export type Review = Body<"reviewSummary">["review"];

interface Shown extends SummaryView {
  /** While a change is under way, and for an earlier version. */
  locked: boolean;
  review: (review: Review, onDone?: () => void) => void;
}

export const SummaryContext = createContext<Shown | null>(null);

export function useSummary() {
  const shown = use(SummaryContext);
  if (!shown) throw new Error("This view must be inside a summary's page.");
  return shown;
}
