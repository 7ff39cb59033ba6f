import type { Locator, Page } from "@playwright/test";
import { expect } from "./index.ts";

export const bar = (page: Page) => page.locator("#ah-bar");

export const onBar = (page: Page, name: string | RegExp) => bar(page).getByRole("button", { name });

export const lines = (page: Page) => bar(page).locator(".ah-bar-line");

/** Waits until no press is under way. */
export const settled = (page: Page) =>
  page.waitForFunction(() => !document.querySelector("#ah-bar [aria-busy], .ah-dialog [aria-busy]"));

export type Presser = (control: Locator) => Promise<void>;

export const byPointer: Presser = (control) => control.click();

/** On the bar it is B and the arrows, and in a window Tab. Space then presses a button or ticks a box. */
export const byKeyboard: Presser = async (control) => {
  const { keyboard } = control.page();
  await expect(control).toBeEnabled();
  const isOnBar = await control.evaluate((wanted) => wanted.closest("#ah-bar") !== null);
  if (isOnBar) await keyboard.press("b");
  const [back, forward] = isOnBar ? ["ArrowLeft", "ArrowRight"] : ["Shift+Tab", "Tab"];
  const way = () =>
    control.evaluate((wanted) => {
      const place = document.activeElement!.compareDocumentPosition(wanted);
      return place === 0 ? 0 : place & Node.DOCUMENT_POSITION_FOLLOWING ? 1 : -1;
    });
  for (let presses = 0, next = await way(); next !== 0; next = await way()) {
    expect(++presses, "keys pressed on the way").toBeLessThan(30);
    await keyboard.press(next > 0 ? forward : back);
  }
  await keyboard.press("Space");
};
