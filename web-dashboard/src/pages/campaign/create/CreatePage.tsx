import { Button, Stack, Textarea, TextInput } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { useRef, useState } from "react";
import { useNavigate } from "react-router";
import { client, reply } from "@/api/client";
import { inForm } from "@/api/queries";
import type { Body } from "@/api/types";
import { optional, submitting } from "@/lib/form";
import { Page } from "@/ui/Page";
import { Refusal } from "@/ui/Refusal";
import { Section } from "@/ui/Section";
import { ImportPicker } from "../ImportPicker";
import { readRules, RuleFields } from "../RuleFields";
import { useImport } from "../useImport";
import { TaskFields, type TaskChoice } from "./TaskFields";
import { Trial } from "./Trial";

export default function CreatePage() {
  const navigate = useNavigate();
  const importing = useImport();
  const [choice, setChoice] = useState<TaskChoice>({ task: "keywords" });
  // After an import that failed, a second try must not make a second campaign.
  const made = useRef<string>(undefined);
  const create = useMutation({
    ...inForm,
    mutationFn: async (body: Body<"createCampaign">) => {
      made.current ??= (await reply(client.POST("/api/v1/campaigns", { body }))).campaign.id;
      await importing.store(made.current);
      return made.current;
    },
    onSuccess: (id) => navigate(`/campaigns/${id}`),
  });
  const { isSuccess, variables, submittedAt } = importing.preview;
  return (
    <Page title="New campaign" parent={{ title: "Campaigns", to: "/campaigns" }} width={960}>
      <Section title="1. Documents" about="You can add more at any time.">
        <ImportPicker importing={importing} />
      </Section>
      <Section title="2. Task" about="What the model suggests for each document.">
        <TaskFields choice={choice} onChange={setChoice} />
      </Section>
      <Trial
        key={JSON.stringify([choice, submittedAt])}
        chosen={isSuccess ? variables : undefined}
        choice={choice}
      />
      <Section title="4. Name and rules" about="Rules and guidelines can be changed later.">
        <form
          onSubmit={submitting((field) =>
            create.mutate({
              ...choice,
              name: field("name"),
              guidelines: optional(field("guidelines")),
              rules: readRules(field),
            }),
          )}
        >
          <Stack>
            <TextInput name="name" label="Name" dir="auto" autoComplete="off" required />
            <Textarea
              name="guidelines"
              label="Guidelines"
              placeholder="What makes an item good or bad. Labelers see this beside each document."
              dir="auto"
              autosize
              minRows={3}
            />
            <RuleFields rules={{ target: 0, overlap: 0, retrainEvery: 0 }} />
            <Refusal error={create.error} />
            <Button type="submit" me="auto" disabled={!isSuccess} loading={create.isPending}>
              Create the campaign
            </Button>
          </Stack>
        </form>
      </Section>
    </Page>
  );
}
