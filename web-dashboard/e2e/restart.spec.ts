import { history, label, openSession, suggestion } from "./actions";
import { expect, expectAccessible, test } from "./fixtures";
import { status, winnow } from "./stack";

test("no label is lost to a killed server, or to a reload while it is unsaved", async ({
  admin,
}) => {
  const page = await admin("cy");
  await openSession(page, "Coral reefs shelter fish and protect the coast from storms.", {
    steps: 3,
  });
  const unsaved = page.getByRole("alert").filter({ hasText: "Not saved yet" });
  const first = await label(page, "g");

  const second = (await suggestion(page).textContent()) ?? "";
  process.kill((await status()).pids.server, "SIGKILL");
  await page.keyboard.press("b");
  await expect(unsaved).toContainText(`Bad for “${second}”`);
  await expectAccessible(page);
  await winnow("up");
  await expect(history(page)).toHaveText([`Bad${second}`, `Good${first}`]);
  await expect(unsaved).toBeHidden();

  const third = (await suggestion(page).textContent()) ?? "";
  await page.route("**/actions", (route) => route.abort());
  await page.keyboard.press("g");
  await expect(unsaved).toBeVisible();
  await page.reload();
  await expect(unsaved).toContainText(`Good for “${third}”`);
  await page.unroute("**/actions");
  await expect(page.getByText("2 keywords accepted")).toBeVisible();
  await expect(history(page)).toHaveText([`Good${third}`, `Bad${second}`, `Good${first}`]);
});
