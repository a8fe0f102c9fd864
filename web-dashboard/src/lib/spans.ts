/** A stretch of a text, without its end. The API counts in code points, and JavaScript in UTF-16. */
export interface Span {
  start: number;
  end: number;
}

export interface Mark extends Span {
  kind: "current" | "accepted";
}

export interface Piece {
  text: string;
  kind?: Mark["kind"];
}

/** Turns a count of code points into an index of the string. */
export function indexer(text: string): (codePoints: number) => number {
  const wide = Array.from(
    text.matchAll(/[\u{10000}-\u{10ffff}]/gu),
    (match, earlier) => match.index - earlier,
  );
  return (codePoints) => codePoints + wide.findLastIndex((place) => place < codePoints) + 1;
}

/** The stretches between blank lines, by their indexes in the string. */
export function paragraphs(text: string): Span[] {
  return Array.from(text.matchAll(/[^\n]+(?:\n[^\S\n]*\S[^\n]*)*/g))
    .filter((match) => match[0].trim() !== "")
    .map((match) => ({ start: match.index, end: match.index + match[0].length }));
}

/** Cuts a part of a text wherever a mark starts or ends. Where marks overlap, the first wins. */
export function pieces(text: string, part: Span, marks: readonly Mark[]): Piece[] {
  const inner = marks
    .flatMap(({ start, end }) => [start, end])
    .filter((cut) => cut > part.start && cut < part.end);
  const cuts = [...new Set([part.start, ...inner])].sort((a, b) => a - b);
  const result: Piece[] = [];
  cuts.forEach((cut, index) => {
    const kind = marks.find(({ start, end }) => start <= cut && cut < end)?.kind;
    const words = text.slice(cut, cuts[index + 1] ?? part.end);
    const last = result.at(-1);
    if (last && last.kind === kind) last.text += words;
    else result.push({ text: words, kind });
  });
  return result;
}
