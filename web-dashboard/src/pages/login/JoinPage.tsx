import { Anchor, Button, Stack, TextInput } from "@mantine/core";
import { useLocation } from "react-router";
import { api } from "@/api/client";
import { inForm } from "@/api/queries";
import { submitting } from "@/lib/form";
import { Loading } from "@/ui/Loaded";
import { Refusal } from "@/ui/Refusal";
import { Doorway } from "./Doorway";

/** An invitation or a reset link. Its secret follows the `#`, which no server or proxy logs. */
export default function JoinPage() {
  const secret = useLocation().hash.slice(1);
  const holder = api.useQuery(
    "post",
    "/api/v1/login/link/check",
    { body: { secret } },
    { staleTime: "static" },
  );
  const accept = api.useMutation("post", "/api/v1/login/link", {
    ...inForm,
    onSuccess: () => location.replace("/"),
  });
  return (
    <Doorway
      title={holder.data?.joined ? "Choose a new password" : "Welcome to Winnow"}
      footer={
        <Anchor href="/" inherit>
          Sign in instead
        </Anchor>
      }
    >
      {holder.isPending && <Loading />}
      <Refusal error={holder.error} />
      {holder.data && (
        <form
          onSubmit={submitting((field) =>
            accept.mutate({ body: { secret, password: field("password") } }),
          )}
        >
          <Stack gap="sm">
            <TextInput
              label="You sign in as"
              value={holder.data.name}
              autoComplete="username"
              variant="filled"
              readOnly
            />
            <TextInput
              name="password"
              type="password"
              label="Choose a password"
              description="A few words that only you know are best."
              autoComplete="new-password"
              required
              autoFocus
            />
            <Refusal error={accept.error} />
            <Button type="submit" mt={4} loading={accept.isPending || accept.isSuccess}>
              Continue
            </Button>
          </Stack>
        </form>
      )}
    </Doorway>
  );
}
