import type { Locator, Page } from "@playwright/test";

export { addBonus } from "../../support/fight.ts";

export async function openSheet(page: Page, uuid: string, tab?: string) {
  const id = await page.evaluate(async (uuid) => (await foundry.utils.fromUuidSync(uuid).sheet.render(true)).id, uuid);
  const sheet = page.locator(`[id="${id}"]`);
  if (tab) await showTab(sheet, tab);
  return sheet;
}

export async function showTab(sheet: Locator, tab: string) {
  await sheet.locator(`[data-tab=${tab}]`).click();
  await sheet.locator(`[data-tab=${tab}][aria-current=true]`).waitFor();
}

export const closeSheet = (sheet: Locator) => sheet.locator("[data-action=close]").click();

export const field = (sheet: Locator, name: string) => sheet.locator(`[name="${name}"]`);

export const row = (sheet: Locator, name: string) => sheet.locator(".ah-row", { hasText: name });

export async function enter(input: Locator, text: string) {
  await input.fill(text);
  await input.press("Enter");
}

export const notice = (page: Page) => page.locator("#notifications .notification").first();

export async function setEditing(sheet: Locator, on = true) {
  await sheet.locator("[data-action=toggleEditing]").click();
  await sheet.locator(`[data-action=toggleEditing][aria-pressed=${on}]`).waitFor();
}

/** Shows a row's description and its rarer buttons. */
export async function openRow(sheet: Locator, name: string) {
  await row(sheet, name).locator(".ah-control[data-action=openRow]").click();
  await row(sheet, name).locator(".ah-control[aria-expanded=true]").waitFor();
}
