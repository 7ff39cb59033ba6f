// `npm run world` plays the built system into tests/worlds/format-<n>. A released format's world is never made again.
import { cp } from "node:fs/promises";
import { FORMAT } from "../../src/foundry/system.ts";
import { hero, orc, setSetting, update } from "../browser/support/fight.ts";
import { api, test as base, expect, queueDice, read, setScene } from "../browser/support/index.ts";

const test = base.extend({
  worldDir: async ({ worldDir }, use, info) => {
    await use(worldDir);
    if (info.status === "passed") await cp(worldDir, `tests/worlds/format-${FORMAT}`, { recursive: true });
  },
});

test("play an evening, and stop in the middle of everything", async ({ table }) => {
  const gm = await table.seat("gm");
  const play = async (command: string, input: object, faces: number[] = []) => {
    await queueDice(gm, faces);
    expect(await api(gm, command, input), command).toMatchObject({ ok: true });
  };
  const belongings = [
    { name: "Mail", type: "armor", system: { equipped: true, protection: 1 } },
    { name: "Potion", type: "consumable", system: { quantity: 2, healing: "1d6" } },
    { name: "Rope", type: "gear", system: { description: "<p>Ten metres, of <em>sisal</em>.</p>" } },
    { name: "Feint", type: "ability", system: { cost: 2, learning: { stage: "practicing", successes: 1 } } },
  ];
  const axe = { name: "Axe", type: "weapon", system: { equipped: true, damage: { formula: "1d6", flat: 2 } } };
  const { Caio, Goat } = await setScene(gm, {
    Caio: { ...hero("player1"), tokens: [{ x: 900 }] },
    Goat: orc({ tokens: [{ x: 1000 }] }),
  });
  const ward = { name: "Ward", transfer: false, flags: { "acao-heroica": { on: "user", until: "rest" } } };
  const guard = { use: "support", reaction: "soften", range: null, uses: { max: 2, per: "rest" } };
  const spells = [{ name: "Brace", type: "ability", system: guard, effects: [ward] }];
  const { Ana, Bia, Orc, Dora, Wolf, combat } = await setScene(
    gm,
    {
      Ana: { ...hero("player1", belongings), tokens: [{ x: 0, y: 300 }], initiative: 20 },
      Bia: { ...hero("player2"), initiative: 15 },
      Orc: orc({ items: [axe], tokens: [{ name: "Scout" }, { name: "Chief" }], initiative: 10 }),
      Dora: { ...hero("player2", spells), initiative: 2 },
      Wolf: orc({ tokens: 2, initiative: 1 }, { weak: ["fire"] }),
    },
    { combat: true },
  );
  const [scout, chief] = Orc.tokenActors;
  const axeOf = (actor: string) => Orc.items.Axe.replace(Orc.actor, actor);
  await update(gm, Orc.combatants[1], { initiative: 5 });
  await update(gm, axeOf(chief), { name: "Great axe", "system.damage.formula": "1d12+1" });
  await gm.evaluate(async (uuid) => {
    const changes = [{ key: "system.stats.defense.bonus", mode: 2, value: "2" }];
    const blessing = { name: "Blessing", changes, flags: { "acao-heroica": { turns: 3 } } };
    await foundry.utils.fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [blessing]);
  }, Bia.actor);

  await setSetting(gm, "ruleset", "d6");
  await play("use", { actor: Goat.tokenActor, targets: [Caio.token] }, [6]);
  await play("requestTest", { actors: [Caio.actor], attribute: "dexterity" });
  await play("startChase", { quarries: [Goat.token], pursuers: [Caio.token], headStart: 20 });
  await play("runChase", {}, [3, 3]);

  await setSetting(gm, "ruleset", "combined");
  await play("test", { actor: Bia.actor, attribute: "strength" }, [2]);
  await play("damage", { targets: [Orc.tokens[1]], amount: 4 });
  await play("poison", { actor: chief, kind: "simple" });
  await play("share", { item: Dora.items.Brace });
  await play("award", { actors: [Dora.actor], xp: 30, money: 2.5 });
  await play("use", { actor: Wolf.token, targets: [Dora.token] }, [9, 9, 5]);
  const bite = { message: await gm.evaluate(() => game.messages.contents.at(-1).uuid), target: Dora.token };
  await play("react", { ...bite, item: Dora.items.Brace });
  await play("applyDamage", bite);
  await play("group", { combatants: Wolf.combatants });
  await play("startCombat", { combat });
  await play("move", { combatant: Ana.combatant, meters: 2 });
  await play("use", { item: Ana.items.Sword, targets: [Orc.token], declare: true });
  await play("heroicAction", { combatant: Orc.combatant });
  await play("use", { item: axeOf(scout), targets: [Ana.token] }, [9, 9, 6]);
  await play("heroicAction", { combatant: Bia.combatant, interrupt: true });
  expect(await read(gm, combat, "combatant.name")).toBe("Bia");

  const player = await table.seat("player2");
  await queueDice(gm, [9, 9, 5]);
  const ahead = { item: Dora.items.Sword, targets: [Wolf.token], wait: true, ahead: true, narration: "For Caio!" };
  expect(await api(player, "use", ahead)).toMatchObject({ waiting: true });
});
