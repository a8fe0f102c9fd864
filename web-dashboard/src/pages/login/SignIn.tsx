import { Button, Code, Stack, TextInput } from "@mantine/core";
import { api } from "@/api/client";
import { inForm, queries } from "@/api/queries";
import { submitting } from "@/lib/form";
import { Refusal } from "@/ui/Refusal";
import { Doorway } from "./Doorway";

export function SignIn() {
  // Somebody else may have been signed in before.
  const signIn = api.useMutation("post", "/api/v1/login", {
    ...inForm,
    onSuccess: () => queries.resetQueries(),
  });
  return (
    <Doorway
      title="Sign in"
      footer={
        <>
          New here, or lost your password? Ask an admin for a link. The first admin gets theirs from{" "}
          <Code>winnow up</Code>.
        </>
      }
    >
      <form
        onSubmit={submitting((field) =>
          signIn.mutate({ body: { name: field("name"), password: field("password") } }),
        )}
      >
        <Stack gap="sm">
          <TextInput
            name="name"
            label="Name"
            autoComplete="username"
            autoCapitalize="none"
            required
            autoFocus
          />
          <TextInput
            name="password"
            type="password"
            label="Password"
            autoComplete="current-password"
            required
          />
          <Refusal error={signIn.error} />
          <Button type="submit" mt={4} loading={signIn.isPending}>
            Sign in
          </Button>
        </Stack>
      </form>
    </Doorway>
  );
}
