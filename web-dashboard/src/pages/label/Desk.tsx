import { Anchor, Group, Text, Title } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import { Check, LoaderCircle } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { Link } from "react-router";
import { MarkedText } from "@/ui/MarkedText";
import { Meter } from "@/ui/Meter";
import { Aside } from "./Aside";
import classes from "./Desk.module.css";
import type { Setting } from "./types";

interface Props {
  setting: Setting;
  name: string;
  document: ComponentProps<typeof MarkedText>;
  saving: boolean;
  labeled?: number;
  aside: ReactNode;
  children: ReactNode;
}

/** The labeling screen's layout. The item and its buttons never move, whatever the text's length. */
export function Desk({
  setting: { parent, guidelines, steps },
  name,
  document,
  saving,
  labeled,
  aside,
  children,
}: Props) {
  useDocumentTitle(`${name} · Winnow`);
  return (
    <div className={classes.desk}>
      <div className={classes.work}>
        <Group component="header" className={classes.header} gap={8} wrap="nowrap">
          <Anchor
            component={Link}
            to={parent.to}
            size="sm"
            c="dimmed"
            truncate
            maw="35%"
            flex="none"
          >
            <bdi>{parent.title}</bdi>
          </Anchor>
          <Text span c="dimmed" aria-hidden>
            /
          </Text>
          <Title order={1} fz="sm" lts={0} flex={1} miw={0}>
            <Text span inherit truncate display="block">
              <bdi>{name}</bdi>
            </Text>
          </Title>
          {labeled !== undefined && typeof steps === "number" && labeled <= steps && (
            <>
              <Meter label="Steps done" part={labeled} whole={steps} w={88} visibleFrom="xs" />
              <Text size="xs" c="dimmed" flex="none">
                {labeled} of {steps}
              </Text>
            </>
          )}
          <Group gap={4} w={64} fz="xs" c="dimmed" justify="flex-end" wrap="nowrap" flex="none">
            {saving ? <LoaderCircle size={13} /> : <Check size={13} />}
            {saving ? "Saving" : "Saved"}
          </Group>
        </Group>
        <MarkedText key={name} {...document} />
        <div className={classes.dock}>{children}</div>
      </div>
      <aside className={classes.aside} aria-label="Guidelines and history">
        {guidelines && (
          <Aside title="Guidelines">
            <Text
              size="sm"
              className="prose"
              mah="32dvh"
              tabIndex={0}
              style={{ overflowY: "auto" }}
            >
              {guidelines}
            </Text>
          </Aside>
        )}
        {aside}
      </aside>
    </div>
  );
}
