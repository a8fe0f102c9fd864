import { Alert, Anchor, Badge } from "@mantine/core";
import { keepPreviousData, useMutation } from "@tanstack/react-query";
import { Check } from "lucide-react";
import { Link, Outlet } from "react-router";
import { api, client, reply } from "@/api/client";
import { queries } from "@/api/queries";
import type { Body, Reply } from "@/api/types";
import { useAddress } from "@/lib/useAddress";
import { LinkTabs } from "@/ui/LinkTabs";
import { Loaded } from "@/ui/Loaded";
import { Page } from "@/ui/Page";
import { SUMMARIES } from "./names";
import { SummaryActions } from "./SummaryActions";
import { progressOf, SummaryContext, type Review } from "./useSummary";

/** The frame of a summary's views, which gives them the version and takes their reviews. */
export function Finished({ progress: { id, name } }: { progress: Reply<"getSummaryProgress"> }) {
  const path = { summary: id };
  const version = useAddress().number("version");
  const view = api.useQuery(
    "get",
    "/api/v1/summaries/{summary}",
    { params: { path, query: { version } } },
    { placeholderData: keepPreviousData, refetchOnWindowFocus: false, gcTime: 0 },
  );
  const change = useMutation({
    mutationFn: (body: Body<"reviewSummary">) =>
      reply(client.POST("/api/v1/summaries/{summary}/reviews", { params: { path }, body })),
    onSuccess: (now) => queries.setQueryData(progressOf(id).queryKey, now),
  });
  const [base, query] = [`/summaries/${id}`, version ? `?version=${version}` : ""];
  return (
    <Loaded query={view}>
      {(shown) => {
        const { summary } = shown;
        const review = (made: Review, onSuccess?: () => void) =>
          change.mutate({ version: summary.version, review: made }, { onSuccess });
        return (
          <SummaryContext
            value={{
              ...shown,
              review,
              locked: change.isPending || view.isFetching || version !== undefined,
            }}
          >
            <Page
              title={name}
              parent={SUMMARIES}
              width={1280}
              badge={
                <>
                  <Badge>Version {summary.version}</Badge>
                  {summary.approved && (
                    <Badge color="teal" leftSection={<Check size={12} />}>
                      Approved
                    </Badge>
                  )}
                </>
              }
              about={
                summary.settings.query && (
                  <>
                    Only about <bdi>{summary.settings.query}</bdi>
                  </>
                )
              }
              actions={<SummaryActions />}
            >
              {version !== undefined && (
                <Alert color="gray" p="sm">
                  You are reading version {version}. To make changes,{" "}
                  <Anchor component={Link} to={base} inherit underline="always">
                    go to the latest
                  </Anchor>
                  .
                </Alert>
              )}
              <LinkTabs
                tabs={{
                  Summary: base + query,
                  Candidates: `${base}/candidates${query}`,
                  "Search tree": `${base}/tree${query}`,
                  Versions: `${base}/versions`,
                }}
              />
              <Outlet />
            </Page>
          </SummaryContext>
        );
      }}
    </Loaded>
  );
}
