import { Textarea } from "@mantine/core";
import type { ComponentProps } from "react";
import type { Reply } from "@/api/types";
import { optional } from "@/lib/form";
import { words } from "@/lib/format";
import { FormDialog } from "./FormDialog";

export interface Wording {
  item: string;
  content?: string | null;
}

interface Props extends Omit<ComponentProps<typeof FormDialog>, "onSubmit" | "children"> {
  task: Reply<"getSession">["task"];
  initial: Wording;
  onSave: (wording: Wording) => void;
}

/** Writes or changes an item, and its content if the task has any. */
export function ItemDialog({ task, initial, onSave, ...dialog }: Props) {
  const lacksContent = task.content && initial.item && !initial.content;
  return (
    <FormDialog
      {...dialog}
      onSubmit={(field) => onSave({ item: field("item"), content: optional(field("content")) })}
    >
      <Textarea
        name="item"
        label={words(task.noun)}
        description={task.item === "SPAN" && "Words of the text, as they stand there."}
        dir="auto"
        autosize
        required
        defaultValue={initial.item}
        data-autofocus={lacksContent ? undefined : true}
        onFocus={(event) => event.target.select()}
      />
      {task.content && (
        <Textarea
          name="content"
          label={task.name === "answers" ? "Question" : "Content"}
          description={task.content.instruction}
          dir="auto"
          autosize
          defaultValue={initial.content ?? ""}
          data-autofocus={lacksContent ? true : undefined}
        />
      )}
    </FormDialog>
  );
}
