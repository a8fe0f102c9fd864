import { Box, Button, Stack, Text } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { client, reply, upload } from "@/api/client";
import { inForm } from "@/api/queries";
import { LoneSession } from "@/pages/label/LoneSession";
import { Refusal } from "@/ui/Refusal";
import { Section } from "@/ui/Section";
import type { Chosen } from "../useImport";
import type { TaskChoice } from "./TaskFields";

async function open({ file, textColumn }: Chosen, choice: TaskChoice) {
  const query = { filename: file.name, textColumn, firstOnly: true, ...choice };
  const [first] = await reply(
    client.POST("/api/v1/session-files", { params: { query }, ...upload(file) }),
  );
  return reply(
    client.GET("/api/v1/sessions/{session}", { params: { path: { session: first?.id ?? "" } } }),
  );
}

/** A real session on the first document, which is the person's own and no part of the campaign. */
export function Trial({ chosen, choice }: { chosen: Chosen | undefined; choice: TaskChoice }) {
  const trial = useMutation({ ...inForm, mutationFn: (file: Chosen) => open(file, choice) });
  const start = chosen && (() => trial.mutate(chosen));
  return (
    <Section
      title="3. Trial"
      about="Labels given here do not count for the campaign."
      actions={
        !trial.data && (
          <Button
            size="xs"
            variant="default"
            disabled={!start}
            loading={trial.isPending}
            onClick={start}
          >
            Try it
          </Button>
        )
      }
      flush
    >
      {trial.data ? (
        <Box style={{ "--desk": "min(34rem, 85dvh)" }}>
          <LoneSession page={trial.data} />
        </Box>
      ) : (
        <Stack p="md" gap="sm">
          <Text size="sm" c="dimmed">
            {chosen
              ? "See what the model suggests for the first document, before the team starts."
              : "Choose a file first."}
          </Text>
          <Refusal error={trial.error} />
        </Stack>
      )}
    </Section>
  );
}
