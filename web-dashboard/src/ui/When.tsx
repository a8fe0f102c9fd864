import { ago, moment } from "@/lib/format";

export function When({ at }: { at: string }) {
  return (
    <time dateTime={at} title={moment(at)} style={{ whiteSpace: "nowrap" }}>
      {ago(at)}
    </time>
  );
}
