import { Affix, Alert, Button, Group } from "@mantine/core";
import { CloudOff } from "lucide-react";
import { useEffect, useSyncExternalStore } from "react";
import { useMe } from "@/shell/me";
import { labels, saveLabels } from "./labels";

/** On every page: sends the labels that are left from before, and shows those that cannot be sent. */
export function Unsaved() {
  const { id } = useMe();
  useEffect(() => void saveLabels(id), [id]);
  const stuck = useSyncExternalStore(labels.subscribe, labels.stuck);
  return (
    <Affix
      position={{ top: 56, left: 0, right: 0 }}
      withinPortal={false}
      zIndex={300}
      maw={520}
      mx="auto"
      px="xs"
    >
      {stuck.map((parcel) => (
        <Alert
          key={parcel.id}
          color="yellow"
          icon={<CloudOff />}
          title={`Not saved yet: ${parcel.title}`}
          p="sm"
          mb="xs"
          style={{ boxShadow: "var(--mantine-shadow-md)" }}
        >
          <Group wrap="nowrap" align="flex-start" justify="space-between">
            This browser keeps it, even through a reload, and sends it once the server answers.
            <Button
              size="compact-xs"
              variant="default"
              flex="none"
              onClick={() => labels.discard(parcel)}
            >
              Give up
            </Button>
          </Group>
        </Alert>
      ))}
    </Affix>
  );
}
