import { Button } from "@mantine/core";
import { CircleAlert, SearchX } from "lucide-react";
import { Link } from "react-router";
import { Empty } from "@/ui/Empty";
import { Page } from "@/ui/Page";

export function NotFound() {
  return (
    <Page title="Not found">
      <Empty
        icon={SearchX}
        title="There is no such page"
        actions={
          <Button component={Link} to="/">
            Go home
          </Button>
        }
      />
    </Page>
  );
}

/** Most often the page's code could not be fetched, because the server is away or was upgraded. */
export function Crashed() {
  return (
    <Empty
      icon={CircleAlert}
      title="This page could not be shown"
      actions={<Button onClick={() => location.reload()}>Reload</Button>}
    >
      Your work is kept. Check that the server is up, and reload.
    </Empty>
  );
}
