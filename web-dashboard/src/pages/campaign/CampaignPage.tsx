import { Button } from "@mantine/core";
import { Play } from "lucide-react";
import { Link, Outlet } from "react-router";
import { shortId, words } from "@/lib/format";
import { LinkTabs } from "@/ui/LinkTabs";
import { Loaded } from "@/ui/Loaded";
import { Page } from "@/ui/Page";
import { Export } from "./Export";
import { StateBadge } from "./StateBadge";
import { LIVE, rightsOf, useCampaignQuery } from "./useCampaign";

const TABS = {
  Overview: "",
  Documents: "/documents",
  Disagreements: "/disagreements",
  Items: "/items",
  People: "/people",
  Learning: "/learning",
};

export default function CampaignPage() {
  return (
    <Loaded query={useCampaignQuery(LIVE)}>
      {(page) => {
        const { id, name, state, task, model, adapter } = page.campaign;
        const may = rightsOf(page.role);
        const base = `/campaigns/${id}`;
        const tabs = Object.fromEntries(
          Object.entries(TABS).map(([title, end]) => [title, base + end]),
        );
        return (
          <Page
            title={name}
            parent={{ title: "Campaigns", to: "/campaigns" }}
            badge={<StateBadge state={state} />}
            about={`${words(task.name)} · ${model}${adapter ? ` · adapter ${shortId(adapter)}` : ""}`}
            actions={
              <>
                {may.read && <Export campaign={page.campaign} />}
                {may.label && state !== "CLOSED" && (
                  <Button component={Link} to={`${base}/label`} leftSection={<Play />}>
                    Label
                  </Button>
                )}
              </>
            }
          >
            {may.read && <LinkTabs tabs={{ ...tabs, Settings: may.rule && `${base}/settings` }} />}
            <Outlet context={page} />
          </Page>
        );
      }}
    </Loaded>
  );
}
