import { expect, test } from "vitest";
import { indexer, paragraphs, pieces } from "./spans";

test("every count of code points lands where Python's would", () => {
  const text = "😀a👩‍🔬 שלום 𝒳𝒴 <b>é";
  const points = Array.from(text);
  const index = indexer(text);
  for (let count = 0; count <= points.length; count++) {
    expect(text.slice(0, index(count))).toBe(points.slice(0, count).join(""));
  }
});

test("blank lines part paragraphs, and single breaks do not", () => {
  const text = "\none\r\ntwo\r\n\r\nthree\n \n\nfour";
  const found = paragraphs(text).map(({ start, end }) => text.slice(start, end).trim());
  expect(found).toEqual(["one\r\ntwo", "three", "four"]);
});

test("the current span stays whole over an accepted one", () => {
  const marks = [
    { start: 2, end: 6, kind: "current" },
    { start: 4, end: 8, kind: "accepted" },
  ] as const;
  expect(pieces("0123456789", { start: 0, end: 10 }, marks)).toEqual([
    { text: "01" },
    { text: "2345", kind: "current" },
    { text: "67", kind: "accepted" },
    { text: "89" },
  ]);
});

test("a span that crosses paragraphs is marked in each", () => {
  const marks = [{ start: 1, end: 5, kind: "current" }] as const;
  expect(pieces("ab\n\ncd", { start: 4, end: 6 }, marks)).toEqual([
    { text: "c", kind: "current" },
    { text: "d" },
  ]);
});
