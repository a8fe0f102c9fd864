import { Badge } from "@mantine/core";
import { words } from "@/lib/format";
import type { Campaign } from "./useCampaign";

const COLORS = { RUNNING: "teal", PAUSED: "yellow", CLOSED: "gray" };

export function StateBadge({ state }: { state: Campaign["state"] }) {
  return <Badge color={COLORS[state]}>{words(state)}</Badge>;
}
