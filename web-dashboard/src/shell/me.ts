import { createContext, use } from "react";
import type { Reply } from "@/api/types";

export const MeContext = createContext<Reply<"getMe"> | null>(null);

/** The person who is signed in. */
export function useMe() {
  const me = use(MeContext);
  if (!me) throw new Error("This page must be inside the shell.");
  return me;
}
