import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type BrowserContextOptions, type Page } from "@playwright/test";
import { winnow } from "./stack";

export { expect };

export const PASSWORD = "chaff blows away in the wind";

interface Fixtures {
  /** Opens a browser of its own. The test fails if its page throws, breaks the content security policy or asks another host. */
  visitor: (options?: BrowserContextOptions) => Promise<Page>;
  /** A visitor who is signed in as a new admin. */
  admin: (name: string) => Promise<Page>;
}

export const test = base.extend<Fixtures>({
  visitor: async ({ browser }, provide) => {
    const baseURL = process.env.DASHBOARD ?? "";
    const faults: string[] = [];
    await provide(async (options) => {
      const page = await (await browser.newContext({ baseURL, ...options })).newPage();
      page.on("pageerror", (error) => faults.push(error.message));
      page.on(
        "console",
        (message) =>
          message.text().includes("Content Security Policy") && faults.push(message.text()),
      );
      page.on(
        "request",
        (request) => new URL(request.url()).origin === baseURL || faults.push(request.url()),
      );
      return page;
    });
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults).toEqual([]);
  },
  admin: ({ visitor }, provide) =>
    provide(async (name) => {
      const page = await visitor();
      await join(page, await winnow("user", "invite", name, "--admin"));
      return page;
    }),
});

export async function join(page: Page, link: string) {
  await page.goto(link);
  await page.getByLabel("Choose a password").fill(PASSWORD);
  await page.keyboard.press("Enter");
  await page.waitForURL("/");
}

export async function expectAccessible(page: Page) {
  await expect(page.getByRole("status", { name: "Loading" })).toHaveCount(0);
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect
    .soft(
      serious.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary ?? ""}`),
      ),
    )
    .toEqual([]);
}
