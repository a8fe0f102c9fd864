import { history, label, suggestion } from "./actions";
import { expect, expectAccessible, test } from "./fixtures";

test("an example and a pasted text are each one click from a suggestion", async ({ admin }) => {
  const page = await admin("fay");
  await page.getByRole("button", { name: "Questions on a story" }).click();
  await expect(
    page.getByRole("region", { name: "Document" }).locator("mark").first(),
  ).toBeInViewport();
  await page.keyboard.press("e");
  await expect(page.getByRole("dialog").getByLabel("Question")).toHaveValue(/\w/);
  await page.getByRole("dialog").getByLabel("Question").fill("What is this?");
  await page.keyboard.press("Enter");
  await expect(history(page)).toContainText(["What is this?Edited"]);

  await page.getByRole("link", { name: "Home" }).click();
  await expect(page.getByRole("region", { name: "Go on where you left off" })).toContainText(
    "story",
  );
  await page
    .getByLabel("Text", { exact: true })
    .fill("Tides rise and fall with the pull of the moon.");
  await page.getByRole("button", { name: "Find keywords" }).click();
  await expect(suggestion(page)).toBeVisible();
  const item = await label(page, "g");
  await expect(history(page)).toHaveText([`Good${item}`]);
  await expectAccessible(page);
});
