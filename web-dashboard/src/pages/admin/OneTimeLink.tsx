import type { Reply } from "@/api/types";
import { moment } from "@/lib/format";
import { Secret } from "@/ui/Secret";

export function OneTimeLink({ link }: { link: Reply<"invitePerson"> }) {
  return (
    <Secret
      label={`Link for ${link.name}`}
      about={`It works once, until ${moment(link.expiresAt)}.`}
      value={link.url}
    />
  );
}
