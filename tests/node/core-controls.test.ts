// What Foundry's own menus, keys and settings do to our documents.
import {
  addCombatants,
  blade,
  expect,
  hero,
  hp,
  orc,
  play,
  read,
  remove,
  setScene,
  statuses,
  type Tab,
  type Table,
  told,
  update,
} from "./support/index.ts";

const shout = { name: "Shout", type: "ability", system: { use: "support", uses: { max: 1, per: "fight" } } };
const flush = (gm: Tab) =>
  gm.evaluate(async () => void (await CONFIG.ChatMessage.documentClass.deleteDocuments([], { deleteAll: true })));
const spoils = (gm: Tab, combat: string) => gm.unlisted.spoilsOf(gm.document(combat));
const offered = (tab: Tab) => tab.unlisted.targetCandidates().map(({ name }) => name);

/** Ana, then Bia, then three orcs, each worth 10 XP and 2 coins. */
async function fight(table: Table) {
  const gm = await table.seat("gm");
  const scene = await setScene(
    gm,
    {
      Ana: { ...hero("player1", [blade(5), shout]), initiative: 9 },
      Bia: { ...hero("player2", [blade(5)]), initiative: 7 },
      Orc: orc({ initiative: 5, tokens: 3 }, { details: { xp: 10, money: 2 } }),
    },
    { combat: true },
  );
  await gm.api("startCombat", { combat: scene.combat });
  return { gm, ...scene };
}

play("a defeated monster is still worth its reward once it is deleted, or taken off the tracker", async (table) => {
  const { gm, combat, Orc } = await fight(table);
  const [deleted, removed, standing] = Orc.tokens;
  const { message } = await gm.api("damage", { targets: [deleted, removed], amount: 99 });
  await remove(gm, deleted);
  await remove(gm, Orc.combatants[1]);
  await remove(gm, standing);
  await table.settle();
  expect(spoils(gm, combat)).toMatchObject({ xp: 20, cents: 400, defeated: ["Orc", "Orc"] });

  await addCombatants(gm, combat, [removed]);
  expect(spoils(gm, combat).xp).toBe(20);
  await remove(gm, gm.document(removed).combatant.uuid);
  await gm.api("undo", { message });
  expect(spoils(gm, combat).xp).toBe(10);
});

play("a fight's end reaches one who was taken off the tracker, unless they fight elsewhere", async (table) => {
  const { gm, combat, Ana, Bia } = await fight(table);
  await gm.api("use", { item: Ana.items.Shout });
  for (const { actor, combatant } of [Ana, Bia]) {
    await gm.evaluate(
      async (uuid) => void (await foundry.utils.fromUuidSync(uuid).toggleStatusEffect("surprised")),
      actor,
    );
    await remove(gm, combatant);
  }
  const next = await setScene(gm, { Wolf: orc({ initiative: 9 }) }, { combat: true });
  await addCombatants(gm, next.combat, [Bia.token], { initiative: 1 });
  await gm.api("startCombat", { combat: next.combat });
  expect(spoils(gm, combat).fighters).toEqual([Ana.actor, Bia.actor]);
  expect(await read(gm, Ana.items.Shout, "system.uses.value")).toBe(0);

  await remove(gm, combat);
  expect(await read(gm, Ana.items.Shout, "system.uses.value")).toBe(1);
  expect([await statuses(gm, Ana.actor), await statuses(gm, Bia.actor)]).toEqual([[], ["surprised"]]);
});

play("Clear Chat Log keeps a waiting post and a declared action, and both are then played", async (table) => {
  const { gm, combat, Ana, Bia, Orc } = await fight(table);
  const bia = await table.seat("player2");
  const strike = { targets: [Orc.token], modifier: 50, force: true };
  await update(gm, Bia.items.Blade, { "system.range": null });
  await gm.close();
  await table.settle();
  await bia.api("use", { ...strike, force: false, item: Bia.items.Blade, wait: true });
  const back = await table.seat("gm");
  await back.api("use", { ...strike, item: Ana.items.Blade, declare: true });
  await table.settle();

  await flush(back);
  expect(back.game.messages.map(({ type }) => type).toSorted()).toEqual(["action", "post"]);
  expect(told(back)).toContain("(2)");
  await back.api("endTurn", { combat });
  await table.settle();
  expect(hp(back, Orc.tokenActor)).toBe(15);
  await flush(back);
  expect(back.game.messages.size).toBe(0);
});

