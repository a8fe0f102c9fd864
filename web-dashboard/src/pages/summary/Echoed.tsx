import { echoes } from "./echoes";

/** A turn with the words marked that a sentence shares with it, to find the place in a long one. */
export function Echoed({ text, sentence }: { text: string; sentence: string }) {
  return echoes(text, sentence).map(({ piece, start, shared }) =>
    shared ? <mark key={start}>{piece}</mark> : piece,
  );
}
