import { useVirtualizer } from "@tanstack/react-virtual";
import { useEffect, useRef, type ReactNode } from "react";

interface Props<T> {
  label: string;
  rows: readonly T[];
  /** A guess in pixels. Rows are measured once they are shown. */
  rowHeight: number;
  maxHeight?: string;
  /** The index of a row to bring into view. */
  reveal?: number;
  /** Pages that are fetched as the end comes near. */
  more?: {
    hasNextPage: boolean;
    isFetching: boolean;
    isError: boolean;
    fetchNextPage: () => unknown;
  };
  children: (row: T, index: number) => ReactNode;
}

/** A scrolling list that renders only the rows in view. */
export function VirtualList<T>({
  label,
  rows,
  rowHeight,
  maxHeight = "70dvh",
  reveal,
  more,
  children,
}: Props<T>) {
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 8,
    useFlushSync: false,
  });
  const shown = list.getVirtualItems();

  const wantsMore =
    more?.hasNextPage &&
    !more.isFetching &&
    !more.isError &&
    (shown.at(-1)?.index ?? 0) >= rows.length - 10;
  const fetchMore = more?.fetchNextPage;
  useEffect(() => {
    if (wantsMore) fetchMore?.();
  }, [wantsMore, fetchMore]);

  useEffect(() => {
    const { startIndex = 0, endIndex = 0 } = list.range ?? {};
    if (reveal !== undefined && reveal >= 0 && (reveal <= startIndex || reveal >= endIndex)) {
      list.scrollToIndex(reveal, { align: "start" });
    }
  }, [list, reveal]);

  return (
    <div
      ref={scroller}
      tabIndex={0}
      role="group"
      aria-label={label}
      style={{ maxHeight, overflowY: "auto" }}
    >
      <div
        role="list"
        style={{ height: list.getTotalSize(), position: "relative", marginBottom: -1 }}
      >
        {shown.map(({ index, key, start }) => (
          <div
            key={key}
            ref={list.measureElement}
            role="listitem"
            aria-posinset={index + 1}
            aria-setsize={more?.hasNextPage ? -1 : rows.length}
            data-index={index}
            style={{ position: "absolute", insetInline: 0, top: start }}
          >
            {children(rows[index] as T, index)}
          </div>
        ))}
      </div>
    </div>
  );
}
