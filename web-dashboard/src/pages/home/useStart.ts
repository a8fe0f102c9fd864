import { useMutation } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import { client, upload } from "@/api/client";
import { inForm } from "@/api/queries";
import type { Query } from "@/api/types";

export type SummaryOptions = Omit<Query<"uploadSummaries">, "filename">;

/** With a task it is a text to label, and without one a transcript to summarize. */
interface Job {
  file: File | (() => Promise<File>);
  task?: string | null;
  options?: SummaryOptions;
}

async function start({ file: given, task, options }: Job): Promise<string> {
  const file = given instanceof File ? given : await given();
  const filename = file.name;
  if (task) {
    const params = { query: { filename, task } };
    return pageOf(
      "/sessions",
      await client.POST("/api/v1/session-files", { params, ...upload(file) }),
    );
  }
  const params = { query: { filename, ...options } };
  return pageOf("/summaries", await client.POST("/api/v1/summaries", { params, ...upload(file) }));
}

/** A file can hold several texts, which the list then shows. */
function pageOf(list: string, { data: [first, second] = [] }: { data?: { id: string }[] }) {
  return first && !second ? `${list}/${first.id}` : list;
}

/** Starts a session or a summary, and goes to it. */
export function useStart() {
  const navigate = useNavigate();
  return useMutation({ ...inForm, mutationFn: start, onSuccess: (page) => navigate(page) });
}
