import { Box, Checkbox, NumberInput, SimpleGrid, Stack, Text, TextInput } from "@mantine/core";
import { useSetState } from "@mantine/hooks";
import { api } from "@/api/client";
import { optional } from "@/lib/form";
import { FileDrop } from "@/ui/FileDrop";
import { Refusal } from "@/ui/Refusal";
import { Section } from "@/ui/Section";
import { useStart, type SummaryOptions } from "./useStart";

export function TranscriptDrop() {
  const start = useStart();
  const [options, choose] = useSetState<SummaryOptions>({});
  const defaults = api.useQuery("get", "/api/v1/models/defaults");
  return (
    <Section title="Summarize a meeting">
      <Stack gap="sm">
        <FileDrop
          title="Drop a transcript, or choose one"
          about="WebVTT, SRT, Whisper, Teams, Zoom or plain text"
          loading={start.isPending}
          onFile={(file) => start.mutate({ file, options })}
        />
        <Box component="details">
          <Text component="summary" size="sm" c="dimmed" py={8} style={{ cursor: "pointer" }}>
            Options, to set before you drop it
          </Text>
          <SimpleGrid cols={2} spacing="xs" my="xs">
            <TextInput
              label="Only this topic"
              dir="auto"
              onChange={(event) => choose({ query: optional(event.target.value) })}
            />
            <NumberInput
              label="Words"
              placeholder="By its length"
              allowDecimal={false}
              hideControls
              onChange={(words) => choose({ words: typeof words === "number" ? words : undefined })}
            />
            <TextInput
              label="Model"
              placeholder={defaults.data?.summaries.id}
              onChange={(event) => choose({ model: optional(event.target.value) })}
            />
            <TextInput
              label="Language"
              placeholder="Found from the text"
              onChange={(event) => choose({ language: optional(event.target.value) })}
            />
          </SimpleGrid>
          <Checkbox
            label="Minutes, with decisions and action items"
            onChange={(event) => choose({ minutes: event.target.checked })}
          />
        </Box>
        <Refusal error={start.error} />
      </Stack>
    </Section>
  );
}
