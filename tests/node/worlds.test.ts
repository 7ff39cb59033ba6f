import { test } from "vitest";
import { FORMAT } from "../../src/foundry/system.ts";
import { NEWER_DATA, newerWorld, worldWithNewerGoat } from "../support/newer-worlds.ts";
import {
  callCombat,
  cast,
  expect,
  HP,
  marker,
  play,
  read,
  readWorld,
  remove,
  told,
  turnState,
  update,
  WORLD_NAMES,
  worldOn,
  type Tab,
} from "./support/index.ts";

/** v14 reads an effect's changes into its system data. A token's delta is kept as it was stored. */
const asV14 = (world: object) =>
  JSON.parse(JSON.stringify(world), (key, value) => {
    if (key !== "Actor") return value;
    for (const effect of value.flatMap((actor) => [actor, ...actor.items]).flatMap(({ effects }) => effects)) {
      effect.system = { changes: effect.changes.map(({ key, value }) => ({ key, value: Number(value) })) };
      delete effect.changes;
      delete effect.duration;
    }
    return value;
  });

const cardWhere = (tab, type: string, speaker: string): Promise<string> =>
  tab.evaluate(
    ([type, speaker]) => game.messages.find((each) => each.type === type && each.system.source.name === speaker).uuid,
    [type, speaker],
  );

test("there is a stored world of every format", () => {
  expect(WORLD_NAMES).toEqual(expect.arrayContaining(Array.from({ length: FORMAT }, (_, at) => `format-${at + 1}`)));
});

for (const name of WORLD_NAMES) {
  play(
    `${name} opens whole, and a second load writes nothing`,
    async (table) => {
      const player = await table.seat("player1");
      const stored = readWorld(name);
      // How a card keeps what it did is ours to change. That it still applies and undoes is tested by playing it.
      for (const { system } of stored.ChatMessage) for (const key of ["ledger", "operations"]) delete system[key];
      if (name === "format-1") for (const combat of stored.Combat) delete combat.system;
      expect(await worldOn(player)).toMatchObject(table.generation === 14 ? asV14(stored) : stored);
      expect(table.writeCount).toBe(0);

      const first = await table.seat("gm");
      await table.settle();
      expect(table.writeCount > 0, "it is converted").toBe(name !== `format-${FORMAT}`);
      table.writes.length = 0;
      const gm = await first.reload();
      await table.settle();
      expect(table.writeCount).toBe(0);
      const [chief, scout, bia] = [await cast(gm, "Chief"), await cast(gm, "Scout"), await cast(gm, "Bia")];
      expect([await read(gm, chief.actor, HP), await read(gm, scout.actor, HP)]).toEqual([21, 25]);
      expect(await read(gm, chief.items["Great axe"], "system.damage.formula")).toBe("1d12+1");
      expect(await read(gm, scout.items.Axe, "system.damage.formula")).toBe("1d6");
      expect(await read(gm, bia.actor, "system.stats.defense.total")).toBe(15);
    },
    { world: readWorld(name) },
  );

  play(
    `${name} plays on`,
    async (table) => {
      const gm = await table.seat("gm");
      const player = await table.seat("player1");
      const [ana, caio, scout, chief] = await Promise.all(
        ["Ana", "Caio", "Scout", "Chief"].map((who) => cast(gm, who)),
      );
      const combat = await gm.evaluate(() => game.combat.uuid);

      const exchange = { message: await cardWhere(gm, "action", "Goat"), target: caio.token };
      table.queueDice([1]);
      await player.api("defend", { ...exchange, choice: "defend" });
      await player.api("applyDamage", exchange);
      await table.settle();
      expect(await read(gm, caio.actor, HP)).toBeLessThan(20);
      const request = { message: await cardWhere(gm, "request", ""), actor: caio.actor };
      expect(await player.api("answerRequest", request)).toMatchObject({ ok: true });
      table.queueDice([3, 3]);
      await gm.api("runChase", {});
      expect(await gm.evaluate(() => game.settings.get("acao-heroica", "chase").current.turn)).toBe(2);

      await player.api("applyDamage", { message: await cardWhere(gm, "action", "Scout"), target: ana.token });
      expect(await read(gm, ana.actor, HP), "6 rolled, less 1 of armour").toBe(15);

      expect(await marker(gm, combat)).toBe("1 Bia");
      await callCombat(gm, combat, "nextTurn");
      expect(await marker(gm, combat)).toBe("1 Scout");
      table.queueDice([9, 9, 7]);
      await callCombat(gm, combat, "nextTurn");
      expect(await turnState(gm, ana.combatant)).toMatchObject({ active: true, actions: 1 });
      expect(await read(gm, scout.actor, HP), "the declared attack: 7 rolled, less 2 of armour").toBe(20);

      table.queueDice([6]);
      await callCombat(player, combat, "nextTurn");
      expect(await marker(gm, combat)).toBe("1 Chief");
      expect(await read(gm, chief.actor, HP), "the poison").toBeLessThan(21);
    },
    { world: readWorld(name) },
  );
}

