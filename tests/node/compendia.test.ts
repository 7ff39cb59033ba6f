import { sampleWorld } from "../../practice/server/sample.ts";
import { systemPacks } from "./support/packs.ts";
import { effectNames, expect, play, read, setScene, toggleStatus } from "./support/index.ts";

const packs = systemPacks();

play(
  "players can open every pack but the monsters",
  async (table) => {
    const player = await table.seat("player1");
    const hidden = await player.evaluate(() =>
      game.packs.filter((pack) => !pack.visible).map((pack) => pack.collection),
    );
    expect(hidden).toEqual(["acao-heroica.monsters-pt", "acao-heroica.monsters-en"]);
  },
  { packs },
);

for (const ruleset of ["combined", "d6", "erigor"]) {
  play(
    `${ruleset}: every actor arrives full, and everything can be used`,
    async (table) => {
      const gm = await table.seat("gm");
      await gm.evaluate((name) => game.settings.set("acao-heroica", "ruleset", name), ruleset);
      const stats = { hp: { override: 9999 }, sp: { override: 9999 } };
      const { hero, dummy } = await setScene(gm, {
        hero: { type: "character", system: { stats } },
        dummy: { type: "monster", system: { stats } },
      });
      const { faults, uses } = await gm.evaluate(
        async ({ hero, target }) => {
          const faults: string[] = [];
          let uses = 0;
          const entries = (name) => game.packs.get(`acao-heroica.${name}-pt`).getDocuments();
          const use = async (name, input) => {
            const result = await game.system.api.use({ ...input, targets: [target] });
            uses++;
            if (!result.ok) faults.push(`${name}: ${result.reason}`);
            // A long chat log is what would make this test slow.
            else await foundry.utils.fromUuidSync(result.message).delete();
          };
          const isUsable = ({ type, system }) =>
            type !== "armor" && type !== "gear" && system.use !== "passive" && !system.reaction;

          for (const entry of [...(await entries("characters")), ...(await entries("monsters"))]) {
            const actor = await Actor.create(game.actors.fromCompendium(entry));
            const { hp, sp } = actor.system;
            if (hp.value !== hp.max || sp.value !== sp.max) faults.push(`${actor.name} is not full`);
            const dear = actor.itemTypes.ability.filter(({ system }) => system.cost > sp.max);
            const isItsScale =
              (entry.flags["acao-heroica"].scale === "erigor") ===
              (game.settings.get("acao-heroica", "ruleset") === "erigor");
            if (isItsScale && dear.length > 0) faults.push(`${actor.name} cannot pay for ${dear[0].name}`);
            await use(actor.name, { actor: actor.uuid });
            await actor.delete();
          }

          const sources = (await entries("items")).map((item) => game.items.fromCompendium(item));
          for (const { system } of sources) Object.assign(system, { equipped: true, learning: { stage: "known" } });
          const items = await foundry.utils.fromUuidSync(hero).createEmbeddedDocuments("Item", sources);
          for (const item of items.filter(isUsable)) await use(item.name, { item: item.uuid });
          return { faults, uses };
        },
        { hero: hero.actor, target: dummy.token },
      );
      expect(faults).toEqual([]);
      expect(uses).toBeGreaterThan(90);
      // The satchel, the belt and Corpo fechado: a bearer's stat, a bearer's attribute, and a target's stat.
      expect(await read(gm, hero.actor, "system.stats.bag.total")).toBe(14);
      expect(await read(gm, hero.actor, "system.attributes.strength.bonus")).toBe(1);
      expect(await read(gm, dummy.tokenActor, "system.stats.fortitude.bonus")).toBe(2);
      expect(await read(gm, dummy.tokenActor, "system.hp.value")).toBeLessThan(9999);
    },
    { packs },
  );
}

