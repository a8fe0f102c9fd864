import { Users } from "lucide-react";
import { count, number, words } from "@/lib/format";
import { LinkRow } from "@/ui/LinkRow";
import { StateBadge } from "./StateBadge";
import { rightsOf, type CampaignPage } from "./useCampaign";

/** @param toWork leads straight to labeling, if there is any to do */
export function CampaignRow({
  page: { campaign, role },
  toWork,
}: {
  page: CampaignPage;
  toWork?: boolean;
}) {
  const { id, name, task, documents, labels, state, createdAt } = campaign;
  const labeling = toWork && rightsOf(role).label && documents.waiting + documents.open > 0;
  return (
    <LinkRow
      to={`/campaigns/${id}${labeling ? "/label" : ""}`}
      icon={Users}
      title={name}
      about={`${words(task.name)} · ${number(documents.done)} of ${count(documents.total, "document")} · ${number(labels.accepted)} accepted`}
      badge={<StateBadge state={state} />}
      at={createdAt}
    />
  );
}
