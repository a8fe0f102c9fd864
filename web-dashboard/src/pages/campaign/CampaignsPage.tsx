import { Button } from "@mantine/core";
import { Plus, Users } from "lucide-react";
import { Link } from "react-router";
import { api } from "@/api/client";
import { useMe } from "@/shell/me";
import { Empty } from "@/ui/Empty";
import { Frame } from "@/ui/Frame";
import { Loaded } from "@/ui/Loaded";
import { Page } from "@/ui/Page";
import { CampaignRow } from "./CampaignRow";

export default function CampaignsPage() {
  const { admin } = useMe();
  const campaigns = api.useQuery("get", "/api/v1/campaigns");
  return (
    <Page
      title="Campaigns"
      about="A task, a set of documents and a team."
      actions={
        admin && (
          <Button component={Link} to="/campaigns/new" leftSection={<Plus />}>
            New campaign
          </Button>
        )
      }
    >
      <Frame>
        <Loaded query={campaigns}>
          {(all) =>
            all.length > 0 ? (
              all.map((page) => <CampaignRow key={page.campaign.id} page={page} />)
            ) : (
              <Empty icon={Users} title="No campaigns yet">
                {admin
                  ? "Bring a file of documents, and try the task on one before the team starts."
                  : "An admin can add you to one."}
              </Empty>
            )
          }
        </Loaded>
      </Frame>
    </Page>
  );
}
