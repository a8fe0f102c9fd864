import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { reply } from "./client";

export const PAGE = 100;

/**
 * A long list, read page by page. A full page means that there may be another.
 *
 * @param read is given the last row so far
 */
export function usePages<T>(key: readonly unknown[], read: (last: T | undefined) => Promise<T[]>) {
  const start: { last?: T } = {};
  return useInfiniteQuery({
    queryKey: ["pages", ...key],
    queryFn: ({ pageParam }) => read(pageParam.last),
    initialPageParam: start,
    getNextPageParam: (rows) => (rows.length < PAGE ? undefined : { last: rows.at(-1) }),
    select: ({ pages }) => pages.flat(),
    placeholderData: keepPreviousData,
  });
}

/** A list with the newest first, whose next page is what came before the last row. */
export function useNewest<T extends { createdAt: string }>(
  key: readonly unknown[],
  get: (query: { before?: string; limit: number }) => Promise<{ data?: T[] }>,
) {
  return usePages<T>(key, (last) => reply(get({ before: last?.createdAt, limit: PAGE })));
}
