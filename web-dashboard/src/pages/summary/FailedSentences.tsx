import { Box, Text } from "@mantine/core";
import { count } from "@/lib/format";
import type { Summary } from "./useSummary";

const FAULTS = {
  NOT_A_REPORT: "It reports nothing",
  NAME: "The meeting lacks a name in it",
  NUMBER: "The meeting does not give this number",
  SPEAKER: "Somebody else said it",
  UNSUPPORTED: "The meeting does not say this",
};

/** What the model wrote and the check kept out. */
export function FailedSentences({ failed }: { failed: Summary["failed"] }) {
  if (failed.length === 0) return null;
  return (
    <Box component="details" px="md" py="sm">
      <Text component="summary" size="sm" c="dimmed" style={{ cursor: "pointer" }}>
        {count(failed.length, "sentence")} failed the check
      </Text>
      {failed.map(({ text, fault, rewrite }, index) => (
        <Box key={index} mt="sm">
          <Text size="sm" c="dimmed" className="prose">
            <del>{text}</del>
          </Text>
          <Text size="xs">
            {FAULTS[fault ?? "UNSUPPORTED"]}, so it was{" "}
            {rewrite ? (
              <>
                rewritten: <bdi>{rewrite}</bdi>
              </>
            ) : (
              "left out."
            )}
          </Text>
        </Box>
      ))}
    </Box>
  );
}
