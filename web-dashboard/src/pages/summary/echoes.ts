/** Words long enough to carry meaning. Splitting a text by this leaves them at the odd places. */
const WORD = /([\p{L}\p{M}]{5,}|\p{N}+)/u;
const QUOTE = 180;
const LEAD_IN = 24;

/** A text in pieces, of which those are marked that a sentence has too. */
export function echoes(text: string, sentence: string) {
  const words = new Set(
    sentence
      .toLowerCase()
      .split(WORD)
      .filter((_, index) => index % 2),
  );
  let end = 0;
  return text.split(WORD).map((piece) => {
    end += piece.length;
    return { piece, start: end - piece.length, shared: words.has(piece.toLowerCase()) };
  });
}

/** The few lines of a turn that share most words with a sentence. */
export function quote(text: string, sentence: string): string {
  if (text.length <= QUOTE) return text;
  const shared = echoes(text, sentence).filter((each) => each.shared);
  const richness = (from: number) =>
    new Set(
      shared
        .filter(({ start }) => start >= from && start < from + QUOTE - LEAD_IN)
        .map(({ piece }) => piece.toLowerCase()),
    ).size;
  const counts = shared.map(({ start }) => richness(start));
  const best = shared[counts.indexOf(Math.max(...counts))]?.start ?? 0;
  const from = text.lastIndexOf(" ", best - LEAD_IN) + 1;
  const to = text.indexOf(" ", from + QUOTE);
  return `${from > 0 ? "… " : ""}${to < 0 ? text.slice(from) : `${text.slice(from, to)} …`}`;
}
