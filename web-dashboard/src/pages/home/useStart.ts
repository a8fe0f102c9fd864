import { useMutation } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import { client, reply, upload } from "@/api/client";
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
  const [list, started] = task
    ? [
        "/sessions",
        await reply(
          client.POST("/api/v1/session-files", {
            params: { query: { filename, task } },
            ...upload(file),
          }),
        ),
      ]
    : [
        "/summaries",
        await reply(
          client.POST("/api/v1/summaries", {
            params: { query: { filename, ...options } },
            ...upload(file),
          }),
        ),
      ];
  return started.length === 1 ? `${list}/${started[0]?.id ?? ""}` : list;
}

/** Starts a session or a summary, and goes to it. */
export function useStart() {
  const navigate = useNavigate();
  return useMutation({ ...inForm, mutationFn: start, onSuccess: (page) => navigate(page) });
}
