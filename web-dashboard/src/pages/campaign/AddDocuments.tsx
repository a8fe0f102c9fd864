import { Button, Modal, Stack } from "@mantine/core";
import { notifications } from "@mantine/notifications";
import { useMutation } from "@tanstack/react-query";
import { inForm } from "@/api/queries";
import { count, number } from "@/lib/format";
import { Refusal } from "@/ui/Refusal";
import { ImportPicker } from "./ImportPicker";
import { useImport } from "./useImport";

export function AddDocuments({ campaign, onClose }: { campaign: string; onClose: () => void }) {
  const importing = useImport();
  const add = useMutation({
    ...inForm,
    mutationFn: () => importing.store(campaign),
    onSuccess: ({ added, duplicates }) => {
      notifications.show({
        message: `Added ${count(added, "document")}.${duplicates > 0 ? ` It had ${number(duplicates)} already.` : ""}`,
      });
      onClose();
    },
  });
  return (
    <Modal opened onClose={onClose} title="Add documents" size="xl">
      <Stack gap="sm">
        <ImportPicker importing={importing} />
        <Refusal error={add.error} />
        <Button
          ms="auto"
          disabled={!importing.preview.isSuccess}
          loading={add.isPending}
          onClick={() => add.mutate()}
        >
          Import
        </Button>
      </Stack>
    </Modal>
  );
}
