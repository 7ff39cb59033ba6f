import type { Page } from "@playwright/test";
import { hero, orc, remove, setSetting, update } from "./support/fight.ts";
import { api, expect, queueDice, read, setScene, test, writes } from "./support/index.ts";
import { pressEnter } from "./support/keys.ts";
import { closeSheet, enter, field, notice, openSheet, row, showTab } from "./support/sheets.ts";

const target = (page: Page, token: string) =>
  page.evaluate((uuid) => foundry.utils.fromUuidSync(uuid).object.setTarget(true), token);

test("items are created, edited, equipped, counted, sorted, dropped in and deleted @both", async ({ table }) => {
  const gm = await table.seat("gm");
  const { ana } = await setScene(gm, {
    ana: hero("player1", [{ name: "Rope", type: "gear", system: { description: "<p>Ten metres.</p>" } }]),
  });
  const sheet = await openSheet(gm, ana.actor, "items");
  await sheet.getByRole("button", { name: "Add Weapon" }).click();
  const created = gm.locator(".ah-sheet.ah-item");
  await enter(field(created, "name"), "Axe");
  await closeSheet(created);
  await row(sheet, "Axe").dragTo(row(sheet, "Sword"));
  const weapons = sheet.locator("[data-list=weapon] strong");
  await expect(weapons).toHaveText(["Axe", "Sword"]);
  await row(sheet, "Axe").getByRole("button").first().press("Alt+ArrowDown");
  await expect(weapons).toHaveText(["Sword", "Axe"]);
  await gm.keyboard.press("Alt+ArrowUp");
  await expect(weapons).toHaveText(["Axe", "Sword"]);

  await row(sheet, "Axe").getByRole("button", { name: "Equipped" }).click();
  await row(sheet, "Sword").getByRole("button", { name: "Equipped" }).click();
  await enter(row(sheet, "Rope").getByRole("textbox"), "3");
  await expect.poll(() => read(gm, ana.items.Rope!, "system.quantity")).toBe(3);
  await row(sheet, "Rope").getByText("Rope").click();
  await expect(row(sheet, "Rope")).toContainText("Ten metres.");

  await sheet.getByRole("button", { name: "Delete: Rope" }).click();
  await gm.getByRole("button", { name: "No", exact: true }).click();
  await pressEnter(sheet.getByRole("button", { name: "Delete: Rope" }));
  await gm.getByRole("button", { name: "Yes" }).press("Enter");
  await expect(row(sheet, "Rope")).toHaveCount(0);
  await expect(sheet.getByRole("button", { name: "Add Gear" })).toBeFocused();

  await gm.evaluate(async () => void (await Item.create({ name: "Tonic", type: "consumable" })));
  await gm.locator("#sidebar [data-tab=items]").first().click();
  await gm.locator("#sidebar").getByText("Tonic").dragTo(sheet.locator("[data-list=consumable]"));
  await showTab(sheet, "play");
  await expect(sheet.locator(".ah-row strong")).toHaveText(["Axe", "Unarmed attack", "Tonic"]);
});