play(
  "every effect that an entry gives ends after its turns, with a rest, or with its status",
  async (table) => {
    const gm = await table.seat("gm");
    const guarded = (value: number) => {
      const defenses = ["defense", "fortitude", "mind", "spiritDefense"].map((name) => [name, { override: value }]);
      return { type: "monster", system: { stats: { hp: { override: 9999 }, ...Object.fromEntries(defenses) } } };
    };
    const weapons = ["melee", "ranged"].map((kind) => ({
      name: kind,
      type: "weapon",
      system: { kind, equipped: true },
    }));
    const placed = await setScene(gm, {
      hero: { type: "character", system: { stats: { sp: { override: 9999 } } }, items: weapons },
      hit: guarded(0),
      miss: guarded(999),
    });
    const sources = await gm.evaluate(async () => {
      const entries = (name) => game.packs.get(`acao-heroica.${name}-pt`).getDocuments();
      const actors = [...(await entries("characters")), ...(await entries("monsters"))];
      const items = [...(await entries("items")), ...actors.flatMap(({ items }) => items.contents)];
      const giving = items.filter(({ effects }) => effects.some(({ transfer }) => !transfer));
      return [...new Map(giving.map((item) => [item.name, item.toObject()])).values()];
    });
    expect(sources.length).toBeGreaterThan(15);

    for (const source of sources) {
      Object.assign(source.system, { equipped: true, learning: { stage: "known" } });
      const [item] = await gm.document(placed.hero.actor).createEmbeddedDocuments("Item", [source]);
      for (const { flags, statuses } of source.effects) {
        const { on, turns, until } = flags["acao-heroica"];
        const target = placed[on === "user" ? "hero" : on];
        const bearer = gm.document(on === "user" ? target.actor : target.tokenActor);
        table.queueDice(on === "user" ? [] : [5, 5]);
        expect(await gm.api("use", { item: item.uuid, targets: [target.token] })).toMatchObject({ ok: true });
        const bears = () => effectNames(gm, bearer.uuid).includes(source.name);
        expect(bears(), source.name).toBe(true);
        let passed = 0;
        for (; turns && bears() && passed < 10; passed++) await gm.api("passTurn", {});
        if (until) await gm.api("rest", { actors: [bearer.uuid], hours: 1 });
        else if (!turns) await toggleStatus(gm, bearer.uuid, statuses[0]);
        const kept = statuses.filter((status) => bearer.statuses.has(status));
        expect([bears(), passed, kept], source.name).toEqual([false, turns ?? 0, []]);
      }
    }
  },
  { packs },
);

play(
  "the sample's first round has an area, a shot that takes an arrow, and a blow taken for an ally",
  async (table) => {
    const gm = await table.seat("gm");
    const { combat, scenes } = gm.game;
    const [iara, bento, first, second] = ["Iara", "Bento", "Orc 1", "Orc 2"].map((name) =>
      scenes.active.tokens.getName(name),
    );
    const item = ({ actor }, name) => actor.items.getName(name);
    for (const [at, { id }] of [iara, bento, first].entries()) {
      await gm.evaluate(
        async ({ id, initiative }) =>
          void (await game.combat.combatants.find(({ tokenId }) => tokenId === id).update({ initiative })),
        { id, initiative: 90 - at },
      );
    }
    await gm.api("startCombat", { combat: combat.uuid });
    table.queueDice([9, 9, 1, 1]);
    await gm.api("use", { item: item(iara, "Golpe largo").uuid });
    expect([first, second].map(({ actor }) => actor.system.hp.value)).toEqual([13, 13]);
    await gm.api("endTurn", { combat: combat.uuid });
    table.queueDice([1, 2, 1]);
    await gm.api("use", { item: item(bento, "Besta de tocaia").uuid, targets: [second.uuid] });
    expect(item(bento, "Flecha").system.quantity).toBe(19);
    await gm.api("endTurn", { combat: combat.uuid });
    table.queueDice([9, 9, 7]);
    const { message } = await gm.api("use", { actor: first.uuid, targets: [bento.uuid], force: true });
    await gm.api("react", { message, target: bento.uuid, item: item(iara, "Tomar a frente").uuid });
    await gm.api("applyDamage", { message });
    expect([iara, bento].map(({ actor }) => actor.system.hp.value)).toEqual([14, 15]);
  },
  { packs, world: sampleWorld("acao-heroica", packs) },
);
