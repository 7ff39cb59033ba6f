import { expect, hero, orc, play, read, setScene, setSetting, update } from "./support/index.ts";

play("a skill adds to a test in every ruleset", async (table) => {
  const gm = await table.seat("gm");
  const { Ana } = await setScene(gm, { Ana: hero("player1") });
  await update(gm, Ana.actor, { "system.skills": [{ name: "Rastrear", attribute: "dexterity", bonus: 2 }] });
  for (const ruleset of ["combined", "d6", "erigor"]) {
    await setSetting(gm, "ruleset", ruleset);
    const { message } = await gm.api("test", { actor: Ana.actor, attribute: "dexterity", skill: "Rastrear" });
    expect(JSON.stringify(await read(gm, message, "_source.system")).replaceAll("\\", "")).toContain(
      '"modifiers":[{"name":"Rastrear","value":2}]',
    );
  }
});

play("with the GM's setting, only the abilities that a player adds are still to be learned", async (table) => {
  const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  const { Ana } = await setScene(gm, { Ana: hero("player1") });
  const stageAddedBy = async (tab: typeof gm) =>
    tab.evaluate(async (uuid) => {
      const parent = foundry.utils.fromUuidSync(uuid);
      return (await Item.create({ name: "Leap", type: "ability" }, { parent })).system.learning.stage;
    }, Ana.actor);
  expect(await stageAddedBy(player)).toBe("known");
  await setSetting(gm, "learnAbilities", true);
  expect([await stageAddedBy(player), await stageAddedBy(gm)]).toEqual(["unlearned", "known"]);

  await update(gm, Ana.actor, { "system.details.money": 5 });
  const onSale = { name: "Spark", type: "ability", system: { price: 5 }, ownership: { default: 2 } };
  const item = await gm.evaluate(async (data) => (await Item.create(data)).uuid, onSale);
  await player.api("buy", { actor: Ana.actor, item });
  const bought = (uuid: string) => foundry.utils.fromUuidSync(uuid).items.getName("Spark").system.learning.stage;
  expect(await gm.evaluate(bought, Ana.actor)).toBe("unlearned");
});

play("an item that is equipped from the hand leaves it", async (table) => {
  const gm = await table.seat("gm");
  const { Ana } = await setScene(gm, {
    Ana: hero("player1", [{ name: "Axe", type: "weapon", system: { carry: "hand" } }]),
  });
  await gm.api("equip", { item: Ana.items.Axe, equipped: true });
  expect(await read(gm, Ana.items.Axe, "_source.system")).toMatchObject({ equipped: true, carry: "bag" });
});

play("a renamed duplicate's token takes its name, unless it is a disguise", async (table) => {
  const gm = await table.seat("gm");
  const { Orc } = await setScene(gm, { Orc: orc() });
  const tokenOfDuplicate = async () =>
    gm.evaluate(async (uuid) => {
      const copy = await foundry.utils.fromUuidSync(uuid).clone({ name: "Orc (Copy)" }, { save: true });
      await copy.update({ name: "Goblin" });
      return copy.prototypeToken.name;
    }, Orc.actor);
  expect(await tokenOfDuplicate()).toBe("Goblin");
  await update(gm, Orc.actor, { "prototypeToken.name": "Stranger" });
  expect(await tokenOfDuplicate()).toBe("Stranger");
});
