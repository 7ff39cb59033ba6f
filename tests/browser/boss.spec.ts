import type { Locator, Page } from "@playwright/test";
import { card, hero, HP, statuses } from "./support/fight.ts";
import { api, catchUp, expect, queueDice, read, setScene, test } from "./support/index.ts";
import { closeSheet, enter, field, openSheet, row, setEditing } from "./support/sheets.ts";
import { dialog } from "./support/situations.ts";

const button = (within: Locator, name: string | RegExp) => within.getByRole("button", { name });

/** Adds an ability on the actor's sheet, and gives the sheet that opens. */
async function addAbility(gm: Page, actorSheet: Locator, name: string) {
  await button(actorSheet, "Add Ability").click();
  const sheet = gm.locator(".ah-sheet", { has: gm.locator("[name='system.use']") });
  await enter(field(sheet, "name"), name);
  return sheet;
}

async function buildBoss(gm: Page, sheet: Locator) {
  await enter(field(sheet, "system.stats.hp.override"), "30");
  await enter(field(sheet, "system.basicAttack.damage.formula"), "4");
  await button(sheet, "Elements").click();
  await enter(field(sheet, "system.elements.fire"), "2");

  const breath = await addAbility(gm, sheet, "Breath");
  await enter(field(breath, "system.damage.formula"), "1d6 + @fogo");
  await field(breath, "system.damage.element").selectOption("fire");
  await button(breath, "Targets and area").click();
  await field(breath, "system.area.shape").selectOption("cone");
  await enter(field(breath, "system.area.size"), "4");
  await expect(breath).toContainText("everyone in a cone of 4 m and deals 1d6 + @fogo fire damage.");
  await closeSheet(breath);

  const blood = await addAbility(gm, sheet, "Dragon blood");
  await field(blood, "system.use").selectOption("passive");
  const effect = gm.locator(".ah-sheet", { has: gm.getByRole("button", { name: "New bonus" }) });
  await button(blood, "Add Effect").click();
  await button(effect, "Damage or healing each turn").click();
  await enter(effect.getByRole("textbox", { name: "Healing each turn" }), "3");
  await button(effect, "Weakness and immunity").click();
  await effect.locator("[name=immune][value=poisoned]").check();
  await closeSheet(effect);
  await button(blood, "Add Effect").click();
  await enter(field(effect, "name"), "Fury");
  await effect.getByRole("checkbox", { name: "Only at half" }).check();
  await button(effect, "New bonus").click();
  await effect.getByRole("combobox", { name: "Changes" }).selectOption({ label: "Damage bonus" });
  await closeSheet(effect);
  await expect(blood.locator(".ah-summary-line")).toHaveText(
    "Gives its bearer immunity to Poisoned and regeneration of 3 HP each turn; " +
      "also Damage bonus +1, while at half health or less.",
  );
  await closeSheet(blood);
  await setEditing(sheet, false);
  const facts = sheet.locator(".ah-row", { hasText: "4 m cone" });
  await expect(facts).not.toContainText("range");
}

test("a boss is built on its sheets, fought by two players, and all of it undone", async ({ table }) => {
  const [gm, ana, bia] = await Promise.all([table.seat("gm"), table.seat("player1"), table.seat("player2")]);
  const protect = { name: "Protect", type: "ability", system: { use: "support", reaction: "take", range: 2, cost: 3 } };
  const fang = {
    name: "Fang",
    type: "weapon",
    system: { equipped: true, damage: { formula: "16" }, poison: { kind: "simple" } },
  };
  const { Ana, Bia, Boss, combat } = await setScene(
    gm,
    {
      Ana: { ...hero("player1", [protect]), initiative: 5 },
      Bia: { ...hero("player2", [fang]), initiative: 10 },
      Boss: { type: "monster", initiative: 20 },
    },
    { combat: true },
  );
  const sheet = await openSheet(gm, Boss.tokenActor);
  await buildBoss(gm, sheet);

  const state = async () => ({
    hp: await Promise.all([Ana, Bia, Boss].map(({ tokenActor }) => read(gm, tokenActor, HP))),
    sp: await read(gm, Ana.actor, "system.sp.value"),
    fury: await read(gm, Boss.tokenActor, "system.stats.damageBonus.total"),
  });
  const played: string[] = [];
  async function nextCard() {
    const find = (): Promise<string> =>
      gm.evaluate(() => game.messages.contents.findLast(({ type }) => type === "action" || type === "situation")?.uuid);
    await expect.poll(async () => played.includes(await find()) || !(await find())).toBe(false);
    played.push(await find());
    return played.at(-1)!;
  }
  async function attack(
    seat: Page,
    from: Locator,
    name: string,
    dice: number[],
    aim: (form: Locator) => Promise<unknown>,
  ) {
    await queueDice(gm, dice);
    await catchUp(seat);
    await row(from, name).locator(".ah-row-main").click();
    await aim(dialog(seat));
    await button(dialog(seat), /^Roll/).click();
    return nextCard();
  }
  const onlyAt = (token: string) => (form: Locator) =>
    form.locator(`[type=checkbox][value="${token}"], [type=radio][value="${token}"]`).check();
  await api(gm, "startCombat", { combat });

  const breath = await attack(gm, sheet, "Breath", [9, 8, 4], (form) => field(form, "aim").selectOption(Bia.token));
  await button(card(gm, breath), "Apply all").click();
  await expect.poll(state).toEqual({ hp: [14, 14, 30], sp: 10, fury: 0 });

  const bite = await attack(gm, sheet, "Basic attack", [9, 8], onlyAt(Bia.token));
  await expect(card(bia, bite).locator(".ah-target")).toBeVisible();
  await expect(button(card(bia, bite), "Protect")).toHaveCount(0);
  await button(card(ana, bite), "Protect").click();
  await card(ana, bite).locator("[data-card=apply]").first().click();
  await expect.poll(state).toEqual({ hp: [10, 14, 30], sp: 7, fury: 0 });
  await api(gm, "endTurn", { combat });

  const stab = await attack(bia, await openSheet(bia, Bia.actor), "Fang", [9, 8], onlyAt(Boss.token));
  await expect.poll(state).toEqual({ hp: [10, 14, 14], sp: 7, fury: 1 });
  await expect(card(gm, stab)).toContainText(/Immune/i);
  expect(await statuses(gm, Boss.tokenActor)).toEqual([]);
  await api(bia, "endTurn", { combat });
  await catchUp(ana);
  await api(ana, "endTurn", { combat });
  await nextCard();
  await expect.poll(state).toEqual({ hp: [10, 14, 17], sp: 7, fury: 0 });

  for (const message of played) await card(gm, message).locator("[data-card=undoAll], [data-card=undo]").last().click();
  await expect.poll(state).toEqual({ hp: [20, 20, 30], sp: 10, fury: 0 });
});
