import { expect, type Page } from "@playwright/test";

export const suggestion = (page: Page) =>
  page.getByRole("region", { name: "Suggestion" }).getByRole("heading");

export const history = (page: Page) =>
  page.getByRole("region", { name: "History" }).getByRole("listitem");

/** Presses a key once an item is there, and gives that item when it has made way. */
export async function label(page: Page, key: string): Promise<string> {
  const item = (await suggestion(page).textContent()) ?? "";
  await page.keyboard.press(key);
  await expect(suggestion(page).and(page.getByText(item, { exact: true }))).toHaveCount(0);
  return item;
}

/** Calls the API as the page's person, to set a test up. */
export async function post<T>(page: Page, path: string, data: object | string): Promise<T> {
  const response = await page.request.post(`/api/v1${path}`, { data });
  await expect(response).toBeOK();
  return (await response.json()) as T;
}

export const jsonLines = (texts: string[]) =>
  texts.map((text, index) => JSON.stringify({ id: `text-${index + 1}`, text })).join("\n");

export async function createCampaign(
  page: Page,
  settings: object,
  documents: string,
): Promise<string> {
  const { campaign } = await post<{ campaign: { id: string } }>(page, "/campaigns", settings);
  await post(page, `/campaigns/${campaign.id}/documents?filename=texts.jsonl`, documents);
  return `/campaigns/${campaign.id}`;
}

/** Starts a session, and opens it. */
export async function openSession(page: Page, text: string, options: object): Promise<string> {
  const { id } = await post<{ id: string }>(page, "/sessions", { text, options });
  await page.goto(`/sessions/${id}`);
  return id;
}
