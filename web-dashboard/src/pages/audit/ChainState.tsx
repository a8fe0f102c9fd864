import { Alert, Anchor, List } from "@mantine/core";
import { ShieldAlert, ShieldCheck } from "lucide-react";
import { Link } from "react-router";
import type { Reply } from "@/api/types";
import { count, shortId } from "@/lib/format";

type Verification = Reply<"verifyStream">;

export const matched = ({ events, prompts }: Verification) =>
  `${count(events, "event")} and ${count(prompts, "prompt")} match their hashes.`;

/** What a check of the hash chains found. */
export function ChainState({ found }: { found: Verification }) {
  if (found.intact) {
    return (
      <Alert role="status" color="teal" icon={<ShieldCheck />} py="xs" px="sm">
        <b>The chain is intact:</b> {matched(found)}
        {found.erasedStreams > 0 &&
          ` The text of ${count(found.erasedStreams, "run")} was erased, as the record says.`}
      </Alert>
    );
  }
  return (
    <Alert
      color="red"
      icon={<ShieldAlert />}
      title={`The record was altered in ${count(found.problemCount, "place")}`}
    >
      <List size="sm">
        {found.problems.map(({ stream, sequence, message }, index) => (
          <List.Item key={index}>
            {message}{" "}
            {stream && (
              <Anchor
                inherit
                underline="always"
                component={Link}
                to={`/audit/${stream}?event=${sequence ?? ""}`}
              >
                Open {shortId(stream)}
              </Anchor>
            )}
          </List.Item>
        ))}
      </List>
    </Alert>
  );
}
