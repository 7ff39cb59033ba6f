import type { Page } from "@playwright/test";

/** Core's font size, from 1 to 10 (5 is 16 px, 8 is 24 px), and its interface scale, from 0.5 to 1.5. */
export const configureUI = (page: Page, config: { fontScale?: number; uiScale?: number }) =>
  page.evaluate((config) => game.settings.set("core", "uiConfig", config), config);
