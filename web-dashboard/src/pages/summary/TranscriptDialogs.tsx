import { Group, NumberInput, Text, TextInput } from "@mantine/core";
import { FormDialog } from "@/ui/FormDialog";
import { useSummary } from "./useSummary";

export function RenameDialog({ speaker, onClose }: { speaker: string; onClose: () => void }) {
  const { review, locked } = useSummary();
  return (
    <FormDialog
      title={`Rename ${speaker}`}
      action="Rename"
      busy={locked}
      onClose={onClose}
      onSubmit={(field) => review({ action: "rename", speaker, name: field("name") }, onClose)}
    >
      <TextInput
        name="name"
        label="Name"
        description="Giving another speaker's name joins the two."
        dir="auto"
        required
        data-autofocus
      />
    </FormDialog>
  );
}

export function LeaveOutDialog({ turn, onClose }: { turn: number; onClose: () => void }) {
  const { review, locked } = useSummary();
  const turnField = {
    min: 0,
    allowDecimal: false,
    hideControls: true,
    required: true,
    defaultValue: turn,
  };
  return (
    <FormDialog
      title="Leave turns out"
      action="Leave out"
      busy={locked}
      onClose={onClose}
      onSubmit={(field) =>
        review(
          { action: "leave-out", first: Number(field("first")), last: Number(field("last")) },
          onClose,
        )
      }
    >
      <Text size="sm" c="dimmed">
        The summary is written again without them. They stay in the transcript, and earlier versions
        are kept.
      </Text>
      <Group grow>
        <NumberInput name="first" label="From turn" {...turnField} />
        <NumberInput name="last" label="To turn" data-autofocus {...turnField} />
      </Group>
    </FormDialog>
  );
}