play("a token of Secret disposition is in no player's list or card until it fights", async (table) => {
  const [gm, ana] = [await table.seat("gm"), await table.seat("player1")];
  const { Ana, Mimic } = await setScene(gm, { Ana: hero("player1"), Mimic: orc({ tokens: [{ disposition: -2 }] }) });
  await update(gm, gm.game.scenes.active.uuid, { tokenVision: false });
  expect([offered(gm), offered(ana)]).toEqual([["Ana", "Mimic"], ["Ana"]]);
  const { message } = await gm.api("damage", { targets: [Mimic.token], amount: 1 });
  expect(ana.document(message).isContentVisible).toBe(false);

  const { combat } = await setScene(gm, {}, { combat: true });
  await addCombatants(gm, combat, [Ana.token, Mimic.token]);
  await gm.api("startCombat", { combat });
  expect(offered(ana).toSorted()).toEqual(["Ana", "Mimic"]);
});

play("a name that the GM gives a combatant is the one on its cards and in the lists", async (table) => {
  const { gm, Orc } = await fight(table);
  await update(gm, Orc.combatant, { name: "Stranger" });
  expect(offered(await table.seat("player1"))).toEqual(["Ana", "Bia", "Stranger", "Orc", "Orc"]);
  const { message } = await gm.api("test", { actor: Orc.token, attribute: "strength" });
  expect(await read(gm, message, "speaker.alias")).toBe("Stranger");
});

play("with no canvas, a player is not offered the monsters that walls may hide", async (table) => {
  const [gm, ana] = [await table.seat("gm"), await table.seat("player1")];
  const { Orc } = await setScene(gm, { Ana: hero("player1"), Bia: hero("player2"), Orc: orc(), Dragon: orc() });
  expect(offered(ana)).toEqual(["Ana", "Bia"]);
  await gm.api("joinCombat", { actors: [Orc.token] });
  expect(offered(ana)).toEqual(["Orc", "Ana", "Bia"]);
  await update(gm, gm.game.scenes.active.uuid, { tokenVision: false });
  expect(offered(ana)).toContain("Dragon");
});

play("a wildcard or a video is not shown as a picture, nor a monster's portrait in its place", async (table) => {
  const gm = await table.seat("gm");
  const { Ana, Orc } = await setScene(gm, {
    Ana: { ...hero("player1"), tokens: [{ texture: { src: "ana.webm" } }] },
    Orc: orc({ tokens: 0 }),
  });
  await update(gm, Ana.actor, { img: "ana.png" });
  await update(gm, Orc.actor, { img: "vampire.png", "prototypeToken.texture.src": "orcs/*.png" });
  expect(gm.unlisted.targetCandidates([Orc.actor]).map(({ img }) => img)).toEqual([
    expect.stringMatching(/monster\.svg$/),
    "ana.png",
  ]);
});

play("core's own rolls know a formula's names, in Portuguese and in an item's description too", async (table) => {
  const gm = await table.seat("gm");
  const { Ana } = await setScene(gm, { Ana: { ...hero("player1"), tokens: 0 } });
  await update(gm, Ana.actor, { "system.elements.fire": 2 });
  for (const uuid of [Ana.actor, Ana.items.Sword]) {
    const total = await gm.evaluate(async (uuid) => {
      const data = foundry.utils.fromUuidSync(uuid).getRollData();
      return (await new Roll("@forca * 100 + @dexterity * 10 + @fogo", data).evaluate()).total;
    }, uuid);
    expect(total).toBe(432);
  }
});
