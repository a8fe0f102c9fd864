import { useMutation } from "@tanstack/react-query";
import { client, reply } from "@/api/client";
import { queries, type inForm } from "@/api/queries";
import type { Body, Query, Reply } from "@/api/types";
import { PAGE, usePages } from "@/api/usePages";
import { useCampaign } from "@/pages/campaign/useCampaign";

export type Item = Reply<"listItems">[number];
export type Ruling = Body<"rule">["rulings"][number];

const MOST_RULINGS = 1000;

export const auditOf = ({ session, step }: Item) => `/audit/${session}?event=${step}`;

export function useItems(filter: Query<"listItems">) {
  const { path } = useCampaign();
  return usePages<Item>(["items", path, filter], (last) =>
    reply(
      client.GET("/api/v1/campaigns/{campaign}/items", {
        params: { path, query: { ...filter, before: last?.number, limit: PAGE } },
      }),
    ),
  );
}

/** It is pending until the lists show the rulings, so that a key cannot rule twice on one item. */
export function useRulings(options?: typeof inForm) {
  const { path } = useCampaign();
  return useMutation({
    ...options,
    mutationFn: async (rulings: Ruling[]) => {
      for (let start = 0; start < rulings.length; start += MOST_RULINGS) {
        const body = {
          key: crypto.randomUUID(),
          rulings: rulings.slice(start, start + MOST_RULINGS),
        };
        await client.POST("/api/v1/campaigns/{campaign}/rulings", { params: { path }, body });
      }
    },
    onSettled: () =>
      queries.invalidateQueries({ queryKey: ["pages", "items"] }, { cancelRefetch: false }),
  });
}
