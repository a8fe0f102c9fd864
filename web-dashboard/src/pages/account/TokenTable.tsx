import { KeyRound } from "lucide-react";
import type { Reply } from "@/api/types";
import { Confirm } from "@/ui/Confirm";
import { DataTable } from "@/ui/DataTable";
import { Empty } from "@/ui/Empty";
import { When } from "@/ui/When";

export function TokenTable({
  tokens,
  onRevoke,
}: {
  tokens: Reply<"listTokens">;
  onRevoke: (token: string) => void;
}) {
  if (tokens.length === 0) return <Empty icon={KeyRound} title="No tokens" />;
  return (
    <DataTable
      label="Tokens"
      rows={tokens}
      rowKey={({ id }) => id}
      columns={{
        Name: ({ name }) => <bdi>{name}</bdi>,
        Made: ({ createdAt }) => <When at={createdAt} />,
        Expires: ({ expiresAt }) => (expiresAt ? <When at={expiresAt} /> : "never"),
      }}
      actions={({ id, name }) => (
        <Confirm
          size="xs"
          action="Revoke"
          question={`Revoke ${name}?`}
          onConfirm={() => onRevoke(id)}
        >
          Programs that use it are refused from now on.
        </Confirm>
      )}
    />
  );
}
