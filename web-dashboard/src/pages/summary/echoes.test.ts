import { expect, test } from "vitest";
import { echoes, quote } from "./echoes";

const CHATTER = "so um we had a go at it ".repeat(20);

test("long words and numbers are marked, in any letter case, and nothing is lost", () => {
  const text = "The Budget is 4000, the team says.";
  const pieces = echoes(text, "the budget was 4000");
  expect(pieces.filter(({ shared }) => shared).map(({ piece }) => piece)).toEqual([
    "Budget",
    "4000",
  ]);
  expect(pieces.map(({ piece }) => piece).join("")).toBe(text);
});

test("a long turn is quoted where it shares most with the sentence", () => {
  const turn = `budget budget budget ${CHATTER}the budget allows three trucks ${CHATTER}`;
  const quoted = quote(turn, "The budget allows three trucks.");
  expect(quoted).toMatch(/^… .* the budget allows three trucks .* …$/);
  expect(quoted.length).toBeLessThan(200);
});

test("a short turn is quoted whole, and one that shares nothing from its start", () => {
  expect(quote("Yes, in March.", "It opens in March.")).toBe("Yes, in March.");
  expect(quote(CHATTER, "It opens in March.")).toMatch(/^so um .* …$/);
});
