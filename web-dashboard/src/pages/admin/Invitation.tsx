import { NativeSelect, Stack, TextInput } from "@mantine/core";
import { api } from "@/api/client";
import { inForm } from "@/api/queries";
import { InlineForm } from "@/ui/InlineForm";
import { Section } from "@/ui/Section";
import { OneTimeLink } from "./OneTimeLink";

export function Invitation() {
  const invite = api.useMutation("post", "/api/v1/people", inForm);

  return (
    <Section title="Invite somebody" about="Winnow sends no mail. You get a link to pass on.">
      <Stack gap="sm">
        <InlineForm
          action="Invite"
          change={invite}
          onSubmit={(field, form) =>
            invite.mutate(
              { body: { name: field("name"), admin: field("rights") === "Admin" } },
              { onSuccess: () => form.reset() },
            )
          }
        >
          <TextInput flex="1 1 12rem" name="name" label="Name" autoComplete="off" required />
          <NativeSelect name="rights" label="Rights" data={["Member", "Admin"]} />
        </InlineForm>
        {invite.data && <OneTimeLink link={invite.data} />}
      </Stack>
    </Section>
  );
}
