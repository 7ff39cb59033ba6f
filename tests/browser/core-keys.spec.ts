import type { Page } from "@playwright/test";
import { hero, orc } from "./support/fight.ts";
import { api, expect, queueDice, read, setScene, test } from "./support/index.ts";
import { tokenOf } from "./support/map.ts";
import { openSheet } from "./support/sheets.ts";

const isPaused = (page: Page) => page.evaluate(() => game.paused);
const cards = (page: Page) => page.locator("#chat [data-message-id]");

test("after a click on a sheet, keys are the game's again, and Space does not press once more", async ({ table }) => {
  const gm = await table.seat("gm");
  const { Ana } = await setScene(gm, { Ana: hero("player1") });
  await tokenOf(gm, Ana.token).click();
  const [x, sheet] = [await read(gm, Ana.token, "x"), await openSheet(gm, Ana.actor)];
  await sheet.locator("[data-tab]").first().click();
  await gm.keyboard.press("ArrowRight");
  await expect.poll(() => read(gm, Ana.token, "x")).toBe(x + 100);

  await sheet.locator("[data-attribute=strength]").click({ modifiers: ["Shift"] });
  await expect(cards(gm)).toHaveCount(1);
  await gm.keyboard.press("Space");
  expect(await isPaused(gm)).toBe(true);
  await gm.keyboard.press("e");
  await expect(tokenOf(gm, Ana.token).locator("..")).toContainText("+1 m");
  await expect(cards(gm)).toHaveCount(1);
});

test("on a button outside any form, Tab moves on and Space presses", async ({ table }) => {
  const gm = await table.seat("gm");
  const { Ana, Orc } = await setScene(gm, { Ana: hero("player1"), Orc: orc() });
  await queueDice(gm, [9, 9, 4]);
  await api(gm, "use", { actor: Orc.tokenActor, attack: "basic", targets: [Ana.token] });
  const buttons = cards(gm).locator(".ah-target button");
  await buttons.first().focus();
  await gm.keyboard.press("Tab");
  await expect(buttons.nth(1)).toBeFocused();
  await cards(gm).getByRole("button", { name: "Apply", exact: true }).press("Space");
  await expect(cards(gm).getByRole("button", { name: "Undo" }).first()).toBeVisible();
  expect(await isPaused(gm)).toBe(false);
  expect(await gm.evaluate(() => canvas.tokens.controlled.length)).toBe(0);
});
