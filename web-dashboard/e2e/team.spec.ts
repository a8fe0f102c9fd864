import { createCampaign, jsonLines, label, suggestion } from "./actions";
import { expect, expectAccessible, join, test } from "./fixtures";

const TEXTS = [
  "Glaciers carve deep valleys as the ice moves downhill.",
  "Vaccines teach the immune system to recognize a virus.",
];

test("two people share a campaign, one on a phone, and a disagreement is ruled on", async ({
  admin,
  visitor,
}) => {
  const ada = await admin("ada");
  const campaign = await createCampaign(
    ada,
    { name: "Science", steps: 1, rules: { overlap: 1 } },
    jsonLines(TEXTS),
  );
  await ada.goto("/admin");
  await ada.getByLabel("Name", { exact: true }).fill("bo");
  await ada.getByRole("button", { name: "Invite" }).click();
  const link = await ada.getByLabel("Link for bo").inputValue();
  await expectAccessible(ada);
  await ada.goto(`${campaign}/people`);
  await ada.getByLabel("Name", { exact: true }).fill("bo");
  await ada.getByRole("button", { name: "Add", exact: true }).click();
  await expect(ada.getByLabel("Role of bo")).toHaveValue("ANNOTATOR");

  const bo = await visitor({
    viewport: { width: 375, height: 667 },
    isMobile: true,
    hasTouch: true,
    colorScheme: "dark",
  });
  await join(bo, link);
  await bo.getByRole("link", { name: "Science" }).tap();
  await ada.goto(`${campaign}/label`);
  const hers = (await suggestion(ada).textContent()) ?? "";
  const his = (await suggestion(bo).textContent()) ?? "";
  const held = await Promise.all(
    [ada, bo].map((page) => page.getByRole("region", { name: "Document" }).textContent()),
  );
  expect(held.toSorted()).toEqual(TEXTS);
  await expect(bo.getByRole("button", { name: "Undo" })).toBeInViewport({ ratio: 1 });
  await expectAccessible(bo);

  await label(ada, "g");
  await expect(ada.getByText("The rest is with others")).toBeVisible();
  await bo.getByRole("button", { name: "Good" }).tap();
  await expect(bo.getByText("for a second opinion")).toBeVisible();
  await expect(suggestion(bo)).toHaveText(hers);
  await bo.getByRole("button", { name: "Bad" }).tap();
  expect(await label(ada, "g")).toBe(his);
  await expect(ada.getByText("Nothing is left")).toBeVisible();

  await ada.goto(`${campaign}/disagreements`);
  await expect(ada.getByRole("heading", { name: hers, exact: true })).toBeVisible();
  await expectAccessible(ada);
  await ada.keyboard.press("b");
  await expect(ada.getByText("No disagreement waits")).toBeVisible();
  await ada.getByRole("link", { name: "Items" }).click();
  await expect(ada.getByRole("listitem")).toHaveCount(1);
  await ada.getByLabel(`Select ${his}`).check();
  await expectAccessible(ada);
  await ada.getByRole("button", { name: "Correct", exact: true }).click();
  await ada.getByRole("dialog").getByLabel("Keyword").fill("science");
  await ada.keyboard.press("Enter");
  await expect(ada.getByLabel("Select science")).toBeChecked();
  await ada.getByRole("button", { name: "Withdraw" }).click();
  await expect(ada.getByText("No such items")).toBeVisible();

  await bo.goto(`${campaign}/items`);
  await expect(bo.getByText("Not for your role")).toBeVisible();
});

test("a passed document comes back only when it is asked for", async ({ admin }) => {
  const page = await admin("hal");
  await page.goto(
    `${await createCampaign(page, { name: "Passing", steps: 1 }, jsonLines(TEXTS.slice(1)))}/label`,
  );
  const item = await label(page, "p");
  await page.getByRole("button", { name: "Take one that I passed" }).click();
  await expect(suggestion(page)).toHaveText(item);
});
