import { hero, orc, toggleStatus, update } from "./support/fight.ts";
import { api, expect, queueDice, read, setScene, test, writes } from "./support/index.ts";
import { closeSheet, openSheet, showTab } from "./support/sheets.ts";
import { cardCount, dialog } from "./support/situations.ts";
import { callCombat, notifications, openTracker } from "./support/tracker.ts";

const NAME = `"'><u data-typed>[[9d9]] @strength</u>`;

/** Notes every element that the name turns into, however briefly, and every tooltip that would read it as HTML. */
const watchForMarkup = (page) =>
  page.evaluate(() => {
    const traces = "[data-typed], [data-tooltip*='<u'], [data-tooltip-html*='<u'], .inline-roll";
    globalThis.markup = new Set();
    new MutationObserver(() => {
      for (const each of document.querySelectorAll(traces))
        globalThis.markup.add(each.parentElement.outerHTML.slice(0, 300));
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });

test("no name becomes markup or dice, on any card, sheet, row, notice or window", async ({ table }) => {
  test.slow();
  const seats = await Promise.all([table.seat("gm"), table.seat("player1")]);
  const [gm, ana] = seats;
  await Promise.all(seats.map(watchForMarkup));
  const effects = [{ name: NAME, transfer: false, img: "icons/svg/aura.svg", flags: { "acao-heroica": { turns: 3 } } }];
  const items = [
    { name: `${NAME}1`, type: "weapon", system: { equipped: true, damage: { formula: "3" } }, effects },
    { name: `${NAME}2`, type: "ability", system: { use: "support", learning: { stage: "approved" } } },
    { name: `${NAME}3`, type: "gear", system: { quantity: 5 } },
    { name: `${NAME}4`, type: "consumable", system: { quantity: 0 } },
  ];
  const actors = {
    Orc: orc({ name: NAME, initiative: 9 }, { basicAttack: { name: NAME } }),
    Ana: { ...hero("player1", items), name: NAME },
  };
  const { combat, Ana, Orc } = await setScene(gm, actors, { combat: true });
  const [weapon, ability, gear, spent] = items.map(({ name }) => Ana.items[name]);
  const { actor, token } = Ana;
  await update(gm, actor, { system: { skills: [{ name: NAME, bonus: 1 }], details: { race: NAME, class: NAME } } });
  await toggleStatus(gm, actor, "poisoned");
  await queueDice(gm, [1, 1, 9, 9]);
  await callCombat(gm, combat, "startCombat");

  for (const [seat, name, input] of [
    [gm, "setSceneModifiers", { combat, modifiers: [{ name: NAME, value: 1 }] }],
    [ana, "heroicAction", { combatant: Ana.combatant }],
    [ana, "use", { item: weapon, targets: [Orc.token] }],
    [ana, "test", { actor, attribute: "strength", skill: NAME }],
    [ana, "learn", { item: ability }],
    [ana, "give", { item: gear, to: Orc.token, quantity: 1 }],
    [ana, "carry", { item: gear, place: "hand" }],
    [gm, "use", { actor: Orc.token, targets: [token], force: true }],
    [gm, "damage", { targets: [token], amount: 1, name: NAME }],
    [gm, "dispute", { actor, opponent: Orc.token }],
    [gm, "compare", { actor, attribute: "strength", opponent: Orc.token }],
    [gm, "requestTest", { actors: [actor], attribute: "strength" }],
    [gm, "rest", { actors: [actor], hours: 1 }],
  ]) {
    await writes(seat);
    expect((await api(seat, name, input)).reason, name).toBeUndefined();
  }
  expect(await read(gm, Orc.tokenActor, "system.hp.value")).toBe(24);
  await expect(ana.locator("#chat [data-message-id]").last()).toContainText(NAME);

  for (const seat of seats) {
    await openTracker(seat);
    await expect(seat.locator("#combat .ah-row-name")).toHaveText([NAME, NAME]);
    const sheet = await openSheet(seat, actor);
    for (const tab of ["items", "numbers", "profile", "effects", "play"]) await showTab(sheet, tab);
    await expect(sheet.locator(".window-title")).toContainText(NAME);
    await sheet.locator(".ah-row-main", { hasText: `${NAME}1` }).click();
    await expect(dialog(seat)).toContainText(NAME);
    await dialog(seat).locator("[name=targets]").check();
    await dialog(seat).locator("button[type=submit]").first().click();
    // With no action left, the player is warned and the GM is asked.
    await expect(seat === gm ? seat.locator("dialog") : notifications(seat)).toContainText(NAME);
    if (seat === gm) await seat.getByRole("button", { name: "No", exact: true }).click();
    for (const uuid of [weapon, ability, spent, ...(seat === gm ? [Orc.tokenActor] : [])])
      await closeSheet(await openSheet(seat, uuid));
  }
  const cards = await cardCount(gm);
  await api(gm, "startChase", { quarries: [actor], pursuers: [Orc.token] });
  for (const seat of seats) {
    await expect.poll(() => cardCount(seat)).toBe(cards + 1);
    await expect(seat.locator(".application", { hasText: "Chase" }).last()).toContainText(NAME);
    expect(await seat.evaluate(() => [...globalThis.markup])).toEqual([]);
  }
});
