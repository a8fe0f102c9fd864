import { NativeSelect } from "@mantine/core";
import { Sprout } from "lucide-react";
import { api } from "@/api/client";
import { useAddress } from "@/lib/useAddress";
import { rightsOf } from "@/pages/campaign/useCampaign";
import { Empty } from "@/ui/Empty";
import { Frame } from "@/ui/Frame";
import { Loaded } from "@/ui/Loaded";
import { Rounds } from "./Rounds";

export default function Promotions() {
  const address = useAddress();
  return (
    <Loaded query={api.useQuery("get", "/api/v1/campaigns")}>
      {(all) => {
        const pages = all.filter(({ role }) => rightsOf(role).read);
        const page =
          pages.find(({ campaign }) => campaign.id === address.text("campaign")) ?? pages[0];
        return page ? (
          <>
            <NativeSelect
              aria-label="Campaign"
              maw={320}
              data={pages.map(({ campaign }) => ({ value: campaign.id, label: campaign.name }))}
              value={page.campaign.id}
              onChange={(event) => address.set({ campaign: event.target.value })}
            />
            <Rounds key={page.campaign.id} page={page} />
          </>
        ) : (
          <Frame>
            <Empty icon={Sprout} title="No campaign to learn from">
              An adapter is promoted within a campaign, and this shows those that you review.
            </Empty>
          </Frame>
        );
      }}
    </Loaded>
  );
}
