import type { Locator, Page } from "@playwright/test";
import { card, hero, orc, setSetting, update } from "./support/fight.ts";
import { api, expect, queueDice, read, setScene, test } from "./support/index.ts";
import { openRow, openSheet, row } from "./support/sheets.ts";
import { button, dialog, HP, openTab, useTool } from "./support/situations.ts";
import { callCombat, heroicButton, openMenu, openTracker, turnState } from "./support/tracker.ts";

const lag = (page: Page, ms: number) => page.evaluate((ms) => practice.lag(ms), ms);
const cards = (page: Page) => page.evaluate(() => game.messages.size);
const busy = (page: Page) => page.locator('button[aria-busy="true"]');

/** Waits for all that this seat has asked for, since its next request goes behind those. */
async function settled(page: Page) {
  await expect(busy(page)).toHaveCount(0);
  await page.evaluate(async () => void (await game.user.update({ "flags.world.beat": Math.random() })));
  await expect(busy(page)).toHaveCount(0);
}

/** The first click, and a function for each later one on the same spot. `clickCount` 2 is the rest of a double click. */
async function clickAt(control: Locator) {
  const { mouse } = control.page();
  await control.hover();
  const again = async (clickCount: number) => {
    await mouse.down({ clickCount });
    await mouse.up({ clickCount });
  };
  await again(1);
  return again;
}

/** Two separate clicks, the second well within a round trip. */
async function clickTwice(control: Locator) {
  const again = await clickAt(control);
  await again(1);
  await settled(control.page());
}

/**
 * Keeps all that a seat sends from leaving, and stops its clock, so that a click does not become a post however long
 * the test takes. Gives the function that lets both go.
 */
async function holdSending(page: Page) {
  await page.evaluate(() => {
    const { send } = WebSocket.prototype;
    const [held, { now }, heldAt] = [[], Date, Date.now()];
    Date.now = () => heldAt;
    WebSocket.prototype.send = function (frame) {
      held.push(() => send.call(this, frame));
    };
    globalThis.letGo = () => {
      WebSocket.prototype.send = send;
      Date.now = now;
      for (const go of held) go();
    };
  });
  return () => page.evaluate(() => globalThis.letGo());
}

test("the rest of a double click, or of a held key, presses nothing that has appeared", async ({ table }) => {
  const gm = await table.seat("gm");
  const { Ana, Orc } = await setScene(gm, { Ana: hero("player1"), Orc: orc() });
  await setSetting(gm, "autoApply", "nobody");
  await queueDice(gm, [9, 8, 6]);
  const { message } = await api(gm, "use", { item: Ana.items.Sword, targets: [Orc.token] });
  const target = card(gm, message).locator(".ah-target");
  for (const [pressed, appears, hp] of [
    ["Apply", "Undo", 21],
    ["Undo", "Apply", 25],
  ] as const) {
    const again = await clickAt(button(target, pressed));
    await expect(button(target, appears)).toBeEnabled();
    await again(2);
    await settled(gm);
    expect(await read(gm, Orc.tokenActor, HP)).toBe(hp);
  }

  const sheet = await openSheet(gm, Ana.actor);
  const before = await cards(gm);
  await sheet.locator("[data-attribute=strength]").focus();
  await gm.keyboard.down("Enter");
  await expect(dialog(gm).locator(":focus")).toBeVisible();
  await gm.keyboard.down("Enter");
  await gm.keyboard.up("Enter");
  await settled(gm);
  expect(await cards(gm)).toBe(before);
  await gm.keyboard.press("Enter");
  await expect.poll(() => cards(gm)).toBe(before + 1);

  // Core's own Yes, in a question that our button opened.
  await sheet.locator("[data-tab=items]").click();
  await sheet.locator("[data-list=weapon]").waitFor();
  await openRow(sheet, "Sword");
  const again = await clickAt(button(sheet, "Delete: Sword"));
  await button(gm, "Yes").hover();
  await again(2);
  await button(gm, "No").click();
  await expect(row(sheet, "Sword")).toBeVisible();
});

test("a double click on Defend or Dodge answers, and applies nothing", async ({ table }) => {
  const gm = await table.seat("gm");
  await setSetting(gm, "ruleset", "d6");
  const { Ana, Bia } = await setScene(gm, { Ana: hero("player1"), Bia: hero("player2") });
  const hp = await read(gm, Bia.actor, HP);
  for (const [answer, dice, appears] of [
    ["defend", [5, 1], "[data-value=half]"],
    ["dodge", [5, 6, 1, 1], ".ah-primary[data-card=apply]"],
  ] as const) {
    await queueDice(gm, [...dice]);
    const { message } = await api(gm, "use", { item: Ana.items.Sword, targets: [Bia.token] });
    const again = await clickAt(card(gm, message).locator(`[data-value=${answer}]`));
    await expect(card(gm, message).locator(appears)).toBeEnabled();
    await card(gm, message).locator(appears).hover();
    await again(2);
    await settled(gm);
    expect(await read(gm, Bia.actor, HP)).toBe(hp);
  }
});

