import { Outlet } from "react-router";
import { LinkTabs } from "@/ui/LinkTabs";
import { Page } from "@/ui/Page";

export default function ModelsPage() {
  return (
    <Page title="Models">
      <LinkTabs
        tabs={{
          Adapters: "/models",
          Promotions: "/models/promotions",
          Training: "/models/trainings",
          Evaluations: "/models/evaluations",
        }}
      />
      <Outlet />
    </Page>
  );
}
