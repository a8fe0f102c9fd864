import { Button, Group, Stack, TextInput } from "@mantine/core";
import { notifications } from "@mantine/notifications";
import { api } from "@/api/client";
import { inForm } from "@/api/queries";
import { submitting } from "@/lib/form";
import { Refusal } from "@/ui/Refusal";
import { Section } from "@/ui/Section";

export function Password() {
  const change = api.useMutation("put", "/api/v1/me/password", {
    ...inForm,
    onSuccess: () => notifications.show({ message: "Your password is changed." }),
  });
  const submit = submitting((field, form) =>
    change.mutate(
      { body: { current: field("current"), chosen: field("chosen") } },
      { onSuccess: () => form.reset() },
    ),
  );
  return (
    <Section title="Password" about="Changing it signs your other browsers out.">
      <form onSubmit={submit}>
        <Stack gap="sm">
          <Group align="flex-end" gap="xs">
            <TextInput
              flex="1 1 12rem"
              name="current"
              type="password"
              label="Current password"
              autoComplete="current-password"
              required
              withAsterisk={false}
            />
            <TextInput
              flex="1 1 12rem"
              name="chosen"
              type="password"
              label="New password"
              autoComplete="new-password"
              required
              withAsterisk={false}
            />
            <Button type="submit" variant="default" loading={change.isPending}>
              Change
            </Button>
          </Group>
          <Refusal error={change.error} />
        </Stack>
      </form>
    </Section>
  );
}
