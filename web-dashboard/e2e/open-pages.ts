// For bench/wide.py: joins by a link, and prints the seconds that each path takes to load whole.
import { chromium } from "@playwright/test";

const [link = "", ...paths] = process.argv.slice(2);
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu", "--disable-quic"],
});
const page = await browser.newPage({ baseURL: new URL(link).origin });
await page.goto(link);
await page.getByLabel("Choose a password").fill(crypto.randomUUID());
await page.keyboard.press("Enter");
await page.waitForURL("/");

const seconds: number[] = [];
for (const path of paths) {
  await page.goto(path);
  const loaded = await page.waitForFunction(
    () =>
      document.querySelector("h1") !== null &&
      document.querySelector("[role=status][aria-label=Loading]") === null &&
      performance.now(),
  );
  seconds.push(Number(await loaded.jsonValue()) / 1000);
}
console.log(JSON.stringify(seconds));
await browser.close();
