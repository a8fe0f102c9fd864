/** Words long enough to carry meaning. */
const WORD = /([\p{L}\p{M}]{5,}|\p{N}+)/u;

/** A turn with the words marked that a sentence shares with it, to find the place in a long one. */
export function Echoed({ text, sentence }: { text: string; sentence: string }) {
  const shared = new Set(
    sentence
      .toLowerCase()
      .split(WORD)
      .filter((_, index) => index % 2),
  );
  return text
    .split(WORD)
    .map((part, index) =>
      shared.has(part.toLowerCase()) ? <mark key={index}>{part}</mark> : part,
    );
}
