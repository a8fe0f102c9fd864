import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { winnow } from "./stack";

/** Starts a stack in an empty home. The tests inherit the variables that are set here. */
export default async function start() {
  const home = await mkdtemp(join(tmpdir(), "winnow-dashboard-"));
  process.env.WINNOW_HOME = home;
  delete process.env.WINNOW_DATABASE_URL;
  delete process.env.WINNOW_TEMPORAL_ADDRESS;
  const stop = async () => {
    await winnow("down");
    await rm(home, { recursive: true });
  };
  try {
    const link = new URL(/http\S+\/join#\S+/.exec(await winnow("up"))?.[0] ?? "");
    process.env.FIRST_LINK = link.href;
    process.env.DASHBOARD = link.origin;
  } catch (error) {
    await stop();
    throw error;
  }
  return stop;
}
