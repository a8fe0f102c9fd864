import { history, label, openSession, suggestion } from "./actions";
import { expect, expectAccessible, test } from "./fixtures";

const MARKUP = "<img src=x onerror=alert(1)>";
const HEBREW = "שלום עולם";
const TEXT = `😀👩‍🔬 ${MARKUP} ${HEBREW} 𝒳 Solar panels charge the battery.`;
const TASK = `
name: phrases
version: 1
instruction: Iteratively select phrases of the following text.
item: span
stop: {steps: 6}
reasons: [{label: BAD, text: too vague}]
`;

test("markup, emoji and Hebrew stay text with spans in place, and a step can be audited", async ({
  admin,
}) => {
  const page = await admin("di");
  const session = await openSession(page, TEXT, { task: TASK });
  const document = page.getByRole("region", { name: "Document" });
  await expect(document).toHaveText(TEXT);
  await expect(document.locator("mark")).toHaveText((await suggestion(page).textContent()) ?? "");
  const first = await label(page, "1");
  await expect(history(page)).toHaveText([`Bad${first}too vague`]);
  await expect(suggestion(page)).toBeVisible();
  await label(page, "u");
  await label(page, "b");
  await expect(suggestion(page)).toBeVisible();
  await page.keyboard.press("c");
  await page.getByLabel("Your remark").fill("Is this a phrase?");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("region", { name: "Comments" })).toContainText("Is this a phrase?");
  await expect(page.getByRole("dialog")).toBeHidden();
  await label(page, "s");

  await document.evaluate((frame, words) => {
    const walker = window.document.createTreeWalker(frame, NodeFilter.SHOW_TEXT);
    const range = new Range();
    const start = frame.textContent.indexOf(words);
    for (let seen = 0, node = walker.nextNode(); node; node = walker.nextNode()) {
      const length = node.textContent?.length ?? 0;
      if (start >= seen && start < seen + length) range.setStart(node, start - seen);
      if (start + words.length > seen)
        range.setEnd(node, Math.min(length, start + words.length - seen));
      seen += length;
    }
    getSelection()?.removeAllRanges();
    getSelection()?.addRange(range);
  }, `${MARKUP} ${HEBREW}`);
  await expect(page.getByRole("button", { name: "Add selection" })).toBeVisible();
  await page.keyboard.press("a");
  await expect(history(page).first()).toHaveText(`Good${MARKUP} ${HEBREW}Added by hand`);
  await expect(suggestion(page)).toBeVisible();
  await expect(document.locator("mark")).toHaveText((await suggestion(page).textContent()) ?? "");
  await expect(page.locator("main img")).toHaveCount(0);

  await page.getByRole("link", { name: "Audit" }).click();
  await page.getByLabel("Filter by label").selectOption("Skipped");
  await page.getByLabel("Person").fill("di");
  await expect(page.getByRole("listitem")).toHaveCount(1);
  await expectAccessible(page);
  await page.getByRole("listitem").getByRole("link").click();
  await expect(page).toHaveURL(new RegExp(`/audit/${session}`));
  await expect(page.getByText("The chain is intact")).toBeVisible();
  await expect(page.getByRole("region", { name: "Timeline" })).toContainText("Undone");
  const prompt = page.getByRole("group", { name: "The prompt's text" });
  await expect(prompt.locator("ins")).toHaveText([`BAD { ${first} }`]);
  await expect(page.getByRole("region", { name: "Candidates" })).toContainText("Chosen");
  await expect(page.getByText("Is this a phrase?")).toBeVisible();
  await expectAccessible(page);

  await page.getByText("Exact", { exact: true }).click();
  await expect(prompt.locator("ins")).toHaveCount(0);
  const trail = (await (await page.request.get(`/api/v1/audit/sessions/${session}`)).json()) as {
    steps: { prompt: string }[];
  };
  expect(await prompt.textContent()).toBe(trail.steps[1]?.prompt);

  await page
    .getByRole("region", { name: "Timeline" })
    .getByRole("button", { name: "Added" })
    .click();
  await expect(page.getByText("Added by hand")).toBeVisible();
  await expect(page.getByRole("region", { name: "Prompt" })).toHaveCount(0);
  await page.getByRole("button", { name: "Replay" }).click();
  await expect(page.getByText("The model agrees with the record")).toBeVisible();

  await page.goto("/audit/integrity");
  await page.getByRole("button", { name: "Make a seal" }).click();
  await page
    .getByLabel("A seal that you kept")
    .fill(await page.getByLabel(/^Seal \d/).inputValue());
  await page.getByRole("button", { name: "Verify" }).click();
  await expect(page.getByText("The chain is intact")).toBeVisible();
});
