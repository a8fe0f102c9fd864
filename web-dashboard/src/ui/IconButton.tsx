import { ActionIcon, Tooltip } from "@mantine/core";
import type { LucideIcon } from "lucide-react";
import { Link } from "react-router";

interface Props {
  icon: LucideIcon;
  title: string;
  /** Tells it from the same button in other rows, for those who do not see the row. */
  label?: string;
  /** An address to go to, something to run, or false while it does not apply. */
  action: string | (() => void) | false;
}

export function IconButton({ icon: Icon, title, label = title, action }: Props) {
  const look = {
    size: 26,
    variant: "subtle",
    color: "gray",
    c: "dimmed",
    "aria-label": label,
    children: <Icon size={14} />,
  };
  return (
    <Tooltip label={title}>
      {typeof action === "string" ? (
        <ActionIcon component={Link} to={action} {...look} />
      ) : (
        <ActionIcon disabled={!action} onClick={action || undefined} {...look} />
      )}
    </Tooltip>
  );
}
