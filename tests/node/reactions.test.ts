import { derivedId } from "../../src/foundry/ids.ts";
import { expect, hero, hp, orc, play, setScene, setSetting, toggleStatus, turnState, update } from "./support/index.ts";

const reacting = (name, reaction, system = {}) => ({
  name,
  type: "ability",
  system: { use: "support", reaction, cost: 3, range: 1, ...system },
});
const ITEMS = [
  reacting("Cover", "take", { offTurnActions: 1 }),
  reacting("Parry", "guard", { reactionAmount: "2" }),
  reacting("Brace", "soften", { reactionAmount: "@strength" }),
];
const club = { basicAttack: { damage: { formula: "6", flat: 6 }, range: 9 } };

/** It is the orcs' turn. Ana stands beside Bia, who has armour 1; Cid is two squares away. */
async function fight(table, orcs = 1) {
  const [gm, first, second] = [await table.seat("gm"), await table.seat("player1"), await table.seat("player2")];
  const mail = { name: "Mail", type: "armor", system: { equipped: true, protection: 1 } };
  const cast = await setScene(
    gm,
    {
      Orc: orc({ initiative: 9, tokens: orcs }, club),
      Ana: { ...hero("player1", ITEMS), initiative: 5 },
      Bia: { ...hero("player2", [...ITEMS, mail]), initiative: 4 },
      Cid: { ...hero("player2", ITEMS), initiative: 3 },
    },
    { combat: true },
  );
  if (orcs > 1) await gm.api("group", { combatants: cast.Orc.combatants });
  await gm.api("startCombat", { combat: cast.combat });
  const strike = async (faces = [5, 6]) => {
    table.queueDice(faces);
    const { message } = await gm.api("use", { actor: cast.Orc.token, targets: [cast.Ana.token] });
    return { message, target: cast.Ana.token };
  };
  const pools = () => [cast.Ana, cast.Bia].flatMap(({ actor }) => [hp(gm, actor), gm.document(actor).system.sp.value]);
  return { gm, first, second, ...cast, strike, pools };
}

play("a blow taken for an ally moves, against the taker's numbers, even after it was applied", async (table) => {
  const { gm, first, second, Bia, strike, pools } = await fight(table);
  const hit = await strike();
  await first.api("applyDamage", hit);
  expect(await second.api("react", { ...hit, item: Bia.items.Cover })).toMatchObject({ ok: true });
  expect([pools(), (await turnState(gm, Bia.combatant)).actions]).toEqual([[20, 10, 15, 7], 1]);

  const taken = { ...hit, target: Bia.token };
  expect(await second.api("react", { ...taken, item: Bia.items.Brace })).toMatchObject({ code: "alreadyReacted" });
  expect(await second.api("undoReaction", taken)).toMatchObject({ code: "gmOnly" });
  await gm.api("undoReaction", taken);
  expect([pools(), (await turnState(gm, Bia.combatant)).actions]).toEqual([[14, 10, 20, 10], 2]);
});

play(
  "a guard can turn a hit into a miss, a softening takes damage off, and undoing the card refunds both",
  async (table) => {
    const { gm, first, second, Ana, Bia, Orc, strike, pools } = await fight(table);
    const [near, sure] = [await strike(), await strike([9, 9])];
    await first.api("applyDamage", { message: near.message });
    await first.api("react", { ...near, item: Ana.items.Parry });
    await second.api("react", { ...sure, item: Bia.items.Brace });
    await first.api("applyDamage", { message: sure.message });
    expect(pools()).toEqual([18, 7, 20, 7]);
    for (const { message } of [near, sure]) await gm.api("undo", { message });
    expect([pools(), (await turnState(gm, Orc.combatant)).actions]).toEqual([[20, 10, 20, 10], 2]);
  },
);

play("a reaction that cannot be made says why, and spends nothing", async (table) => {
  const { gm, first, second, Ana, Bia, Cid, combat, strike, pools } = await fight(table);
  const [hit, miss] = [await strike(), await strike([1, 1])];
  const code = async (tab, row, item) => (await tab.api("react", { ...row, item })).code;
  expect(await code(second, miss, Bia.items.Cover)).toBe("notAHit");
  expect(await code(second, hit, Cid.items.Cover)).toBe("outOfRange");
  expect(await code(first, hit, Ana.items.Cover)).toBe("ownBlow");
  expect(await code(first, hit, Bia.items.Cover)).toBe("notOwner");
  expect(await code(first, hit, Ana.items.Sword)).toBe("notAReaction");
  expect((await second.api("use", { item: Bia.items.Cover })).code).toBe("onlyReacts");
  await update(gm, Bia.items.Parry, { "system.cost": 11 });
  expect(await code(second, hit, Bia.items.Parry)).toBe("tooLittleSp");
  await gm.api("endTurn", { combat });
  expect(await code(second, hit, Bia.items.Cover)).toBe("tooLate");
  expect(pools()).toEqual([20, 10, 20, 10]);
});

