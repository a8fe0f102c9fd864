import { api } from "@/api/client";
import { CampaignRow } from "@/pages/campaign/CampaignRow";
import { SessionRow } from "@/pages/label/SessionRow";
import { SummaryRow } from "@/pages/summary/SummaryRow";
import { Refusal } from "@/ui/Refusal";
import { Section } from "@/ui/Section";

/** Running campaigns, unfinished sessions and the latest summaries. A new user sees nothing of it. */
export function Recent() {
  const campaigns = api.useQuery("get", "/api/v1/campaigns");
  const sessions = api.useQuery("get", "/api/v1/sessions", { params: { query: { limit: 20 } } });
  const summaries = api.useQuery("get", "/api/v1/summaries", { params: { query: { limit: 2 } } });
  const rows = [
    campaigns.data
      ?.filter(({ campaign }) => campaign.state === "RUNNING")
      .slice(0, 3)
      .map((page) => <CampaignRow key={page.campaign.id} page={page} toWork />),
    sessions.data
      ?.filter(({ stop }) => !stop)
      .slice(0, 3)
      .map((session) => <SessionRow key={session.id} session={session} />),
    summaries.data?.map((summary) => <SummaryRow key={summary.id} summary={summary} />),
  ].flatMap((group) => group ?? []);
  return (
    <>
      <Refusal error={campaigns.error ?? sessions.error ?? summaries.error} />
      {rows.length > 0 && (
        <Section title="Go on where you left off" flush>
          {rows}
        </Section>
      )}
    </>
  );
}
