import createClient from "openapi-fetch";
import createHooks from "openapi-react-query";
import { Failure, offline } from "./failure";
import type { paths, Problem } from "./types";

/** Throws a {@link Failure} unless the request succeeds. */
export const client = createClient<paths>();

client.use({
  async onResponse({ response }) {
    if (!response.ok) {
      // A proxy in front of a stopped server answers with a page of its own.
      const problem = (await response.json().catch(() => null)) as Problem | null;
      throw problem?.code ? new Failure(problem.code, problem.message) : offline();
    }
  },
  onError: offline,
});

export const api = createHooks(client);

/** The body of a reply. */
export async function reply<T>(request: Promise<{ data?: T }>): Promise<T> {
  return (await request).data as T;
}

/** Sends a file as a request's whole body. */
export function upload(file: File) {
  return {
    body: "",
    bodySerializer: () => file,
    headers: { "Content-Type": "application/octet-stream" },
  };
}
