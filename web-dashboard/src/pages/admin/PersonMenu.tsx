import { ActionIcon, Menu, Modal } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { Ellipsis } from "lucide-react";
import { api } from "@/api/client";
import type { Reply } from "@/api/types";
import { TokenTable } from "@/pages/account/TokenTable";
import { Loaded } from "@/ui/Loaded";
import { OneTimeLink } from "./OneTimeLink";

export function PersonMenu({ person }: { person: Reply<"listPeople">[number] }) {
  const { id, name, admin, active, joined } = person;
  const params = { path: { person: id } };
  const update = api.useMutation("put", "/api/v1/people/{person}");
  const reset = api.useMutation("post", "/api/v1/people/{person}/reset-link");
  const [showsTokens, tokens] = useDisclosure();
  return (
    <>
      <Menu>
        <Menu.Target>
          <ActionIcon variant="subtle" color="gray" aria-label={`Manage ${name}`}>
            <Ellipsis />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item disabled={!active} onClick={() => reset.mutate({ params })}>
            {joined ? "Make a reset link" : "Make a new invitation"}
          </Menu.Item>
          <Menu.Item onClick={tokens.open}>Show API tokens</Menu.Item>
          <Menu.Item onClick={() => update.mutate({ params, body: { admin: !admin } })}>
            {admin ? "Take admin rights away" : "Make an admin"}
          </Menu.Item>
          <Menu.Item onClick={() => update.mutate({ params, body: { active: !active } })}>
            {active ? "Deactivate, and end their tokens" : "Activate"}
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      <Modal opened={reset.isSuccess} onClose={reset.reset} title="Pass this link on" size="lg">
        {reset.data && <OneTimeLink link={reset.data} />}
      </Modal>
      <Modal opened={showsTokens} onClose={tokens.close} title={`API tokens of ${name}`} size="lg">
        <Tokens person={id} />
      </Modal>
    </>
  );
}

function Tokens({ person }: { person: string }) {
  const tokens = api.useQuery("get", "/api/v1/people/{person}/tokens", {
    params: { path: { person } },
  });
  const revoke = api.useMutation("delete", "/api/v1/people/{person}/tokens/{token}");
  return (
    <Loaded query={tokens}>
      {(all) => (
        <TokenTable
          tokens={all}
          onRevoke={(token) => revoke.mutate({ params: { path: { person, token } } })}
        />
      )}
    </Loaded>
  );
}
