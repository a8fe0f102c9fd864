import { Alert } from "@mantine/core";
import { CircleAlert } from "lucide-react";
import { messageOf } from "@/api/failure";
import { Message } from "./Message";

/** Why a form was refused, if it was. */
export function Refusal({ error }: { error: unknown }) {
  return error ? (
    <Alert color="red" icon={<CircleAlert />} p="sm" className="prose">
      <Message>{messageOf(error)}</Message>
    </Alert>
  ) : null;
}
