import { Box } from "@mantine/core";
import { Boxes, FileText, House, ScrollText, Settings2, Tags, Users } from "lucide-react";
import { NavLink } from "react-router";
import { Logo } from "@/ui/Logo";
import { AccountMenu } from "./AccountMenu";
import { useMe } from "./me";
import classes from "./Shell.module.css";

const PAGES = [
  { to: "/", title: "Home", icon: House },
  { to: "/campaigns", title: "Campaigns", icon: Users },
  { to: "/sessions", title: "Sessions", icon: Tags },
  { to: "/summaries", title: "Summaries", icon: FileText },
  { to: "/audit", title: "Audit", icon: ScrollText },
  { to: "/models", title: "Models", icon: Boxes },
];
const ADMIN = { to: "/admin", title: "Admin", icon: Settings2 };

export function Navigation({ onNavigate }: { onNavigate?: () => void }) {
  const pages = useMe().admin ? [...PAGES, ADMIN] : PAGES;
  return (
    <nav aria-label="Main" className={classes.navigation}>
      <Box px={7} pt={10} pb={16}>
        <Logo />
      </Box>
      {pages.map(({ to, title, icon: Icon }) => (
        <NavLink key={to} to={to} className={classes.link} onClick={onNavigate}>
          <Icon />
          {title}
        </NavLink>
      ))}
      <Box mt="auto">
        <AccountMenu onNavigate={onNavigate} />
      </Box>
    </nav>
  );
}
