import { useEffect, useState } from "react";

/** The words that are selected in the document. */
export function useSelectedWords(): string {
  const [words, setWords] = useState("");
  useEffect(() => {
    let clearing: number | undefined;
    const read = () => {
      const selection = getSelection();
      const inside = selection?.anchorNode?.parentElement?.closest("[aria-label=Document]");
      const selected = inside ? String(selection).trim() : "";
      clearTimeout(clearing);
      // A tap on a button ends the selection just before the click that needs it.
      if (selected) setWords(selected);
      else clearing = window.setTimeout(() => setWords(""), 300);
    };
    document.addEventListener("selectionchange", read);
    return () => document.removeEventListener("selectionchange", read);
  }, []);
  return words;
}
