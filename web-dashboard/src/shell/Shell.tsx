import { Burger, Center, Drawer } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { useQuery } from "@tanstack/react-query";
import { Outlet, ScrollRestoration } from "react-router";
import { hasCode } from "@/api/failure";
import { meQuery } from "@/api/queries";
import { Unsaved } from "@/outbox/Unsaved";
import { SignIn } from "@/pages/login/SignIn";
import { Failed } from "@/ui/Loaded";
import { Logo } from "@/ui/Logo";
import { MeContext } from "./me";
import { Navigation } from "./Navigation";
import classes from "./Shell.module.css";

/** The frame of every page. Whoever is not signed in gets the form, at the URL they asked for. */
export function Shell() {
  const me = useQuery(meQuery);
  const [opened, { open, close }] = useDisclosure();

  if (hasCode(me.error, "NOT_SIGNED_IN")) return <SignIn />;
  if (!me.data) {
    return (
      <Center component="main" h="100dvh">
        {me.error && <Failed error={me.error} retry={me.refetch} />}
      </Center>
    );
  }
  return (
    <MeContext value={me.data}>
      <div className={classes.shell}>
        <a href="#page" className={classes.skip}>
          Skip to the page
        </a>
        <div className={classes.side}>
          <Navigation />
        </div>
        <header className={classes.bar}>
          <Logo />
          <Burger size="sm" opened={opened} onClick={open} aria-label="Menu" />
        </header>
        <Drawer.Root opened={opened} onClose={close} size={260}>
          <Drawer.Overlay />
          <Drawer.Content aria-label="Menu">
            <Navigation onNavigate={close} />
          </Drawer.Content>
        </Drawer.Root>
        <main id="page" className={classes.page}>
          <Outlet />
        </main>
      </div>
      <Unsaved />
      <ScrollRestoration />
    </MeContext>
  );
}
