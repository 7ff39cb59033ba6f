import type { Locator, Page } from "@playwright/test";

export * from "../../support/combat.ts";

export const openTracker = (page: Page) => page.locator('#sidebar-tabs [data-tab="combat"]').click();

export const row = (page: Page, combatant: string, tracker = "#combat") =>
  page.locator(`${tracker} [data-combatant-id="${combatant.split(".").at(-1)}"]`);

export async function openMenu(row: Locator) {
  const button = row.locator(".ah-row-more");
  if ((await button.getAttribute("aria-expanded")) === "false") await button.click();
  await row.locator(".ah-row-menu").waitFor({ state: "attached" });
}

export const rowNames = (page: Page) => page.locator("#combat .ah-row-name");

export const endTurnButton = (page: Page) => page.locator("#combat .ah-end-turn");

export const heroicButton = (page: Page) => page.locator("#ah-bar .ah-heroic");

export const notifications = (page: Page) => page.locator("#notifications");
