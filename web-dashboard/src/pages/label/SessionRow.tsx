import { Badge } from "@mantine/core";
import { Tags } from "lucide-react";
import type { Reply } from "@/api/types";
import { words } from "@/lib/format";
import { LinkRow } from "@/ui/LinkRow";

export function SessionRow({
  session: { id, name, task, labeled, good, stop, createdAt },
}: {
  session: Reply<"listSessions">[number];
}) {
  return (
    <LinkRow
      to={`/sessions/${id}`}
      icon={Tags}
      title={name}
      about={`${words(task)} · ${good} good of ${labeled} labeled`}
      badge={stop ? <Badge color="teal">Done</Badge> : <Badge>Open</Badge>}
      at={createdAt}
    />
  );
}
