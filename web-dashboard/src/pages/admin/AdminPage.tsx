import { Outlet } from "react-router";
import { LinkTabs } from "@/ui/LinkTabs";
import { Page } from "@/ui/Page";

export default function AdminPage() {
  return (
    <Page title="Admin">
      <LinkTabs tabs={{ People: "/admin", "Workers and queues": "/admin/workers" }} />
      <Outlet />
    </Page>
  );
}
