import { Outlet } from "react-router";
import { useMe } from "@/shell/me";
import { LinkTabs } from "@/ui/LinkTabs";
import { Page } from "@/ui/Page";

export default function AuditPage() {
  return (
    <Page
      title="Audit"
      about="Every prompt, label and change that you may read, as it was recorded."
    >
      <LinkTabs
        tabs={{
          Events: "/audit",
          Runs: "/audit/runs",
          Integrity: useMe().admin && "/audit/integrity",
        }}
      />
      <Outlet />
    </Page>
  );
}
