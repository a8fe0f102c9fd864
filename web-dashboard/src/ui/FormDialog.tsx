import { Button, Group, Modal, Stack } from "@mantine/core";
import type { KeyboardEvent, ReactNode } from "react";
import { submitting } from "@/lib/form";
import { Refusal } from "./Refusal";

interface Props {
  title: string;
  action: string;
  busy?: boolean;
  error?: unknown;
  onSubmit: (field: (name: string) => string) => void;
  onClose: () => void;
  children: ReactNode;
}

/** A form in a dialog that is open while it is rendered. Enter sends it, from a text area too. */
export function FormDialog({ title, action, busy, error, onSubmit, onClose, children }: Props) {
  return (
    <Modal opened onClose={onClose} title={title} size="lg">
      <form onSubmit={submitting(onSubmit)} onKeyDown={submitOnEnter}>
        <Stack gap="sm">
          {children}
          <Refusal error={error} />
          <Group justify="flex-end" gap="xs" mt={4}>
            <Button variant="default" onClick={onClose}>
              Cancel
            </Button>
            <Button type="submit" loading={busy}>
              {action}
            </Button>
          </Group>
        </Stack>
      </form>
    </Modal>
  );
}

function submitOnEnter(event: KeyboardEvent<HTMLFormElement>) {
  if (
    event.key === "Enter" &&
    event.target instanceof HTMLTextAreaElement &&
    !event.shiftKey &&
    !event.nativeEvent.isComposing
  ) {
    event.preventDefault();
    event.currentTarget.requestSubmit();
  }
}