play("in d6 combat, one who takes a blow rolls their own Defesa", async (table) => {
  await setSetting(await table.seat("gm"), "ruleset", "d6");
  const { first, second, Bia, strike, pools } = await fight(table);
  const hit = await strike([4]);
  table.queueDice([1, 3]);
  await first.api("defend", { ...hit, choice: "defend" });
  await second.api("react", { ...hit, item: Bia.items.Cover });
  await second.api("applyDamage", { message: hit.message });
  // Ataque 3 + 4 + 6, against 4 + 1 + 3.
  expect(pools()).toEqual([20, 10, 15, 7]);
});

play("a group attacks on one card, and each blow has its own undo and reaction", async (table) => {
  const { gm, second, Ana, Bia, Orc, pools } = await fight(table, 3);
  const actions = () => Promise.all(Orc.combatants.map(async (each) => (await turnState(gm, each)).actions));
  const [one, two, three] = Orc.tokens;
  await update(gm, Orc.tokenActors[2], { "system.basicAttack.range": 1 });
  table.queueDice([9, 9, 9, 9]);
  const { message } = await gm.api("groupAttack", { combatant: Orc.combatant, targets: [Ana.token] });
  expect(await actions()).toEqual([1, 1, 2]);
  await gm.api("applyDamage", { message });
  expect(pools()).toEqual([8, 10, 20, 10]);

  await second.api("react", { message, target: Ana.token, attacker: two, item: Bia.items.Cover });
  await gm.api("undo", { message, target: Ana.token, attacker: one });
  expect(pools()).toEqual([20, 10, 15, 7]);
  await gm.api("undo", { message });
  expect([pools(), await actions()]).toEqual([
    [20, 10, 20, 10],
    [2, 2, 2],
  ]);

  const pairs = [{ attacker: three, target: Ana.token }];
  expect(await gm.api("groupAttack", { combatant: Orc.combatant, pairs })).toMatchObject({ code: "outOfRange" });
});

play("one whom a blow has felled can still answer that blow, and no other", async (table) => {
  const { gm, first, Ana, strike, pools } = await fight(table);
  await update(gm, Ana.actor, { "system.hp.value": 5 });
  await update(gm, Ana.items.Brace, { "system.offTurnActions": 1 });
  const [other, felling] = [await strike(), await strike()];
  await first.api("applyDamage", felling);
  expect(await first.api("react", { ...other, item: Ana.items.Brace })).toMatchObject({ code: "down" });
  expect(await first.api("react", { ...felling, item: Ana.items.Brace })).toMatchObject({ ok: true });
  expect([pools(), (await turnState(gm, Ana.combatant)).actions]).toEqual([[3, 7, 20, 10], 1]);
});

play("the surprised, the helpless and those who have fled do not react", async (table) => {
  const { gm, first, second, Ana, Bia, strike } = await fight(table);
  await toggleStatus(gm, Ana.actor, "surprised");
  await toggleStatus(gm, Bia.actor, "helpless");
  const hit = await strike();
  expect(await first.api("react", { ...hit, item: Ana.items.Parry })).toMatchObject({ code: "defenseless" });
  expect(await second.api("react", { ...hit, item: Bia.items.Cover })).toMatchObject({ code: "defenseless" });
  await toggleStatus(gm, Bia.actor, "helpless");
  table.queueDice([1]);
  await gm.api("flee", { actor: Bia.actor, force: true });
  expect(await second.api("react", { ...hit, item: Bia.items.Cover })).toMatchObject({ code: "outOfTheFight" });
});

play("the second of two who react at once is told that the hit was answered", async (table) => {
  const { first, second, Ana, Bia, strike, pools } = await fight(table);
  const hit = await strike();
  first.lag = 50;
  const late = first.api("react", { ...hit, item: Ana.items.Parry });
  await second.api("react", { ...hit, item: Bia.items.Cover });
  expect([(await late).code, pools()]).toEqual(["alreadyReacted", [20, 10, 20, 7]]);
});

