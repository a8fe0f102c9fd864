import { createCampaign, jsonLines, label, suggestion } from "./actions";
import { expect, expectAccessible, test } from "./fixtures";

const TEXTS = Array.from(
  { length: 50 },
  (_, index) => `Glaciers carve deep valleys as the ice moves downhill, ${index + 1} feet a year.`,
);

test("a campaign learns from its labels, and the promotion is taken back", async ({ admin }) => {
  test.slow();
  const page = await admin("ida");
  const campaign = await createCampaign(page, { name: "Learning", steps: 2 }, jsonLines(TEXTS));
  await page.goto(`${campaign}/label`);
  const disliked = await suggestion(page).textContent();
  for (let step = 0; step < 2 * TEXTS.length; step++) {
    await label(page, (await suggestion(page).textContent()) === disliked ? "b" : "g");
  }
  await expect(page.getByText("Nothing is left")).toBeVisible();

  await page.goto(`${campaign}/learning`);
  await page.getByRole("button", { name: "Train, and promote if better" }).click();
  await expect(page.getByText("Promoted", { exact: true })).toBeVisible({ timeout: 300_000 });
  await expectAccessible(page);

  await page.getByRole("link", { name: "Training curve" }).click();
  await expect(page.getByText("Stored as")).toBeVisible();
  await expect(page.locator(".recharts-line-curve").first()).toBeVisible();
  await expectAccessible(page);

  await page.goBack();
  await page.getByRole("button", { name: "Roll back" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Roll back" }).click();
  await expect(page.getByText("Rolled back")).toBeVisible();
  await expect(page.getByRole("button", { name: "Roll back" })).toHaveCount(0);
});
