import { expect, test } from "vitest";
import { ago, clock, duration, percent } from "./format";

test.each([
  [0, "0:00"],
  [59.9, "0:59"],
  [600, "10:00"],
  [3723, "1:02:03"],
  [90_000, "25:00:00"],
])("%d seconds into a recording is %s", (seconds, shown) => expect(clock(seconds)).toBe(shown));

test.each([
  [40, "40 ms"],
  [1240, "1.2 s"],
  [150_000, "3 min"],
  [7_200_000, "2 h"],
  [259_200_000, "3 d"],
])("%d milliseconds are %s", (length, shown) => expect(duration(length)).toBe(shown));

test("a share of nothing is not zero", () => {
  expect(percent(0, 0)).toBe("–");
  expect(percent(1, 3)).toBe("33%");
});

test("a time is told in its largest unit", () => {
  const now = Date.parse("2026-03-10T12:00:00Z");
  expect(ago("2026-03-10T11:59:30Z", now)).toBe("just now");
  expect(ago("2026-03-10T09:00:00Z", now)).toBe("3 hours ago");
  expect(ago("2026-03-17T12:00:00Z", now)).toBe("in 7 days");
});
