import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Runs the launcher on the tests' own stack, and gives what it printed. */
export async function winnow(...words: string[]): Promise<string> {
  return (await promisify(execFile)(`${root}winnow`, words)).stdout.trim();
}

export async function status() {
  return JSON.parse(await winnow("status", "--json")) as {
    dashboard: string;
    pids: { server: number };
  };
}
