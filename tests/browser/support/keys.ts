import { expect, type Locator } from "@playwright/test";

/** A button is busy until its last press is on the screen. Playwright waits for that before a click, but not a key. */
export async function pressEnter(button: Locator) {
  await expect(button).toBeEnabled();
  await button.press("Enter");
}
