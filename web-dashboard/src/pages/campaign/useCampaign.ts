import { useOutletContext } from "react-router";
import { api } from "@/api/client";
import type { Reply } from "@/api/types";
import { useId } from "@/lib/useAddress";

export type CampaignPage = Reply<"getCampaign">;
export type Campaign = CampaignPage["campaign"];

/** How often a page that shows other people's work reads it again. */
export const LIVE = { refetchInterval: 5000 };

export function useCampaignQuery(
  options: { refetchInterval: number } = { refetchInterval: 60_000 },
) {
  return api.useQuery(
    "get",
    "/api/v1/campaigns/{campaign}",
    { params: { path: { campaign: useId("campaign") } } },
    options,
  );
}

/** What a role may do. The server decides; this only hides what it would refuse. */
export function rightsOf(role: CampaignPage["role"]) {
  return {
    label: role !== "AUDITOR",
    read: role !== "ANNOTATOR",
    rule: role === "ADMIN" || role === "REVIEWER",
    manage: role === "ADMIN",
  };
}

/** The campaign whose tab this is. */
export function useCampaign() {
  const { campaign, role } = useOutletContext<CampaignPage>();
  return { campaign, may: rightsOf(role), path: { campaign: campaign.id } };
}

export function useStatistics(enabled = true) {
  const { path } = useCampaign();
  return api.useQuery(
    "get",
    "/api/v1/campaigns/{campaign}/statistics",
    { params: { path } },
    { ...LIVE, enabled },
  );
}

/** It costs the server more than the counts do, so it is read less often. */
export function useAgreement(enabled = true) {
  const { path } = useCampaign();
  return api.useQuery(
    "get",
    "/api/v1/campaigns/{campaign}/agreement",
    { params: { path } },
    { refetchInterval: 30_000, enabled },
  );
}
