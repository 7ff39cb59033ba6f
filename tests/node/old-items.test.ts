// Format 1 checked no range and counted no targets.
import { cast, expect, play, read, readWorld, update, type Tab } from "./support/index.ts";

const BOW = "Bow0000000000000";
const OWN = `Item.${BOW}`;

/** The played campaign, with an old bow in each place where an item can be stored. */
function world() {
  const stored = readWorld("format-1", "campaign");
  const sword = stored.Actor.flatMap(({ items }) => items).find(({ name }) => name === "Sword");
  const bow = () => ({ ...structuredClone(sword), _id: BOW, name: "Bow", system: { ...sword.system, kind: "ranged" } });
  const chief = stored.Scene[0].tokens.find(({ name }) => name === "Chief");
  const bearers = [...stored.Actor, chief.delta, stored.packs[0].documents[0]];
  for (const items of [stored.Item, ...bearers.map(({ items }) => items)]) items.push(bow());
  stored.packs.push({ name: "arms", label: "Arms", type: "Item", documents: [bow()] });
  return stored;
}

async function bows(tab: Tab): Promise<string[]> {
  const [warlord] = await tab.game.packs.get("world.foes").getDocuments();
  const bearers = await Promise.all(["Ana", "Chief", "Scout"].map(async (name) => (await cast(tab, name)).actor));
  return [OWN, `Compendium.world.arms.${OWN}`, ...[...bearers, warlord.uuid].map((uuid) => `${uuid}.${OWN}`)];
}

async function reachOf(tab: Tab, uuid: string) {
  const { range, targets } = (await tab.foundry.utils.fromUuid(uuid)).system;
  return [range, targets];
}

play(
  "old items reach as far and as many as they did, wherever they are stored, with no write",
  async (table) => {
    const player = await table.seat("player1");
    const [ana, caio] = [await cast(player, "Ana"), await cast(player, "Caio")];
    for (const uuid of await bows(player)) expect(await reachOf(player, uuid), uuid).toEqual([null, 1]);
    expect(await reachOf(player, ana.items.Sword), "a melee weapon").toEqual([1, 1]);
    expect(await reachOf(player, caio.items.Spell), "a melee attack").toEqual([1, null]);
    expect(await reachOf(player, ana.items.Aboio), "support").toEqual([null, null]);
    expect(await reachOf(player, ana.items.Potion), "a consumable").toEqual([null, null]);
    expect(table.writeCount).toBe(0);
  },
  { world: world() },
);

play(
  "an old potion still heals several at once, for one of its stack",
  async (table) => {
    const gm = await table.seat("gm");
    await table.settle();
    const [ana, bia] = [await cast(gm, "Ana"), await cast(gm, "Bia")];
    const before = await read(gm, ana.items.Potion, "system.quantity");
    await gm.game.combats.contents[0].delete();
    expect(await gm.api("use", { item: ana.items.Potion, targets: [ana.token, bia.token] })).toMatchObject({
      ok: true,
    });
    const { action, targets } = gm.game.messages.contents.at(-1).system.data;
    expect([action.attack, action.damage, action.sp, targets.length]).toEqual([null, null, 0, 2]);
    expect(await read(gm, ana.items.Potion, "system.quantity")).toBe(before - 1);
  },
  { world: world() },
);

play(
  "a range of 1 that is typed afterwards stays, wherever the item is",
  async (table) => {
    const first = await table.seat("gm");
    await table.settle();
    for (const uuid of (await bows(first)).toReversed())
      await (await first.foundry.utils.fromUuid(uuid)).update({ "system.range": 1 });
    const gm = await first.reload();
    for (const uuid of await bows(gm)) expect(await reachOf(gm, uuid), uuid).toEqual([1, 1]);
  },
  { world: world() },
);

play(
  "so does what a player types before a GM has opened the world, and the rest stays converted",
  async (table) => {
    const player = await table.seat("player1");
    const { items } = await cast(player, "Ana");
    await update(player, items.Aboio, { "system.range": 1 });
    await update(player, items.Sword, { "system.kind": "ranged" });
    await update(player, items.Potion, { "system.targets": 2 });
    await update(player, items.Bow, { "system.description": "<p>Yew</p>" });
    const gm = await table.seat("gm");
    await table.settle();
    expect(
      await Promise.all(["Aboio", "Sword", "Potion", "Bow"].map(async (name) => reachOf(gm, items[name]))),
    ).toEqual([
      [1, null],
      [null, 1],
      [null, 2],
      [null, 1],
    ]);
  },
  { world: world() },
);

play("an exported item is converted when it is imported, once, and a range that was typed is kept", async (table) => {
  const gm = await table.seat("gm");
  const { _id, ...old } = world()
    .Actor.flatMap(({ items }) => items)
    .find(({ name }) => name === "Aboio");
  const create = async (data: object, changes: object) =>
    gm.CONFIG.Item.documentClass.create(gm.foundry.utils.mergeObject(structuredClone(data), changes));
  const [imported, far] = [await create(old, {}), await create(old, { "system.range": 8 })];
  const copy = await create(imported.toObject(), { "system.range": 1 });
  expect(await Promise.all([imported, far, copy].map(async ({ uuid }) => reachOf(gm, uuid)))).toEqual([
    [null, null],
    [8, null],
    [1, null],
  ]);
});
