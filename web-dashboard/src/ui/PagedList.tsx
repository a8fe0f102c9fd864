import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Frame } from "./Frame";
import { Loaded } from "./Loaded";
import { Refusal } from "./Refusal";
import { VirtualList } from "./VirtualList";

interface Props<T> {
  label: string;
  pages: UseInfiniteQueryResult<T[], unknown>;
  empty: ReactNode;
  maxHeight?: string;
  children: (row: T, index: number) => ReactNode;
}

/** A long list in a frame, in all its states. */
export function PagedList<T>({ label, pages, empty, maxHeight = "76dvh", children }: Props<T>) {
  return (
    <Frame>
      <Loaded query={pages}>
        {(rows) => (
          <>
            {rows.length === 0 ? (
              empty
            ) : (
              <VirtualList
                label={label}
                rows={rows}
                rowHeight={58}
                maxHeight={maxHeight}
                more={pages}
              >
                {children}
              </VirtualList>
            )}
            <Refusal error={pages.error} />
          </>
        )}
      </Loaded>
    </Frame>
  );
}
