import { Box, Group, Loader, Stack, Text } from "@mantine/core";
import { Circle, CircleCheck } from "lucide-react";
import { api } from "@/api/client";
import type { Reply } from "@/api/types";
import { count } from "@/lib/format";
import { Meter } from "@/ui/Meter";
import { RunNotice } from "@/ui/RunNotice";
import { Section } from "@/ui/Section";

const STAGES = [
  { stage: "SEGMENTING", title: "Cutting the meeting into segments" },
  { stage: "DRAFTING", title: "Writing and scoring candidates" },
  { stage: "REFINING", title: "Searching, refining, and checking each sentence" },
];

export function Stages({
  progress: { id, stage, segments, drafted, run },
}: {
  progress: Reply<"getSummaryProgress">;
}) {
  const resume = api.useMutation("post", "/api/v1/summaries/{summary}/resume");
  const current = STAGES.findIndex((each) => each.stage === stage);
  return (
    <>
      <RunNotice run={run} onResume={() => resume.mutate({ params: { path: { summary: id } } })} />
      <Section
        title="Being written"
        about="You can leave this page. The work goes on, and outlasts a restart."
      >
        <Stack role="status" maw={560}>
          {STAGES.map(({ title }, index) => (
            <Group
              key={title}
              wrap="nowrap"
              align="flex-start"
              gap="sm"
              aria-current={index === current && "step"}
            >
              <Box mt={2} lh={0}>
                {index < current ? (
                  <CircleCheck color="var(--good)" aria-label="Done" />
                ) : index === current ? (
                  <Loader size={16} />
                ) : (
                  <Circle color="var(--mantine-color-dimmed)" />
                )}
              </Box>
              <Box flex={1}>
                <Text
                  size="sm"
                  fw={index === current ? 600 : undefined}
                  c={index > current ? "dimmed" : undefined}
                >
                  {title}
                </Text>
                {index === 1 && segments > 0 && (
                  <>
                    <Meter label="Segments done" part={drafted} whole={segments} my={6} />
                    <Text size="xs" c="dimmed">
                      {drafted} of {count(segments, "segment")}
                    </Text>
                  </>
                )}
              </Box>
            </Group>
          ))}
        </Stack>
      </Section>
    </>
  );
}
