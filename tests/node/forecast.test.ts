// The forecast against the table. With loaded dice a fight has one course, so both must end it alike.
import { forecast } from "../../src/rules/forecast/index.ts";
import { ability } from "./support/abilities.ts";
import { attributes, expect, play, setScene, setSetting } from "./support/index.ts";

const adding = (key, value) => ({ key: `system.${key}`, mode: 2, value: String(value) });
const effect = (flags, parts = {}) => ({ name: "Effect", transfer: false, flags: { "acao-heroica": flags }, ...parts });
const passive = (name, flags, parts = {}) =>
  ability(name, { use: "passive" }, effect(flags, { ...parts, transfer: true }));
const weapon = (name, formula, flat, system = {}) => ({
  name,
  type: "weapon",
  system: { equipped: true, range: null, damage: { formula, flat }, ...system },
});
const fighter = (type, hp, items, system = {}) => ({
  type,
  items,
  system: {
    attributes: attributes(4, 3, 2, 3),
    stats: { hp: { override: hp }, armor: { override: 1 } },
    answer: "dodge",
    ...system,
  },
});
const hero = (hp, items, system = {}) => fighter("character", hp, items, system);
const monster = (hp, items, system = {}) =>
  fighter("monster", hp, items, { basicAttack: { range: 9, damage: { formula: "1d6", flat: 3 } }, ...system });
const sword = weapon("Sword", "1d8 + @forca", 4);

/** Each fighter uses the first of its `plays` that the table accepts, and then its basic attack. */
const FIGHTS = {
  "poison, regeneration, an aura and a second phase": {
    share: 0.7,
    Ana: hero(140, [weapon("Dart", "1d8 + 3", 6, { poison: { kind: "custom", amount: 2 } })], { resistant: ["fire"] }),
    Boss: monster(60, [
      passive("Sap", { each: { healing: "1d4" } }),
      passive("Heat", { each: { damage: "1d6 + @strength", element: "fire", radius: 9 } }),
      passive(
        "Rage",
        { atHalf: true },
        { changes: [adding("stats.damageBonus.bonus", 2), adding("stats.extraActions.bonus", 1)] },
      ),
    ]),
    plays: ["Dart"],
  },
  "elements, uses, ammunition, a consumable and cover": {
    share: 0.6,
    Ana: hero(120, [
      ability("Flame", { kind: "spiritual", damage: { formula: "12", flat: 12, element: "fire" }, uses: { max: 2 } }),
      {
        name: "Bomb",
        type: "consumable",
        system: { use: "attack", kind: "unarmed", damage: { formula: "15", flat: 15 } },
      },
      weapon("Bow", "12", 12, { kind: "ranged", ammunition: "Arrow" }),
      { name: "Arrow", type: "gear", system: { quantity: 2 } },
      weapon("Knife", "4", 4),
    ]),
    Boss: monster(120, [passive("Dry", {}, { changes: [adding("weak", "fire")], statuses: ["covered"] })]),
    plays: ["Flame", "Bomb", "Bow", "Knife"],
  },
  "half on a miss, and an immunity": {
    share: 0.2,
    Ana: hero(60, [weapon("Flail", "14", 14, { halfOnMiss: true, poison: { kind: "complex" } })]),
    Boss: monster(40, [ability("Breath", { damage: { formula: "9", flat: 9 }, halfOnMiss: true })], {
      attributes: attributes(4, 4, 2, 3),
      immune: ["poisoned"],
      resistant: ["fire"],
    }),
    plays: ["Flail", "Breath"],
  },
  "effects that weaken, burn, take an action, are renewed and run out": {
    share: 0.7,
    Ana: hero(150, [sword]),
    Boss: monster(110, [
      ability(
        "Hex",
        { damage: { formula: "9", flat: 9 }, cost: 4 },
        effect(
          { turns: 2, each: { damage: "@intelligence", raw: true } },
          {
            statuses: ["helpless"],
            changes: [adding("attributes.strength.bonus", -2), adding("stats.extraActions.bonus", -1)],
          },
        ),
      ),
    ]),
    plays: ["Sword", "Hex"],
  },
  "a softening, paid for in SP": {
    share: 0.7,
    Ana: hero(80, [sword, ability("Brace", { use: "support", reaction: "soften", reactionAmount: "1d4", cost: 3 })]),
    Boss: monster(50, []),
    plays: ["Sword"],
    reaction: "Brace",
  },
  "a guard, paid for in actions": {
    share: 0.6,
    Ana: hero(80, [
      sword,
      ability("Parry", { use: "support", reaction: "guard", reactionAmount: "6", offTurnActions: 1, uses: { max: 3 } }),
    ]),
    Boss: monster(50, []),
    plays: ["Sword"],
    reaction: "Parry",
  },
};

async function fightAtTheTable({ cast, plays, reaction, share }) {
  const { api } = game.system;
  const find = (uuid) => foundry.utils.fromUuidSync(uuid);
  CONFIG.Dice.randomUniform = () => 1.001 - share;
  const [ana, boss] = [cast.Ana, cast.Boss].map(({ tokenActor }) => find(tokenActor));
  const goesOn = () => ana.system.hp.value > 0 && boss.system.hp.value > 0;
  await api.startCombat({ combat: cast.combat });
  let rounds = 1;
  while (goesOn()) {
    const [own, other] =
      game.combat.combatant.uuid === cast.Ana.combatant ? [cast.Ana, cast.Boss] : [cast.Boss, cast.Ana];
    const user = find(own.tokenActor);
    const uses = plays
      .flatMap((name) => user.items.filter((item) => item.name === name))
      .map(({ uuid }) => ({ item: uuid }));
    for (const use of [...uses, { actor: own.token }]) {
      while (goesOn()) {
        const { ok, message } = await api.use({ ...use, targets: [other.token] });
        if (!ok) break;
        if (reaction && user === boss) await api.react({ message, target: other.token, item: other.items[reaction] });
      }
    }
    if (!goesOn()) break;
    await api.endTurn({ combat: cast.combat });
    rounds = game.combat.round;
  }
  return { hp: ana.system.hp.value, sp: ana.system.sp.value, rounds };
}

for (const [ruleset, kind] of [
  ["combined", "2d10"],
  ["d6", "d6"],
]) {
  for (const [title, { Ana, Boss, ...script }] of Object.entries(FIGHTS)) {
    play(
      `${kind}: the forecast and the table agree on ${title}`,
      async (table) => {
        const gm = await table.seat("gm");
        await setSetting(gm, "ruleset", ruleset);
        await setSetting(gm, "autoApply", "everyone");
        const bossLeads = kind === "2d10" && Boss.system.attributes.dexterity.value > 3;
        const actors = { Ana: { ...Ana, initiative: bossLeads ? 1 : 6 }, Boss: { ...Boss, initiative: 3 } };
        const cast = await setScene(gm, actors, { combat: true });
        const sides = { party: [cast.Ana.actor], foes: [cast.Boss.token] };
        const setup = await gm.api("forecastSetup", { ...sides, kind, areaTargets: 2 });
        const { heroes, rounds } = forecast(setup, 3, (sides) => Math.ceil((script.share - 0.001) * sides));
        const played = await gm.evaluate(fightAtTheTable, { cast, ...script });
        expect(played.rounds).toBeGreaterThan(2);
        expect(played.hp).toBeLessThan(Ana.system.stats.hp.override);
        expect({ hp: heroes[0].hp.median, sp: heroes[0].sp.median, rounds: rounds.indexOf(1) }).toEqual(played);
      },
      { generation: kind === "d6" ? 13 : 14 },
    );
  }
}
