import { Button, Skeleton, Stack } from "@mantine/core";
import { CircleAlert, Lock, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { hasCode, messageOf } from "@/api/failure";
import { Empty } from "./Empty";
import { Message } from "./Message";

interface Props<T> {
  query: { data: T | undefined; error: unknown; refetch: () => unknown };
  children: (data: T) => ReactNode;
}

/** The loading and error states of a query. What is already shown stays while a refresh fails. */
export function Loaded<T>({ query, children }: Props<T>) {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <Failed error={query.error} retry={query.refetch} /> : <Loading />;
}

export function Loading() {
  return (
    <Stack role="status" aria-label="Loading" p="lg" gap="sm">
      {["40%", "90%", "70%"].map((width) => (
        <Skeleton key={width} h={14} w={width} />
      ))}
    </Stack>
  );
}

export function Failed({ error, retry }: { error: unknown; retry: () => unknown }) {
  const message = <Message>{messageOf(error)}</Message>;
  if (hasCode(error, "NOT_FOUND"))
    return (
      <Empty icon={SearchX} title="Not found">
        {message}
      </Empty>
    );
  if (hasCode(error, "FORBIDDEN"))
    return (
      <Empty icon={Lock} title="Not for your role">
        {message}
      </Empty>
    );
  return (
    <div role="alert">
      <Empty
        icon={CircleAlert}
        title="That did not load"
        actions={
          <Button variant="default" onClick={() => retry()}>
            Try again
          </Button>
        }
      >
        {message}
      </Empty>
    </div>
  );
}
