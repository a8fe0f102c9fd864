import { useOutletContext } from "react-router";
import { Rounds } from "@/pages/models/Rounds";
import type { CampaignPage } from "./useCampaign";

export default function Learning() {
  return <Rounds page={useOutletContext<CampaignPage>()} />;
}
