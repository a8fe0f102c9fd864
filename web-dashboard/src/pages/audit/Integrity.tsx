import { Button, Stack, Text, TextInput } from "@mantine/core";
import { api } from "@/api/client";
import { inForm } from "@/api/queries";
import { optional } from "@/lib/form";
import { InlineForm } from "@/ui/InlineForm";
import { Secret } from "@/ui/Secret";
import { Section } from "@/ui/Section";
import { ChainState } from "./ChainState";

export default function Integrity() {
  const verify = api.useMutation("post", "/api/v1/audit/verification", inForm);
  const seal = api.useMutation("post", "/api/v1/audit/seals");
  return (
    <>
      <Section
        title="Verify the whole record"
        about="Checks every chain, and rebuilds every prompt."
      >
        <Stack gap="sm">
          <InlineForm
            action="Verify"
            change={verify}
            onSubmit={(field) => verify.mutate({ body: { seal: optional(field("seal")) } })}
          >
            <TextInput
              flex="1 1 14rem"
              name="seal"
              label="A seal that you kept, if you have one"
              autoComplete="off"
            />
          </InlineForm>
          {verify.data && <ChainState found={verify.data} />}
        </Stack>
      </Section>
      <Section
        title="Seal it"
        actions={
          <Button
            variant="default"
            size="xs"
            loading={seal.isPending}
            onClick={() => seal.mutate({})}
          >
            Make a seal
          </Button>
        }
      >
        {seal.data ? (
          <Secret
            label={`Seal ${seal.data.number}`}
            about="Keep it where the database's owner cannot change it."
            value={seal.data.digest}
          />
        ) : (
          <Text size="sm" c="dimmed">
            A seal is a digest of all that is recorded so far. Kept elsewhere, it exposes a chain
            that was rewritten or cut short.
          </Text>
        )}
      </Section>
    </>
  );
}
