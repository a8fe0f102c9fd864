import { useEffect, useMemo, useRef } from "react";
import { indexer, paragraphs, pieces, type Mark, type Span } from "@/lib/spans";
import classes from "./MarkedText.module.css";

interface Props {
  text: string;
  /** In code points, like the others. It is scrolled into view. */
  current?: Span | null;
  accepted?: readonly Span[];
}

/** A document that fills its parent and scrolls. All of it is in the page, to select and to search. */
export function MarkedText({ text, current, accepted = [] }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const [index, parts] = useMemo(() => [indexer(text), paragraphs(text)], [text]);
  const mark =
    (kind: Mark["kind"]) =>
    ({ start, end }: Span) => ({ start: index(start), end: index(end), kind });
  const marks = [
    ...(current ? [current] : []).map(mark("current")),
    ...accepted.map(mark("accepted")),
  ];

  useEffect(() => {
    const frame = scroller.current;
    const span = frame?.querySelector("mark")?.getBoundingClientRect();
    if (!frame || !span) return;
    const { top, bottom, height } = frame.getBoundingClientRect();
    if (span.top < top + 24 || span.bottom > bottom - 24)
      frame.scrollTop += span.top - top - height / 3;
  }, [text, current?.start, current?.end]);

  return (
    <div ref={scroller} role="region" aria-label="Document" tabIndex={0} className={classes.text}>
      {parts.map((part) => (
        <p key={part.start} className="prose">
          {pieces(text, part, marks).map(({ text: words, kind }, place) => {
            if (kind === "current") return <mark key={place}>{words}</mark>;
            return kind ? <u key={place}>{words}</u> : words;
          })}
        </p>
      ))}
    </div>
  );
}
