import { Alert, Button, Modal, Stack } from "@mantine/core";
import { Check, RotateCw, X } from "lucide-react";
import { api } from "@/api/client";
import { inForm } from "@/api/queries";
import { decimal } from "@/lib/format";
import { DataTable } from "@/ui/DataTable";
import { Loading } from "@/ui/Loaded";
import { Refusal } from "@/ui/Refusal";
import { WorkerNotice } from "@/ui/WorkerNotice";

/** Has the pinned model score a session's items again. */
export function Replay({ session }: { session: string }) {
  const replay = api.useMutation("post", "/api/v1/audit/sessions/{session}/replay", inForm);
  return (
    <>
      <Button
        variant="default"
        leftSection={<RotateCw />}
        onClick={() => replay.mutate({ params: { path: { session } } })}
      >
        Replay
      </Button>
      <Modal
        opened={!replay.isIdle}
        onClose={replay.reset}
        title="Scored again under the pinned model"
        size="lg"
      >
        <Stack gap="sm">
          {replay.isPending && (
            <>
              <WorkerNotice />
              <Loading />
            </>
          )}
          <Refusal error={replay.error} />
          {replay.data && (
            <>
              <Alert
                color={replay.data.agrees ? "teal" : "red"}
                icon={replay.data.agrees ? <Check /> : <X />}
                p="sm"
              >
                {replay.data.agrees
                  ? "The model agrees with the record, within rounding."
                  : "The model does not give what was recorded."}
              </Alert>
              <DataTable
                label="Log-probabilities"
                rows={replay.data.steps}
                columns={{
                  Event: ({ step }) => step,
                  Recorded: ({ recorded }) => decimal(recorded, 3),
                  Now: ({ replayed }) => decimal(replayed, 3),
                }}
              />
            </>
          )}
        </Stack>
      </Modal>
    </>
  );
}
