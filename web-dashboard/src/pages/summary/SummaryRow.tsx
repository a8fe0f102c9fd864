import { Badge } from "@mantine/core";
import { FileText } from "lucide-react";
import type { Reply } from "@/api/types";
import { LinkRow } from "@/ui/LinkRow";

export function SummaryRow({
  summary: { id, name, finished, createdAt },
}: {
  summary: Reply<"listSummaries">[number];
}) {
  return (
    <LinkRow
      to={`/summaries/${id}`}
      icon={FileText}
      title={name}
      about="Summary"
      badge={finished ? <Badge color="teal">Ready</Badge> : <Badge>Unfinished</Badge>}
      at={createdAt}
    />
  );
}
