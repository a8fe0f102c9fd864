import { readFile } from "node:fs/promises";
import { availableParallelism, cpus } from "node:os";
import { createCampaign, suggestion } from "./actions";
import { expect, test } from "./fixtures";
import { root } from "./stack";

const READING = 2000;
const TARGET = 150;
const LABELS = Number(process.env.LABELS ?? 100);
const WARM_UP = 10;
const STEPS = 10;

/** Runs in the page: the time from the next key press until a frame with another item is painted. */
function timeNextItem(): Promise<number> {
  const shown = () =>
    ["h1", "[aria-label=Suggestion] h2"].map((part) => document.querySelector(part)?.textContent);
  const before = shown().join();
  return new Promise((resolve) => {
    addEventListener(
      "keydown",
      ({ timeStamp }) => {
        const watch = new MutationObserver(() => {
          if (!shown()[1] || shown().join() === before) return;
          watch.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
        });
        watch.observe(document.body, { subtree: true, childList: true, characterData: true });
      },
      { once: true, capture: true },
    );
  });
}

test("key press to next item on screen, at a reading pace", async ({ admin }) => {
  test.setTimeout(0);
  const page = await admin("reader");
  const examples = (await readFile(`${root}examples/abstracts.jsonl`, "utf8"))
    .trim()
    .split("\n")
    .map((line) => (JSON.parse(line) as { text: string }).text);
  // Each text starts in a way of its own, so that no cache knows it.
  const documents = Array.from({ length: LABELS + WARM_UP }, (_, index) =>
    JSON.stringify({
      id: `text-${index}`,
      text: `${index}. ${examples[index % examples.length] ?? ""}`,
    }),
  );
  await page.goto(
    `${await createCampaign(page, { name: "Benchmark", steps: STEPS }, documents.join("\n"))}/label`,
  );
  await expect(suggestion(page)).toBeVisible();

  const times: number[] = [];
  for (let count = 0; count < WARM_UP + LABELS; count++) {
    const timed = page.evaluate(timeNextItem);
    await page.waitForTimeout(READING);
    await page.keyboard.press(count % 3 === 0 ? "b" : "g");
    times.push(Math.round(await timed));
  }

  const sorted = times.slice(WARM_UP).sort((a, b) => a - b);
  const [p50, p95, max] = [0.5, 0.95, 1].map(
    (share) => sorted[Math.ceil(share * sorted.length) - 1],
  );
  console.log(
    JSON.stringify({
      labels: LABELS,
      p50,
      p95,
      max,
      cores: availableParallelism(),
      processor: cpus()[0]?.model,
      times,
    }),
  );
  expect(p95).toBeLessThan(TARGET);
});
