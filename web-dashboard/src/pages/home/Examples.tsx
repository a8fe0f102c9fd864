import { Box, Group, Loader, Text, UnstyledButton } from "@mantine/core";
import { ArrowRight, FileText, Tags } from "lucide-react";
import { api, client, reply } from "@/api/client";
import type { Reply } from "@/api/types";
import { Loaded } from "@/ui/Loaded";
import { Refusal } from "@/ui/Refusal";
import { Section } from "@/ui/Section";
import { useStart } from "./useStart";

const ABOUT: Record<string, string> = {
  keywords: "You say good or bad, and the next suggestion takes that in",
  answers: "The model picks an answer in the text, and writes its question",
  summary: "Each sentence is checked, and points to what was said",
};

export function Examples() {
  const models = api.useQuery("get", "/api/v1/models/defaults").data;
  const downloads = models && !(models.sessions.downloaded && models.summaries.downloaded);
  return (
    <Section
      title="Try an example"
      about={
        downloads && "The first run of each kind downloads its model, which can take some minutes."
      }
      flush
    >
      <Loaded query={api.useQuery("get", "/api/v1/examples")}>
        {(examples) => examples.map((example) => <Example key={example.filename} {...example} />)}
      </Loaded>
    </Section>
  );
}

async function fetchExample(filename: string) {
  const params = { path: { filename } };
  const content = await reply(
    client.GET("/api/v1/examples/{filename}", { params, parseAs: "blob" }),
  );
  return new File([content], filename);
}

function Example({ filename, title, task }: Reply<"listExamples">[number]) {
  const start = useStart();
  const Icon = task ? Tags : FileText;
  return (
    <>
      <UnstyledButton
        className="row"
        disabled={start.isPending}
        onClick={() => start.mutate({ file: () => fetchExample(filename), task })}
      >
        <Group gap="sm" wrap="nowrap">
          <Icon color="var(--accent)" />
          <Box flex={1}>
            <Text size="sm" fw={550}>
              {title}
            </Text>
            <Text size="xs" c="dimmed">
              {ABOUT[task ?? "summary"]}
            </Text>
          </Box>
          {start.isPending ? (
            <Loader size="xs" />
          ) : (
            <ArrowRight color="var(--mantine-color-dimmed)" />
          )}
        </Group>
      </UnstyledButton>
      <Refusal error={start.error} />
    </>
  );
}
