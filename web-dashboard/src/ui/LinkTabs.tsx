import { NavLink } from "react-router";
import classes from "./LinkTabs.module.css";

/** The views of one page, each with a URL of its own. */
export function LinkTabs({ tabs }: { tabs: Record<string, string | false> }) {
  return (
    <nav aria-label="Views" className={classes.tabs}>
      {Object.entries(tabs).map(
        ([title, to]) =>
          to && (
            <NavLink key={to} to={to} end className={classes.tab}>
              {title}
            </NavLink>
          ),
      )}
    </nav>
  );
}
