import { text } from "node:stream/consumers";
import { expect, expectAccessible, test } from "./fixtures";

const MEETING = `WEBVTT

00:00:01.000 --> 00:00:06.000
<v Maria>The new warehouse opens in March, and the team will move the stock there in April.

00:00:07.000 --> 00:00:12.000
<v Tom>The budget for the move is 4000 euros, and the supplier will send two trucks.

00:01:05.000 --> 00:01:10.000
<v Maria>We decided to keep the old office until the lease ends in June.
`;

test("a transcript becomes a cited summary, which is edited, approved and downloaded", async ({
  admin,
}) => {
  const page = await admin("eve");
  // The server takes over a minute to miss a worker, so the test reports one as gone.
  await page.route("**/queues", (route) =>
    route.fulfill({ json: [{ role: "MODEL", served: false }] }),
  );
  await page.getByText("Options, to set before").click();
  await page.getByLabel("Model", { exact: true }).fill("HuggingFaceTB/SmolLM2-135M-Instruct");
  await page.getByLabel("Words").fill("30");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "move.vtt", mimeType: "text/vtt", buffer: Buffer.from(MEETING) });
  await expect(page.getByRole("heading", { name: "Being written" })).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("winnow worker --role model");
  await page.unroute("**/queues");

  const summary = page.getByRole("region", { name: "Summary" });
  await summary
    .getByRole("button", { pressed: false })
    .and(page.locator("[aria-pressed]"))
    .first()
    .click();
  const cited = page.getByRole("listitem").filter({ hasText: "Cited" }).first();
  const citation = summary.getByRole("button", { name: /^(Maria|Tom) · / }).first();
  await expect(cited).toContainText((await citation.locator("q").textContent()) ?? "no quote");
  await expectAccessible(page);

  await page.getByLabel("Edit sentence 1").click();
  await page.getByLabel("Sentence", { exact: true }).fill("The budget for the move is 4000 euros.");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("Version 2")).toBeVisible();
  await expect(summary.getByRole("button", { name: "Tom · 0:07" }).first()).toBeVisible();
  await page.getByRole("button", { name: "Approve" }).click();
  await expect(page.getByText("Approved")).toBeVisible();
  await page.getByRole("button", { name: "Download" }).click();
  const download = page.waitForEvent("download");
  await page.getByRole("menuitem", { name: "Markdown" }).click();
  expect(await text(await (await download).createReadStream())).toContain(
    "The budget for the move is 4000 euros",
  );

  await page.getByRole("link", { name: "Search tree" }).click();
  await expect(page.getByText("Chosen path:")).toBeVisible();
  await page.getByRole("link", { name: "Candidates" }).click();
  await expect(page.getByText("Chosen", { exact: true })).toHaveCount(1);
  await expectAccessible(page);

  const candidate = (letter: string) => page.getByRole("group", { name: `Candidate ${letter}` });
  await candidate("B").getByRole("button", { name: "Pin" }).click();
  await expect(candidate("B")).toContainText("ChosenPinned");
  await candidate("B").getByRole("button", { name: "Reject" }).click();
  await expect(candidate("B")).toContainText("Rejected");
  await expect(candidate("B")).not.toContainText("Chosen");

  await page.getByRole("link", { name: "Summary", exact: true }).click();
  const turns = page.getByRole("group", { name: "Turns" }).getByRole("listitem");
  await turns.nth(1).getByLabel("Rename the speaker").click();
  await page.getByRole("dialog").getByLabel("Name", { exact: true }).fill("Treasurer");
  await page.keyboard.press("Enter");
  await expect(turns.nth(1)).toContainText("Treasurer");
  await turns.nth(1).getByLabel("Leave turns out").click();
  await page.getByRole("button", { name: "Leave out" }).click();
  await expect(turns.nth(1)).toContainText("Left out");
  await expect(summary).not.toContainText("Treasurer ·");
});