test("a pressed control is busy at once, through redraws, and until its answer comes", async ({ table }) => {
  const [gm, ana] = await Promise.all([table.seat("gm"), table.seat("player1")]);
  const { Ana } = await setScene(gm, { Ana: hero("player1") });
  const { message } = await api(gm, "requestTest", { actors: [Ana.actor], attribute: "strength" });
  const sheet = await openSheet(ana, Ana.actor);
  const controls = [button(card(ana, message), "Roll"), sheet.locator("[data-attribute=dexterity]")];
  const letGo = await holdSending(ana);
  await ana.keyboard.down("Shift");
  for (const control of controls) {
    const inNextFrame = async (element) => {
      element.dispatchEvent(new MouseEvent("click", { bubbles: true, shiftKey: true, detail: 1 }));
      await new Promise(requestAnimationFrame);
      return [element.ariaBusy, getComputedStyle(element).backgroundImage !== "none"];
    };
    expect(await control.evaluate(inNextFrame)).toEqual(["true", true]);
  }
  const drawn = await controls[0].elementHandle();
  await update(gm, message, { "flags.world.seen": true });
  await update(gm, Ana.actor, { "system.attributes.dexterity.value": 5 });
  await drawn.waitForElementState("hidden");
  await expect(controls[1].locator("strong")).toHaveText("5");
  for (const control of controls) {
    await expect(control).toHaveAttribute("aria-busy", "true");
    await control.press("Shift+Enter");
  }
  await letGo();
  await settled(ana);
  expect(await cards(gm)).toBe(2);
  await expect(controls[1]).toBeEnabled();
  await expect(ana.locator("#notifications .notification")).toHaveCount(0);
});

test("on a slow line a second press does nothing, wherever the control is", async ({ table }) => {
  const [gm, ana] = await Promise.all([table.seat("gm"), table.seat("player1")]);
  const potion = { name: "Tonic", type: "consumable", system: { quantity: 3, healing: "1" } };
  const { Ana, combat } = await setScene(
    gm,
    { Ana: { ...hero("player1", [potion]), initiative: 20 }, Orc: orc({ initiative: 1 }) },
    { combat: true },
  );
  await update(gm, Ana.actor, { "system.notes": "<p>[[/test strength]]</p>" });
  const sheet = await openSheet(ana, Ana.actor);
  const slot = ana.locator('#hotbar [data-slot="1"]');
  await sheet.locator("[data-attribute=strength]").dragTo(slot);
  await expect(slot).toHaveAccessibleName(/Strength/);
  await lag(ana, 150);

  await ana.keyboard.down("Shift");
  await clickTwice(sheet.locator("[data-attribute=strength]"));
  await clickTwice(row(sheet, "Tonic").locator(".ah-row-main"));
  await clickTwice(slot);
  await ana.keyboard.up("Shift");
  await sheet.locator("[data-attribute=strength]").click();
  await clickTwice(button(dialog(ana), "Roll"));
  await sheet.locator("[data-tab=profile]").click();
  await clickTwice(sheet.locator("[data-ah-link]"));
  expect([await cards(gm), await read(gm, Ana.items.Tonic, "system.quantity")]).toEqual([5, 2]);
  await sheet.locator("[data-action=close]").click();

  await callCombat(gm, combat, "startCombat");
  await openTracker(ana);
  await openMenu(ana.locator("#combat [aria-current]"));
  await clickTwice(ana.locator("#combat [data-action=spendAction][value=potion]"));
  expect(await turnState(gm, Ana.combatant)).toMatchObject({ actions: 1 });

  await callCombat(gm, combat, "nextRound");
  await expect(ana.locator("#combat [aria-current] .ah-row-actions")).toHaveText("◆◆");
  await clickTwice(ana.locator("#combat [data-action=move][value=buy]"));
  expect(await turnState(gm, Ana.combatant)).toMatchObject({ actions: 1 });

  await callCombat(gm, combat, "nextRound");
  await callCombat(gm, combat, "nextTurn");
  await expect(heroicButton(ana)).toBeEnabled();
  await ana.keyboard.press("h");
  await ana.keyboard.press("h");
  await expect(heroicButton(ana)).toHaveAttribute("aria-busy", "true");
  await settled(ana);
  expect(await read(gm, combat, "combatant.name")).toBe("Ana");
  await expect(ana.locator("#notifications .notification, dialog")).toHaveCount(0);
});

test("a double click passes one turn, and adds two to a count", async ({ table }) => {
  const gm = await table.seat("gm");
  const { Ana } = await setScene(gm, { Ana: hero("player1") });
  await api(gm, "holdBreath", { actor: Ana.actor, left: 4 });
  await openTab(gm, "actors");
  const before = await cards(gm);
  const again = await clickAt(button(gm.locator(".ah-tools"), "Pass a turn"));
  await settled(gm);
  await again(2);
  await settled(gm);
  expect(await cards(gm)).toBe(before + 1);

  await useTool(gm, "Forecast");
  const entry = gm.locator(".ah-forecast-entry[aria-label=Ana]");
  await entry.locator("[data-action=more]").dblclick({ delay: 50 });
  await expect(entry.locator("b")).toHaveText("3");
});