play(
  "format-2 keeps its reaction, its group and its waiting post",
  async (table) => {
    const gm = await table.seat("gm");
    await table.settle();
    const [dora, wolf] = [await cast(gm, "Dora"), await cast(gm, "Wolf")];
    const state = () => {
      const { system, effects } = gm.document(dora.actor);
      return [system.hp.value, gm.document(dora.items.Brace).system.uses.value, effects.size, system.details.money];
    };
    expect(state()).toEqual([17, 1, 1, 2.5]);
    await gm.api("undo", { message: await cardWhere(gm, "action", "Wolf") });
    expect(state()).toEqual([20, 2, 0, 2.5]);

    const { uuid: combat } = gm.game.combat;
    for (let turns = 0; turns < 4; turns++) await callCombat(gm, combat, "nextTurn");
    await table.settle();
    expect(await marker(gm, combat)).toBe("1 Dora");
    expect(await read(gm, wolf.actor, HP), "5 rolled, less 2 of armour").toBe(22);
    await callCombat(gm, combat, "nextTurn");
    const wolves = gm.game.combat.combatants.filter(({ name }) => name === "Wolf");
    for (const { uuid } of wolves) expect(await turnState(gm, uuid)).toMatchObject({ active: true });
  },
  { world: readWorld("format-2") },
);

play("a new world is stamped by the GM, once", async (table) => {
  const format = () => game.settings.get("acao-heroica", "format");
  const player = await table.seat("player1");
  expect(await player.evaluate(format)).toBe(0);
  const gm = await table.seat("gm");
  await table.settle();
  expect([await player.evaluate(format), table.writeCount]).toEqual([FORMAT, 1]);
  await gm.reload();
  await table.settle();
  expect(table.writeCount).toBe(1);
});

play(
  "a world of a newer format warns every seat for good, and nothing of ours writes to it",
  async (table) => {
    const gm = await table.seat("gm");
    const player = await table.seat("player1", { lang: "pt-BR" });
    const [ana, chief] = [await cast(gm, "Ana"), await cast(gm, "Chief")];
    const combat = await gm.evaluate(() => game.combat.uuid);
    const refused = { ok: false, code: "newerWorld" };
    expect(await player.api("test", { actor: ana.actor, attribute: "strength" })).toMatchObject(refused);
    expect(await gm.api("endTurn", { combat, force: true })).toMatchObject(refused);

    await update(gm, chief.actor, { [HP]: 0 });
    await update(gm, ana.combatant, { initiative: 1 });
    await remove(player, ana.items.Rope);
    await gm.evaluate(async (uuid) => {
      await foundry.utils.fromUuidSync(uuid).toggleStatusEffect("prone");
      await Actor.create({ name: "New", type: "character" });
    }, ana.actor);

    await table.advance(60_000);
    const lasting = (tab: Tab) => tab.notifications.filter(({ permanent }) => permanent).map(({ message }) => message);
    expect(lasting(gm)).toEqual([expect.stringMatching(/newer Ação Heroica.*Update the system/)]);
    expect(lasting(player)).toEqual([expect.stringMatching(/versão mais nova/)]);
    expect(table.writes).toEqual([]);
  },
  { world: newerWorld() },
);

play(
  "an actor of a newer format is neither changed nor imported, and the rest of the world plays on",
  async (table) => {
    const gm = await table.seat("gm");
    await table.settle();
    const [goat, caio] = [await cast(gm, "Goat"), await cast(gm, "Caio")];
    const refused = { ok: false, code: "newerDocument", reason: expect.stringContaining("Goat") };
    expect(await gm.api("use", { item: caio.items.Sword, targets: [goat.token] })).toMatchObject(refused);
    expect(await gm.api("rest", { actors: [goat.actor], hours: 8 })).toMatchObject(refused);

    await update(gm, goat.actor, { [HP]: 1 });
    expect(told(gm)).toContain("“Goat” holds data from a newer");
    await update(gm, caio.actor, { system: NEWER_DATA });
    await gm.evaluate(async (system) => {
      await Actor.create({ name: "Visitor", type: "character", system });
      await Actor.create({ name: "Porter", type: "character", items: [{ name: "Relic", type: "gear", system }] });
    }, NEWER_DATA);
    expect(told(gm)).toContain("“Visitor” holds data from a newer");
    await gm.document(caio.actor).update({ system: NEWER_DATA }, { noHook: true });
    await gm.document(goat.actor).update({ name: "Kid" }, { noHook: true });
    await gm.document(goat.actor).createEmbeddedDocuments("ActiveEffect", [{ name: "Luck" }], { noHook: true });
    expect(table.writeCount).toBe(0);

    expect(await gm.api("damage", { targets: [caio.token], amount: 2 })).toMatchObject({ ok: true });
    await gm.evaluate(async () => void (await game.actors.getName("Goat").delete()));
    expect(await gm.evaluate(() => game.actors.getName("Goat"))).toBeUndefined();
  },
  { world: worldWithNewerGoat() },
);
