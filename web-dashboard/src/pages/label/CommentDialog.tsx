import { Textarea } from "@mantine/core";
import { useState } from "react";
import { api } from "@/api/client";
import { inForm } from "@/api/queries";
import { FormDialog } from "@/ui/FormDialog";
import type { Held } from "./types";

interface Props {
  held: Held;
  step: number | undefined;
  onSaved: (comment: Held["comments"][number]) => void;
  onClose: () => void;
}

export function CommentDialog({ held: { id, lease }, step, onSaved, onClose }: Props) {
  const [key] = useState(() => crypto.randomUUID());
  const comment = api.useMutation("post", "/api/v1/sessions/{session}/comments", {
    ...inForm,
    onSuccess: onSaved,
  });
  return (
    <FormDialog
      title="Comment"
      action="Save"
      busy={comment.isPending}
      error={comment.error}
      onClose={onClose}
      onSubmit={(field) =>
        comment.mutate(
          { params: { path: { session: id } }, body: { lease, key, step, text: field("text") } },
          { onSuccess: onClose },
        )
      }
    >
      <Textarea
        name="text"
        label="Your remark"
        description="It goes into the record. The model never reads it."
        dir="auto"
        autosize
        minRows={2}
        required
        data-autofocus
      />
    </FormDialog>
  );
}
