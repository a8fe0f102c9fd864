import { TextInput } from "@mantine/core";
import { notifications } from "@mantine/notifications";
import { api } from "@/api/client";
import { inForm } from "@/api/queries";
import { InlineForm } from "@/ui/InlineForm";
import { Section } from "@/ui/Section";

export function Password() {
  const change = api.useMutation("put", "/api/v1/me/password", {
    ...inForm,
    onSuccess: () => notifications.show({ message: "Your password is changed." }),
  });

  return (
    <Section title="Password" about="Changing it signs your other browsers out.">
      <InlineForm
        action="Change"
        change={change}
        onSubmit={(field, form) =>
          change.mutate(
            { body: { current: field("current"), chosen: field("chosen") } },
            { onSuccess: () => form.reset() },
          )
        }
      >
        <TextInput
          flex="1 1 12rem"
          name="current"
          type="password"
          label="Current password"
          autoComplete="current-password"
          required
        />
        <TextInput
          flex="1 1 12rem"
          name="chosen"
          type="password"
          label="New password"
          autoComplete="new-password"
          required
        />
      </InlineForm>
    </Section>
  );
}
