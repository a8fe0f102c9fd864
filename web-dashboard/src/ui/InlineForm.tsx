import { Button, Group, Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { submitting } from "@/lib/form";
import { Refusal } from "./Refusal";

interface Props {
  action: string;
  change: { isPending: boolean; error: unknown };
  onSubmit: Parameters<typeof submitting>[0];
  children: ReactNode;
}

/** A few fields in a line with their button, and below them the refusal if there is one. */
export function InlineForm({ action, change, onSubmit, children }: Props) {
  return (
    <form onSubmit={submitting(onSubmit)}>
      <Stack gap="sm">
        <Group align="flex-end" gap="xs">
          {children}
          <Button type="submit" variant="default" loading={change.isPending}>
            {action}
          </Button>
        </Group>
        <Refusal error={change.error} />
      </Stack>
    </form>
  );
}
