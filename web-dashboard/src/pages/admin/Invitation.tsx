import { Button, Group, NativeSelect, Stack, TextInput } from "@mantine/core";
import { api } from "@/api/client";
import { inForm } from "@/api/queries";
import { submitting } from "@/lib/form";
import { Refusal } from "@/ui/Refusal";
import { Section } from "@/ui/Section";
import { OneTimeLink } from "./OneTimeLink";

export function Invitation() {
  const invite = api.useMutation("post", "/api/v1/people", inForm);
  const submit = submitting((field, form) =>
    invite.mutate(
      { body: { name: field("name"), admin: field("rights") === "Admin" } },
      { onSuccess: () => form.reset() },
    ),
  );
  return (
    <Section title="Invite somebody" about="Winnow sends no mail. You get a link to pass on.">
      <Stack gap="sm">
        <form onSubmit={submit}>
          <Group align="flex-end" gap="xs">
            <TextInput
              flex="1 1 12rem"
              name="name"
              label="Name"
              autoComplete="off"
              required
              withAsterisk={false}
            />
            <NativeSelect name="rights" label="Rights" data={["Member", "Admin"]} />
            <Button type="submit" loading={invite.isPending}>
              Invite
            </Button>
          </Group>
        </form>
        <Refusal error={invite.error} />
        {invite.data && <OneTimeLink link={invite.data} />}
      </Stack>
    </Section>
  );
}
