import { text } from "node:stream/consumers";
import { history, jsonLines, label, suggestion } from "./actions";
import { expect, expectAccessible, join, PASSWORD, test } from "./fixtures";

const TEXTS = [
  "Wind turbines turn moving air into electricity for the power grid.",
  "Honey bees carry pollen between the flowers of apple orchards.",
];

test("from the first login to an export, labeling with keys alone", async ({ visitor }) => {
  const page = await visitor();
  await join(page, process.env.FIRST_LINK ?? "");
  await expect(page.getByRole("heading", { name: "Try an example" })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("link", { name: "Campaigns" }).click();
  await page.getByRole("link", { name: "New campaign" }).click();
  await page.locator("input[type=file]").setInputFiles({
    name: "texts.jsonl",
    mimeType: "text/plain",
    buffer: Buffer.from(jsonLines(TEXTS)),
  });
  await expect(page.getByRole("region", { name: "Preview" })).toContainText("2 documents");
  await page.getByLabel("Suggestions for each document").fill("2");
  await page.getByRole("button", { name: "Try it" }).click();
  await expect(suggestion(page)).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel("Name", { exact: true }).fill("Nature");
  await page.getByLabel("Guidelines", { exact: true }).fill("Accept nouns.");
  await page.getByRole("button", { name: "Create the campaign" }).click();

  await page.getByRole("link", { name: "Label", exact: true }).press("Enter");
  await expect(suggestion(page)).toBeVisible();
  await expect(page.getByText("Accept nouns.")).toBeVisible();
  const first = await label(page, "b");
  await expect(history(page)).toHaveText([`Bad${first}`]);
  await expectAccessible(page);
  await label(page, "u");
  expect(await label(page, "g")).toBe(first);

  // The second label ends the document, and an undo leads back into it.
  const document = page.getByRole("heading", { level: 1 });
  const name = (await document.textContent()) ?? "";
  const second = await label(page, "s");
  await expect(document).toHaveText(new RegExp(`^(?!${name})text-`));
  await page.keyboard.press("u");
  await expect(suggestion(page)).toHaveText(second);
  await page.keyboard.press("e");
  await page.getByRole("dialog").getByLabel("Keyword").fill("my own words");
  await page.keyboard.press("Enter");
  await expect(document).toHaveText(new RegExp(`^(?!${name})text-`));
  await label(page, "b");
  await label(page, "b");
  await expect(page.getByText("Nothing is left")).toBeVisible();

  await page.getByRole("link", { name: "Back to the campaign" }).click();
  await expect(page.getByRole("group", { name: "Documents done" })).toContainText("2 of 2");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Export" }).click();
  const download = page.waitForEvent("download");
  await page.getByRole("menuitem", { name: "JSON Lines" }).click();
  const lines = (await text(await (await download).createReadStream())).trim().split("\n");
  expect(lines.map((line) => (JSON.parse(line) as { item: string }).item)).toEqual([
    first,
    "my own words",
  ]);

  const account = page.getByRole("navigation", { name: "Main" }).getByRole("button");
  const admin = (await account.textContent()) ?? "";
  await account.click();
  await page.getByRole("menuitem", { name: "Sign out" }).click();
  await page.getByLabel("Name", { exact: true }).fill(admin);
  await expectAccessible(page);
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("region", { name: "Go on where you left off" })).toContainText(
    "Nature",
  );
});
