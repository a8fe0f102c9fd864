import { expect, expectAccessible, test } from "./fixtures";

test("a token starts an evaluation, which is plotted, and is refused once it is revoked", async ({
  admin,
  request,
}) => {
  const page = await admin("gus");
  await page.goto("/account");
  await page.getByLabel("What it is for").fill("script");
  await page.keyboard.press("Enter");
  const headers = {
    Authorization: `Bearer ${await page.getByLabel("Your new token").inputValue()}`,
  };
  const api = new URL("/api/v1", page.url()).href;
  await expectAccessible(page);

  const documents = [
    { text: "Volcanoes throw out lava and ash.", keywords: ["volcanoes", "lava"] },
    { text: "Bats find insects by echolocation.", keywords: ["bats", "echolocation"] },
  ];
  const started = await request.post(
    `${api}/evaluations?filename=gold.json&steps=2&arm=feedback&arm=feedback:none`,
    { headers, data: documents },
  );
  await expect(started).toBeOK();
  await page.goto("/models/evaluations");
  await page.getByRole("link", { name: "gold.json" }).click();
  await expect(page.getByRole("row").filter({ hasText: /\d to \d/ })).toHaveCount(2);
  await expect(page.locator(".recharts-line")).toHaveCount(2);
  await expectAccessible(page);

  await page.goto("/account");
  await page.getByRole("button", { name: "Revoke" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Revoke" }).click();
  await expect(page.getByText("No tokens")).toBeVisible();
  expect((await request.get(`${api}/me`, { headers })).status()).toBe(401);
});
