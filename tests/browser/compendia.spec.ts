import type { Page } from "@playwright/test";
import { packDocuments } from "../../tools/build/packs.ts";
import { expect, read, setScene, test } from "./support/index.ts";

const withoutKeys = (documents: object[]) =>
  JSON.parse(JSON.stringify(documents, (key, value) => (key === "_key" || key === "_stats" ? undefined : value)));

test("every entry is compiled, and passes its data model unchanged @both", async ({ table, generation }) => {
  const gm = await table.seat("gm");
  for (const [name, documents] of Object.entries(packDocuments())) {
    const written = withoutKeys(documents.filter(({ _key }) => !_key.startsWith("!folders!")));
    const loaded = await gm.evaluate(async (name) => {
      const documents = await game.packs.get(`acao-heroica.${name}`).getDocuments();
      return documents.map((document) => document.toObject());
    }, name);
    expect(loaded, name).toHaveLength(written.length);
    for (const entry of written) {
      // v14 moves an effect's changes into its system data.
      const effects = [entry, ...(entry.items ?? [])].flatMap((each) => each.effects ?? []);
      for (const effect of generation === 14 ? effects : []) {
        effect.system = {
          changes: effect.changes.map(({ key, value }) => ({ key, type: "add", value: Number(value) })),
        };
        delete effect.changes;
      }
      expect(loaded.find(({ _id }) => _id === entry._id)).toMatchObject(entry);
    }
  }
});

const runMacro = (page: Page, name: string) =>
  page.evaluate(async (name) => {
    const macros = await game.packs.get("acao-heroica.macros-en").getDocuments();
    return macros.find((macro) => macro.name.startsWith(name)).execute();
  }, name);

const select = (page: Page, token: string) =>
  page.evaluate((uuid) => void foundry.utils.fromUuidSync(uuid).object.control({ releaseOthers: true }), token);

test("each macro says what it lacks, and then does its job", async ({ table }) => {
  const gm = await table.seat("gm");
  await runMacro(gm, "End the turn");
  await expect(gm.getByText("No combat is under way.")).toBeVisible();
  await runMacro(gm, "Dexterity test");
  await expect(gm.getByText("Select a token first.")).toBeVisible();

  const sword = { name: "Sword", type: "weapon", system: { equipped: true } };
  const { ana, orc, combat } = await setScene(
    gm,
    {
      ana: { type: "character", owner: "player1", items: [sword], initiative: 1 },
      orc: { type: "monster", initiative: 9 },
    },
    { combat: true },
  );
  await gm.evaluate(async () => void (await game.combat.startCombat()));
  await select(gm, ana.token);
  await gm.evaluate((uuid) => foundry.utils.fromUuidSync(uuid).object.setTarget(true), orc.token);

  expect(await runMacro(gm, "Dexterity test")).toMatchObject({ ok: true });
  expect(await runMacro(gm, "Heroic Action")).toMatchObject({ ok: true });
  expect(await read(gm, combat, "combatant.name")).toBe("ana");
  await gm.evaluate(() => practice.queueDice([9, 9, 4]));
  await runMacro(gm, "Attack the targets");
  expect(await read(gm, orc.tokenActor, "system.hp.value")).toBe(11);
  await runMacro(gm, "End the turn");
  expect(await read(gm, combat, "combatant.name")).toBe("orc");

  for (const [macro, amount, hp] of [
    ["Damage", "7", 8],
    ["Heal", "2", 10],
  ] as const) {
    const done = runMacro(gm, macro);
    await gm.getByLabel("Number or formula").fill(amount);
    await gm.keyboard.press("Enter");
    await done;
    await expect(gm.getByLabel("Number or formula")).toHaveCount(0);
    expect(await read(gm, ana.actor, "system.hp.value")).toBe(hp);
  }
  await runMacro(gm, "A night’s rest");
  expect(await read(gm, ana.actor, "system.hp.value")).toBe(15);
  await runMacro(gm, "Poison");
  expect(await gm.evaluate((uuid) => foundry.utils.fromUuidSync(uuid).statuses.has("poisoned"), ana.actor)).toBe(true);
});

test("Item Piles is told of paths that exist, and its loot arrives unequipped", async ({ table }) => {
  const gm = await table.seat("gm");
  const armor = { name: "Mail", type: "armor", system: { equipped: true, quantity: 2 } };
  const { ana } = await setScene(gm, { ana: { type: "character", system: { details: { money: 7 } }, items: [armor] } });
  const seen = await gm.evaluate((uuid) => {
    let told;
    game.itempiles = { API: { addSystemIntegration: (settings) => (told = settings) } };
    Hooks.callAll("item-piles-ready");
    const { getProperty, fromUuidSync } = foundry.utils;
    const actor = fromUuidSync(uuid);
    const [item] = actor.items.contents;
    return {
      money: getProperty(actor, told.CURRENCIES[0].data.path),
      quantity: getProperty(item, told.ITEM_QUANTITY_ATTRIBUTE),
      price: getProperty(item, told.ITEM_PRICE_ATTRIBUTE),
      equipped: told.ITEM_TRANSFORMER(item.toObject()).system.equipped,
    };
  }, ana.actor);
  expect(seen).toEqual({ money: 7, quantity: 2, price: 0, equipped: false });
});
