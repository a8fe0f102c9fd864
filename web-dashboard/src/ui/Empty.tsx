import { EmptyState } from "@mantine/core";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

interface Props {
  icon: LucideIcon;
  title: string;
  actions?: ReactNode;
  children?: ReactNode;
}

/** Says why there is nothing to show, and what to do about it. */
export function Empty({ icon: Icon, title, actions, children }: Props) {
  return (
    <EmptyState
      size="sm"
      px="md"
      py={40}
      icon={<Icon size={20} />}
      withIndicatorBackground
      title={title}
      description={children}
      styles={{ indicator: { fontSize: 20 } }}
    >
      {actions && <EmptyState.Actions mt="xs">{actions}</EmptyState.Actions>}
    </EmptyState>
  );
}
