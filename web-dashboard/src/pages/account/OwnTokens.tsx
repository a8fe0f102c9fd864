import { Divider, NativeSelect, Stack, TextInput } from "@mantine/core";
import { api } from "@/api/client";
import { inForm } from "@/api/queries";
import { optionalNumber } from "@/lib/form";
import { InlineForm } from "@/ui/InlineForm";
import { Loaded } from "@/ui/Loaded";
import { Secret } from "@/ui/Secret";
import { Section } from "@/ui/Section";
import { TokenTable } from "./TokenTable";

const LIVES = [
  { value: "30", label: "30 days" },
  { value: "90", label: "90 days" },
  { value: "365", label: "a year" },
];

export function OwnTokens() {
  const tokens = api.useQuery("get", "/api/v1/me/tokens");
  const create = api.useMutation("post", "/api/v1/me/tokens", inForm);
  const revoke = api.useMutation("delete", "/api/v1/me/tokens/{token}", {
    onSuccess: () => create.reset(),
  });

  return (
    <Section title="API tokens" about="A program with one of these can do all that you can." flush>
      <Stack p="md" gap="sm">
        <InlineForm
          action="Make a token"
          change={create}
          onSubmit={(field, form) =>
            create.mutate(
              { body: { name: field("name"), days: optionalNumber(field("days")) } },
              { onSuccess: () => form.reset() },
            )
          }
        >
          <TextInput flex="1 1 12rem" name="name" label="What it is for" required />
          <NativeSelect name="days" label="Lasts" data={LIVES} defaultValue="90" />
        </InlineForm>
        {create.data && (
          <Secret label="Your new token" about="It is shown only now." value={create.data.secret} />
        )}
      </Stack>
      <Divider color="var(--line)" />
      <Loaded query={tokens}>
        {(all) => (
          <TokenTable
            tokens={all}
            onRevoke={(token) => revoke.mutate({ params: { path: { token } } })}
          />
        )}
      </Loaded>
    </Section>
  );
}