play("only the first blow of a group finds its target surprised", async (table) => {
  const { gm, Ana, Orc, pools } = await fight(table, 2);
  await toggleStatus(gm, Ana.actor, "surprised");
  // 11 each, against a passive 10 and then Defesa 13.
  table.queueDice([4, 4, 4, 4]);
  const { message } = await gm.api("groupAttack", { combatant: Orc.combatant, targets: [Ana.token] });
  await gm.api("applyDamage", { message });
  expect(pools()).toEqual([14, 10, 20, 10]);
});

play("a group's card is signed as the tracker names the group", async (table) => {
  const { gm, Ana, Orc } = await fight(table, 2);
  const { message } = await gm.api("groupAttack", { combatant: Orc.combatant, targets: [Ana.token] });
  expect(gm.document(message).speaker.alias).toBe("Orc ×2");
});

play("a GM who forces a group's attack gives no free blow to a member that has no action", async (table) => {
  const { gm, Ana, Orc, strike } = await fight(table, 2);
  await strike();
  await strike();
  const attack = { combatant: Orc.combatant, targets: [Ana.token] };
  const { message } = await gm.api("groupAttack", { ...attack, force: true });
  expect(gm.document(message).system.data.targets).toHaveLength(1);
  const pairs = [{ attacker: Orc.token, target: Ana.token }];
  expect(await gm.api("groupAttack", { ...attack, pairs })).toMatchObject({ code: "noActions", forceable: true });
  pairs[0].attacker = Ana.token;
  expect(await gm.api("groupAttack", { ...attack, pairs })).toMatchObject({ code: "notAMember" });
});

play("linked tokens in a group pay for each of their attacks", async (table) => {
  const gm = await table.seat("gm");
  const { Ana, Twin, combat } = await setScene(
    gm,
    {
      Twin: orc({ initiative: 9, tokens: [{ actorLink: true }, { actorLink: true }] }, club),
      Ana: { ...hero("player1"), initiative: 5 },
    },
    { combat: true },
  );
  await gm.api("group", { combatants: Twin.combatants });
  await gm.api("startCombat", { combat });
  const attack = async () => (await gm.api("groupAttack", { combatant: Twin.combatant, targets: [Ana.token] })).ok;
  const made = [await attack(), await attack(), await attack(), await attack(), await attack()];
  expect(made).toEqual([true, true, true, true, false]);
});

play("a hidden member's blow is answered by itself, with dice that the table does not see", async (table) => {
  const { gm, first, Ana, Orc } = await fight(table, 2);
  await update(gm, Orc.tokens[1], { hidden: true });
  await update(gm, Ana.items.Brace, { "system.reactionAmount": "1d4" });
  const { message } = await gm.api("groupAttack", { combatant: Orc.combatant, targets: [Ana.token], modifier: 50 });
  const attacker = derivedId("attacker", Orc.tokens[1]);
  await first.api("react", { message, target: Ana.token, attacker, item: Ana.items.Brace });
  const { rolls, system } = gm.document(message);
  expect([rolls.length, system.data.targets.map(({ reaction }) => reaction?.kind)]).toEqual([1, [undefined, "soften"]]);
});

play("two reactions for one ally on one card are both paid for", async (table) => {
  const { gm, second, Ana, Bia, strike, pools } = await fight(table);
  const hit = await strike([9, 9]);
  await second.api("react", { ...hit, item: Bia.items.Cover });
  await gm.api("retarget", { message: hit.message, to: Ana.token, force: true });
  await second.api("react", { ...hit, item: Bia.items.Brace });
  expect(pools()).toEqual([20, 10, 20, 4]);
});

play("nobody pays to soften a hit that deals no damage", async (table) => {
  const gm = await table.seat("gm");
  const effects = [{ name: "Trip", transfer: false, statuses: ["prone"] }];
  const trip = { name: "Trip", type: "ability", system: { kind: "unarmed" }, effects };
  const { Ana, Bia } = await setScene(gm, { Ana: hero("player1", ITEMS), Bia: hero("player2", [trip]) });
  const { message } = await gm.api("use", { item: Bia.items.Trip, targets: [Ana.token], modifier: 50 });
  const react = (item) => gm.api("react", { message, target: Ana.token, item });
  expect(await react(Ana.items.Brace)).toMatchObject({ code: "nothingToSoften" });
  expect(await react(Ana.items.Parry)).toMatchObject({ ok: true });
});
