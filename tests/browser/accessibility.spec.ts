import type { Locator, Page } from "@playwright/test";
import { violationsIn } from "./support/axe.ts";
import { card, hero, orc, update } from "./support/fight.ts";
import { spills, stretch } from "./support/fit.ts";
import { api, expect, queueDice, read, setScene, test } from "./support/index.ts";
import { openSheet } from "./support/sheets.ts";
import { dialog, HP, lastCard } from "./support/situations.ts";
import { marker, row } from "./support/tracker.ts";
import { setStage } from "./views/stage.ts";
import { fight2d10, WALKS } from "./views/walks.ts";

// axe cannot judge the contrast of what is scrolled out of sight.
const TALL = { width: 1440, height: 4000 };

const setTheme = (page: Page, from: string, to: string) =>
  page.evaluate(([from, to]) => document.body.classList.replace(`theme-${from}`, `theme-${to}`), [from, to]);

async function faults(view: Locator) {
  await view.first().waitFor();
  const markup = await view.evaluateAll((roots) => roots.map(({ outerHTML }) => outerHTML).join());
  // A tooltip's attribute holds a key, which Foundry translates as it shows it.
  const rawKeys = markup.match(/(?<!data-tooltip=")\b(AH|TYPES)\.[\w.]+/g) ?? [];
  await stretch(view);
  const light = await violationsIn(view);
  await setTheme(view.page(), "light", "dark");
  const dark = await violationsIn(view, ["color-contrast"]);
  await setTheme(view.page(), "dark", "light");
  const longer = (await spills(view, 1.4)).map((spill) => `40% longer: ${spill}`);
  return [...rawKeys, ...light, ...dark, ...(await spills(view, 1)), ...longer];
}

// One language a generation.
for (const [name, ruleset, walk] of WALKS) {
  test(`${name}: every view passes axe in both themes, is translated, and fits`, async ({ table, generation }) => {
    test.slow();
    const found: string[] = [];
    const see = async (name: string, view: Locator) =>
      found.push(...(await faults(view)).map((fault) => `${name}: ${fault}`));
    await walk(await setStage(table, ruleset, { lang: generation === 14 ? "pt-BR" : "en", viewport: TALL }, see));
    expect([...new Set(found)]).toEqual([]);
  });
}

test("cards keep their contrast in v13's chat, which stays light in a dark window @both", async ({
  table,
  generation,
}) => {
  test.skip(generation === 14, "Its chat follows the theme.");
  const see = async (name: string, view: Locator) => {
    if (name.includes("-cards-")) expect(await violationsIn(view, ["color-contrast"]), name).toEqual([]);
  };
  await fight2d10(await setStage(table, "combined", { theme: "dark", viewport: TALL }, see));
});

test("those checks see a raw key, faint text and a label with no room to grow", async ({ table, generation }) => {
  test.skip(generation === 13, "They do not depend on the generation.");
  const gm = await table.seat("gm");
  await gm
    .locator("#ah-welcome legend")
    .first()
    .evaluate((legend) => {
      legend.innerHTML = `<div style="width: 11ch; font-family: monospace; white-space: nowrap; color: #333">AH.Missing</div>`;
    });
  expect(await faults(gm.locator("#ah-welcome"))).toEqual([
    "AH.Missing",
    expect.stringContaining("color-contrast"),
    expect.stringContaining("40% longer"),
  ]);
});

/** Presses Tab until the control has the focus, and then Enter, or another key. */
async function tabTo(control: Locator, key = "Enter") {
  const { keyboard } = control.page();
  const way = () =>
    control.evaluate((wanted) => {
      if (wanted === document.activeElement) return null;
      const isAhead = document.activeElement!.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_FOLLOWING;
      return isAhead ? "Tab" : "Shift+Tab";
    });
  for (let presses = 0, step; presses < 100 && (step = await way()); presses++) await keyboard.press(step);
  await expect(control).toBeFocused();
  await keyboard.press(key);
}

test("a test, a Heroic Action, an attack and its damage by keyboard alone", async ({ table }) => {
  const [gm, ana] = await Promise.all([table.seat("gm"), table.seat("player1")]);
  const cast = { Ana: { ...hero("player1"), initiative: 3 }, Orc: orc({ initiative: 9 }) };
  const { combat, Ana, Orc } = await setScene(gm, cast, { combat: true });
  await api(gm, "startCombat", { combat });
  await queueDice(gm, [9, 9, 4, 3, 9, 9, 5]);
  const { message } = await api(gm, "use", { actor: Orc.tokenActor, attack: "basic", targets: [Ana.token] });

  await tabTo(card(ana, message).getByRole("button", { name: "Apply", exact: true }));
  await expect.poll(() => read(gm, Ana.actor, HP)).toBe(16);
  await expect(card(ana, message).locator(".ah-target", { hasText: "Undo" })).toBeFocused();

  await tabTo(ana.locator("#ah-bar .ah-heroic"));
  await expect.poll(() => marker(gm, combat)).toBe("1 Ana");
  await expect(ana.locator("#ah-bar .ah-heroic")).toBeFocused();

  await tabTo(ana.locator(`#board [data-token-id="${Ana.token.split(".").at(-1)}"] .token-body`));
  await ana.keyboard.press("Enter");
  const sheet = ana.locator(".ah-sheet");
  await tabTo(sheet.locator("[data-attribute=strength]"));
  await tabTo(dialog(ana).getByLabel("Modifier"));
  await expect(lastCard(ana)).toContainText("Success");
  await expect(sheet.locator("[data-attribute=strength]")).toBeFocused();

  await tabTo(sheet.locator(".ah-row-main", { hasText: "Sword" }));
  await tabTo(dialog(ana).getByLabel("Orc"), "Space");
  await ana.keyboard.press("Enter");
  await expect.poll(() => read(gm, Orc.tokenActor, HP)).toBe(22);
  await expect(sheet.locator(".ah-row-main", { hasText: "Sword" })).toBeFocused();

  await ana.evaluate(() => ui.combat.activate());
  await tabTo(row(ana, Ana.combatant).getByRole("button", { name: "More controls" }));
  const mount = row(ana, Ana.combatant).getByRole("button", { name: "Mount", exact: true });
  await tabTo(mount);
  await expect(row(ana, Ana.combatant).getByRole("button", { name: "Dismount" })).toBeFocused();
});

test("a sheet's text keeps its contrast when focused or disabled, in both themes", async ({ table }) => {
  const gm = await table.seat("gm", { viewport: TALL });
  const { Ana } = await setScene(gm, { Ana: hero("player1") });
  await update(gm, Ana.actor, { "ownership.default": 2, "system.morale": "high" });
  const observer = await table.seat("player2", { viewport: TALL });
  const [own, observed] = await Promise.all([gm, observer].map((seat) => openSheet(seat, Ana.actor)));
  for (const theme of ["light", "dark"]) {
    for (const seat of [gm, observer]) await setTheme(seat, "light", theme);
    for (const selector of [
      "[name=name]",
      "[data-pool=hp]",
      "[data-attribute]",
      "[data-tab]",
      ".ah-row-main",
      "select",
    ]) {
      const control = own.locator(selector).first();
      await control.focus();
      expect(await violationsIn(control, ["color-contrast"]), `${selector}, ${theme}`).toEqual([]);
    }
    // axe passes over disabled controls, so each is enabled for it, in the colours that it had.
    const disabled = await observed.locator(".window-content :disabled").elementHandles();
    expect(disabled.length).toBeGreaterThan(5);
    await observed.evaluate((_, controls) => {
      for (const control of controls) {
        const { color, backgroundColor, opacity } = getComputedStyle(control);
        Object.assign(control.style, { color, backgroundColor, opacity });
        control.disabled = false;
      }
    }, disabled);
    expect(await violationsIn(observed, ["color-contrast"]), theme).toEqual([]);
    await observed.evaluate(
      (_, controls) => controls.forEach((each) => Object.assign(each, { disabled: true, style: "" })),
      disabled,
    );
  }
});
