import { Button, Group, Stack, Text, Textarea } from "@mantine/core";
import { notifications } from "@mantine/notifications";
import { api } from "@/api/client";
import { submitting } from "@/lib/form";
import { Confirm } from "@/ui/Confirm";
import { Section } from "@/ui/Section";
import { readRules, RuleFields } from "./RuleFields";
import { useCampaign, type Campaign } from "./useCampaign";

const saved = { onSuccess: () => notifications.show({ message: "Saved." }) };

export default function Settings() {
  const { campaign, may, path } = useCampaign();
  const params = { path };
  const guidelines = api.useMutation("put", "/api/v1/campaigns/{campaign}/guidelines", saved);
  const rules = api.useMutation("put", "/api/v1/campaigns/{campaign}/rules", saved);
  const state = api.useMutation("put", "/api/v1/campaigns/{campaign}/state");
  const become = (wanted: Campaign["state"]) => () =>
    state.mutate({ params, body: { state: wanted } });
  const paused = campaign.state === "PAUSED";
  return (
    <>
      <Section
        title="Guidelines"
        about="Labelers see the latest. The record keeps each version with the labels given under it."
      >
        <form
          onSubmit={submitting((field) =>
            guidelines.mutate({ params, body: { text: field("text") } }),
          )}
        >
          <Stack gap="sm">
            <Textarea
              name="text"
              aria-label="Guidelines"
              dir="auto"
              autosize
              minRows={4}
              defaultValue={campaign.guidelines?.text}
            />
            <Button type="submit" variant="default" me="auto" loading={guidelines.isPending}>
              Save the guidelines
            </Button>
          </Stack>
        </form>
      </Section>
      {may.manage && (
        <Section title="Rules">
          <form onSubmit={submitting((field) => rules.mutate({ params, body: readRules(field) }))}>
            <Stack>
              <RuleFields rules={campaign.rules} />
              <Button type="submit" variant="default" me="auto" loading={rules.isPending}>
                Save the rules
              </Button>
            </Stack>
          </form>
        </Section>
      )}
      {may.manage && campaign.state !== "CLOSED" && (
        <Section title="Pause or close">
          <Group gap="xs">
            <Text size="sm" c="dimmed" flex="1 1 16rem">
              While it is paused no new work is handed out, and whoever holds a document may finish
              it.
            </Text>
            <Button
              variant="default"
              loading={state.isPending}
              onClick={become(paused ? "RUNNING" : "PAUSED")}
            >
              {paused ? "Resume" : "Pause"}
            </Button>
            <Confirm
              action="Close for good"
              question="Close this campaign?"
              onConfirm={become("CLOSED")}
            >
              Nobody can label in it again. It can still be reviewed and exported.
            </Confirm>
          </Group>
        </Section>
      )}
    </>
  );
}
