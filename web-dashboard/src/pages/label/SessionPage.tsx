import { Navigate } from "react-router";
import { api } from "@/api/client";
import { useId } from "@/lib/useAddress";
import { Loaded } from "@/ui/Loaded";
import { LoneSession } from "./LoneSession";

export default function SessionPage() {
  const session = api.useQuery(
    "get",
    "/api/v1/sessions/{session}",
    { params: { path: { session: useId("session") } } },
    { staleTime: "static" },
  );
  return (
    <Loaded query={session}>
      {(page) =>
        page.labeler === "human" ? (
          <LoneSession key={page.id} page={page} />
        ) : (
          <Navigate to={`/audit/${page.id}`} replace />
        )
      }
    </Loaded>
  );
}