test("a weapon on the hotbar is one macro that follows its item, until the item is gone", async ({ table }) => {
  const [gm, player] = await Promise.all([table.seat("gm"), table.seat("player1")]);
  const twin = { name: "Sword", type: "weapon", system: { equipped: true, damage: { formula: "7" } } };
  const scene = await setScene(
    gm,
    { ana: { ...hero("player1", [twin]), initiative: 20 }, beast: orc({ initiative: 1 }) },
    { combat: true },
  );
  const { ana, beast } = scene;
  await gm.evaluate(async (uuid) => void (await foundry.utils.fromUuidSync(uuid).startCombat()), scene.combat);
  await expect.poll(() => read(player, scene.combat, "round")).toBe(1);
  const sheet = await openSheet(player, ana.actor);
  const second = sheet.locator(`[data-item-id="${ana.items.Sword!.split(".").at(-1)}"]`);
  const slot = (number: number) => player.locator(`#hotbar [data-slot="${number}"]`);
  await second.dragTo(slot(1));
  await expect(slot(1)).toHaveAccessibleName("1: Sword");

  const name = `<b>D'Ávila</b> "&" [1]`;
  await update(player, ana.items.Sword!, { name });
  await expect(second.locator("strong")).toHaveText(name);
  await second.dragTo(slot(2));
  await expect(slot(2)).toHaveAccessibleName(`2: ${name}`);
  const commands = await player.evaluate(() => game.macros.contents.map(({ command }: { command: string }) => command));
  expect(commands).toEqual([expect.not.stringMatching(/Sword|Ávila/)]);

  await target(player, beast.token);
  await queueDice(player, [9, 8]);
  await slot(1).click({ modifiers: ["Shift"] });
  await expect.poll(() => read(gm, beast.tokenActor, "system.hp.value")).toBe(20);
  await expect(player.locator("#chat .ah-card").last()).toContainText(name);
  expect(await api(gm, "turnState", { combatant: ana.combatant })).toMatchObject({ actions: 1 });

  await remove(player, ana.items.Sword!);
  await slot(1).click();
  await expect(notice(player)).toContainText("no longer on the sheet");

  await sheet.locator("[data-attribute=strength]").dragTo(slot(3));
  await expect(slot(3)).toHaveAccessibleName("3: Strength (ana)");
  await row(sheet, "Unarmed attack").dragTo(slot(4));
  await expect(slot(4)).toHaveAccessibleName("4: Unarmed attack");

  await setSetting(gm, "ruleset", "erigor");
  await update(gm, ana.actor, { "system.skills": [{ name, attribute: "strength", bonus: 3 }] });
  await sheet.locator("[data-action=testSkill]").dragTo(slot(5));
  await expect(slot(5)).toHaveAccessibleName(`5: ${name} (ana)`);
  await slot(5).click({ modifiers: ["Shift"] });
  await expect(player.locator("#chat .ah-card").last()).toContainText(/Build.*\+3.*Ávila/s);
  await slot(3).click();
  await expect(player.locator(".ah-dialog")).toContainText("Build");
});

test("effects are edited from lists, and reach their bearer or their target @both", async ({ table }) => {
  const gm = await table.seat("gm");
  const { ana, beast } = await setScene(gm, { ana: hero("player1"), beast: orc() });
  const sword = await openSheet(gm, ana.items.Sword!);
  const editor = gm.locator(".ah-sheet", { has: gm.getByRole("button", { name: "New bonus" }) });
  async function addEffect(name: string, changes: string, amount: string) {
    await sword.getByRole("button", { name: "Add Effect" }).click();
    await enter(field(editor, "name"), name);
    await editor.getByRole("button", { name: "New bonus" }).click();
    await editor.getByRole("combobox", { name: "Changes" }).selectOption({ label: changes });
    await enter(editor.getByRole("textbox", { name: "Bonus" }), amount);
  }
  await addEffect("Parry", "Defence", "2");
  await editor.getByRole("combobox", { name: "Who gets it" }).selectOption("bearer");
  await expect.poll(() => read(gm, ana.actor, "system.stats.defense.total")).toBe(15);
  await closeSheet(editor);
  await addEffect("Hamstring", "Dexterity", "-1");
  await editor.getByRole("combobox", { name: "Lasts" }).selectOption("turns");
  await enter(editor.getByRole("textbox", { name: "Duration" }), "3");
  await editor.getByRole("button", { name: "Conditions" }).click();
  await editor.getByRole("checkbox", { name: "Hidden" }).check();
  await expect(row(sword, "Hamstring")).toContainText(/Dexterity −1\s*Hidden.*for 3 turns/s);
  await editor.getByRole("checkbox", { name: "Hidden" }).uncheck();
  await expect(row(sword, "Hamstring")).not.toContainText("Hidden");
  await editor.getByRole("button", { name: "Open in Foundry's own editor" }).click();
  await closeSheet(gm.locator(".active-effect-config"));
  await closeSheet(editor);
  await closeSheet(sword);

  await queueDice(gm, [9, 8, 3]);
  await api(gm, "use", { item: ana.items.Sword, targets: [beast.token] });
  expect(await read(gm, beast.tokenActor, "system.attributes.dexterity.total")).toBe(1);
  expect(await read(gm, ana.actor, "system.attributes.dexterity.total")).toBe(3);
  const drawn = await gm.evaluate((uuid) => {
    const [effect] = foundry.utils.fromUuidSync(uuid).effects.contents;
    return game.release.generation < 14 ? effect.isTemporary : effect.showIcon === 2;
  }, beast.tokenActor);
  expect(drawn).toBe(true);
  const victim = await openSheet(gm, beast.tokenActor);
  await expect(row(victim, "Hamstring")).toContainText("turns left: 3");
  await victim.getByRole("button", { name: "Switched on: Hamstring" }).click();
  await expect.poll(() => read(gm, beast.tokenActor, "system.attributes.dexterity.total")).toBe(2);
  await victim.getByRole("button", { name: "Delete: Hamstring" }).click();
  await gm.getByRole("button", { name: "Yes" }).click();
  await expect(row(victim, "Hamstring")).toHaveCount(0);

  await update(gm, ana.items.Sword!, { system: { equipped: false } });
  await expect(row(await openSheet(gm, ana.actor, "effects"), "Parry")).toContainText("inactive");
  expect(await read(gm, ana.actor, "system.stats.defense.total")).toBe(13);
});

