import { expect, hero, orc, play, read, setScene, told, update } from "./support/index.ts";

play("a range that nobody chose follows what the item is", async (table) => {
  const gm = await table.seat("gm");
  const { Ana } = await setScene(gm, { Ana: hero("player1", [{ name: "Blow", type: "ability" }]) });
  const ranges = await gm.evaluate(async () => {
    const items = [
      { name: "Bow", type: "weapon", "system.kind": "ranged" },
      { name: "Mend", type: "ability", system: { use: "support" } },
      { name: "Touch", type: "ability", system: { use: "support", range: 1 } },
      { name: "Axe", type: "weapon" },
    ];
    const loose = await Item.createDocuments(items);
    const holder = await Actor.create({ name: "Bia", type: "character", items });
    return [loose, holder.items.contents].map((list) => list.map(({ system }) => system.range));
  });
  expect(ranges).toEqual([
    [null, null, 1, 1],
    [null, null, 1, 1],
  ]);

  const after = async (system: object) => {
    await update(gm, Ana.items.Blow, { system });
    return read(gm, Ana.items.Blow, "system.range");
  };
  expect(await after({ kind: "unarmed" })).toBe(1);
  expect(await after({ use: "support" })).toBeNull();
  expect(await after({ use: "attack" })).toBe(1);
  expect(await after({ kind: "ranged", range: 1 })).toBe(1);
  await after({ kind: "melee", range: 2 });
  expect(await after({ kind: "spiritual" })).toBe(2);
});

play("a macro's negative size is named, and changes nothing", async (table) => {
  const gm = await table.seat("gm");
  const { Ana } = await setScene(gm, { Ana: hero("player1") });
  await update(gm, Ana.items.Sword, { name: "Axe", "system.area.size": -3 });
  expect(told(gm)).toBe("Area size must be at least 0, not -3.");
  expect(await read(gm, Ana.items.Sword, "name")).toBe("Sword");
});

play("a condition of the GM's own is drawn on the token if it asks to be", async (table) => {
  const gm = await table.seat("gm");
  const { Ana } = await setScene(gm, { Ana: hero("player1") });
  const drawn = await gm.evaluate(async (uuid) => {
    const data = [true, false].map((onToken) => ({ name: "Cursed", flags: { "acao-heroica": { onToken } } }));
    const effects = await foundry.utils.fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", data);
    return effects.map((effect) => (game.release.generation < 14 ? effect.isTemporary : effect.showIcon === 2));
  }, Ana.actor);
  expect(drawn).toEqual([true, false]);
});

play("an item is shown without being used, by whoever may read it, and without its secrets", async (table) => {
  const [gm, ana] = [await table.seat("gm"), await table.seat("player1")];
  const description = '<p>Bitter.</p><section class="secret"><p>Cursed.</p></section>';
  const tonic = { name: "Tonic", type: "consumable", system: { description } };
  const { Ana, Orc } = await setScene(gm, {
    Ana: hero("player1", [tonic]),
    Orc: orc({ items: [tonic], tokens: [{ hidden: true }] }),
  });
  await update(gm, Orc.actor, { "ownership.default": 2 });
  expect(await ana.api("share", { item: Orc.items.Tonic })).toMatchObject({ code: "unseen" });
  expect(await ana.api("share", { item: "Item.nothing" })).toMatchObject({ code: "gone" });
  const hidden = await gm.api("share", { item: Orc.items.Tonic.replace(Orc.actor, Orc.tokenActor) });
  expect(await read(ana, hidden.message, "visible")).toBe(false);

  await gm.close();
  await table.settle();
  const { message } = await ana.api("share", { item: Ana.items.Tonic });
  expect(await read(ana, message, "content")).toBe('<div class="ah-card-content"><p>Bitter.</p></div>');
  expect(JSON.stringify(await read(ana, message, "_source"))).not.toContain("Cursed");
  expect(await read(ana, Ana.items.Tonic, "system.quantity")).toBe(1);
});
