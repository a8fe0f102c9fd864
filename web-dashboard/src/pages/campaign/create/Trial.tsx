import { Box, Button, Stack, Text } from "@mantine/core";
import { api } from "@/api/client";
import { inForm } from "@/api/queries";
import type { Reply } from "@/api/types";
import { LoneSession } from "@/pages/label/LoneSession";
import { Refusal } from "@/ui/Refusal";
import { Section } from "@/ui/Section";
import type { TaskChoice } from "./TaskFields";

interface Props {
  document: Reply<"previewImport">["first"][number] | undefined;
  choice: TaskChoice;
}

/** A real session on the first document, which is the person's own and no part of the campaign. */
export function Trial({ document, choice }: Props) {
  const trial = api.useMutation("post", "/api/v1/sessions", inForm);
  const start =
    document &&
    (() =>
      trial.mutate({
        body: { text: document.excerpt, name: `Trial on ${document.id}`, options: choice },
      }));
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
            {document
              ? "See what the model suggests for the first document, before the team starts."
              : "Choose a file first."}
          </Text>
          <Refusal error={trial.error} />
        </Stack>
      )}
    </Section>
  );
}