test("a sheet with 100 items opens with no write, and a hit redraws its header alone", async ({ table }) => {
  const gm = await table.seat("gm");
  const items = Array.from({ length: 100 }, (_, index) => ({ name: `Claw ${index}`, type: "weapon" }));
  const { ana, beast } = await setScene(gm, { ana: hero("player1"), beast: orc({ items }) });
  const before = await writes(gm);
  await expect((await openSheet(gm, beast.tokenActor)).locator("[data-item-id]")).toHaveCount(100);
  expect(await writes(gm)).toBe(before);

  const sheet = await openSheet(gm, ana.actor);
  await gm.evaluate(() => {
    const drawn: string[][] = [];
    Object.assign(globalThis, { drawn });
    Hooks.on("renderCharacterSheet", (...[, , , { parts }]: { parts: string[] }[]) => drawn.push(parts!));
  });
  await sheet.getByRole("button", { name: "Damage or heal" }).click();
  await enter(gm.locator(".ah-dialog [name=amount]"), "6");
  await expect(field(sheet, "system.hp.value")).toHaveValue("14");
  expect(await gm.evaluate("drawn")).toEqual([["header"]]);
});

test("a key hands an ability over and copies an effect, between one user's own actors", async ({ table }) => {
  const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  const cast = {
    Ana: hero("player1", [{ name: "Feint", type: "ability" }]),
    Bia: hero("player1"),
    Caio: hero("player2"),
  };
  const { Ana, Bia } = await setScene(gm, cast);
  await gm.evaluate(
    async (uuid) => void (await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [{ name: "Blessed" }])),
    Ana.actor,
  );
  const held = (uuid) =>
    gm.evaluate((each) => {
      const { itemTypes, effects } = fromUuidSync(each);
      return [...itemTypes.ability, ...effects].map(({ name }) => name);
    }, uuid);
  const dialog = player.locator(".ah-dialog");
  for (const [tab, name, verb] of [
    ["items", "Feint", "Give"],
    ["effects", "Blessed", "Copy"],
  ]) {
    const sheet = await openSheet(player, Ana.actor, tab);
    await row(sheet, name).getByRole("button").first().press("Alt+g");
    await expect(dialog.locator(".ah-pick-list label")).toHaveText(["Bia"]);
    await pressEnter(dialog.getByRole("button", { name: verb }));
    await dialog.getByRole("radio").press("Space");
    await pressEnter(dialog.getByRole("button", { name: verb }));
    await expect(dialog).toHaveCount(0);
  }
  await expect.poll(() => held(Bia.actor)).toEqual(["Feint", "Blessed"]);
  expect(await held(Ana.actor)).toEqual(["Blessed"]);
});
