// M1, through the commands. The machine's own properties are in tests/unit/encounter.
import {
  addCombatants,
  attributes,
  callCombat,
  cardCount,
  expect,
  hero,
  marker,
  moveToken,
  orc,
  play,
  read,
  remove,
  setScene,
  setSetting,
  turnState,
  turnsWithoutAir,
  update,
  type Tab,
  type Table,
} from "./support/index.ts";

const named = (count: number, extra: object = {}) =>
  Array.from({ length: count }, (_, at) => ({ name: `Orc ${at + 1}`, ...extra }));

/** Ana, a group of three orcs, and Bia, in that order. It is the orcs' turn. */
async function fight(table: Table, ruleset = "") {
  const gm = await table.seat("gm");
  if (ruleset) await setSetting(gm, "ruleset", ruleset);
  const actors = {
    Ana: { ...hero("player1"), initiative: 9 },
    Orc: orc({ tokens: named(3), initiative: 5 }),
    Bia: { ...hero("player2"), initiative: 2 },
  };
  const { combat, ...scene } = await setScene(gm, actors, { combat: true });
  await gm.api("group", { combatants: scene.Orc.combatants });
  await gm.api("startCombat", { combat });
  await gm.api("endTurn", { combat });
  return { gm, combat, ...scene };
}

async function acting(tab: Tab): Promise<string> {
  const names: string[] = [];
  for (const { uuid, name } of tab.game.combat.turns) if ((await turnState(tab, uuid)).active) names.push(name);
  return names.sort().join(", ");
}

const ORCS = "Orc 1, Orc 2, Orc 3";
const initiatives = (tab: Tab, uuids: string[]) => [...new Set(uuids.map((uuid) => tab.document(uuid).initiative))];
const lastCard = (tab: Tab) => tab.game.messages.contents.at(-1);

play("a group rolls one die with its best bonus, and its line counts no hidden member", async (table) => {
  const gm = await table.seat("gm");
  const actors = {
    Orc: orc({ tokens: [{ name: "Lurker", hidden: true }, ...named(2)] }),
    Chief: orc({}, { stats: { initiative: { override: 7 } } }),
    Ana: { ...hero("player1"), initiative: 3 },
  };
  const { combat, Orc, Chief } = await setScene(gm, actors, { combat: true });
  const members = [...Orc.combatants, Chief.combatant];
  await gm.api("group", { combatants: members });
  table.queueDice([4, 9, 9, 9]);
  await gm.api("startCombat", { combat });
  expect(initiatives(gm, members)).toEqual([11]);
  expect(lastCard(gm).system.data.entries).toMatchObject([{ name: "Orc ×2, Chief", hidden: false, tieRolls: [] }]);
  expect(await acting(gm)).toBe("Chief, Lurker, Orc 1, Orc 2");
  expect(await marker(gm, combat)).not.toContain("Lurker");

  await update(gm, Orc.combatants[1], { initiative: 1 });
  expect(initiatives(gm, members), "one typed for a member is the group's").toEqual([1]);
});

for (const ruleset of ["", "d6"]) {
  play(
    `members spend their own actions in any order, and one End turn ends it (${ruleset || "2d10"})`,
    async (table) => {
      const { gm, combat, Orc } = await fight(table, ruleset);
      const [first, second, third] = Orc.combatants;
      const full = ruleset ? 1 : 2;
      for (const combatant of [third, first])
        expect(await gm.api("spendAction", { combatant })).toMatchObject({ ok: true });
      const left = async () =>
        Promise.all([first, second, third].map(async (each) => (await turnState(gm, each)).actions));
      expect(await left()).toEqual([full - 1, full, full - 1]);
      await gm.api("endTurn", { combat });
      expect(await acting(gm)).toBe("Bia");
      await gm.api("previousTurn", { combat });
      expect([await acting(gm), await left()]).toEqual([ORCS, [full - 1, full, full - 1]]);
    },
  );
}

play("each member's walk on the map costs its own metres", async (table) => {
  const { gm, Orc } = await fight(table);
  await moveToken(gm, Orc.tokens[2], 1);
  await table.settle();
  const meters = await Promise.all(Orc.combatants.map(async (each) => (await turnState(gm, each)).meters));
  expect(meters).toEqual([2, 2, 1]);
});

play("a group's ticks share a card, and none ticks twice after a step back or an undone fall", async (table) => {
  const { gm, combat, Orc } = await fight(table);
  for (const actor of Orc.tokenActors) await gm.api("holdBreath", { actor });
  const blow = await gm.api("damage", { targets: Orc.tokens.slice(1), amount: 99 });
  const air = () => Orc.tokenActors.map((actor) => turnsWithoutAir(gm, actor));
  const before = await cardCount(gm);
  // Bia, Ana, and the one orc who stands; then the slots of the two who have fallen go by.
  for (let turns = 0; turns < 4; turns++) await gm.api("endTurn", { combat });
  expect([air(), (await cardCount(gm)) - before]).toEqual([[1, 1, 1], 2]);
  await gm.api("undo", { message: blow.message });
  await gm.api("previousTurn", { combat });
  expect([await acting(gm), air()]).toEqual([ORCS, [1, 1, 1]]);
  for (let turns = 0; turns < 3; turns++) await gm.api("endTurn", { combat });
  expect([air(), (await cardCount(gm)) - before]).toEqual([[2, 2, 2], 3]);
});

play("the turn outlasts its members' falls, and one whose fall is undone is in it again", async (table) => {
  const { gm, Orc, Ana } = await fight(table);
  const fell = (at: number) => gm.api("damage", { targets: [Orc.tokens[at]], amount: 99 });
  await gm.api("spendAction", { combatant: Orc.combatants[0] });
  const first = await fell(0);
  await remove(gm, Orc.combatants[1]);
  expect(await acting(gm)).toBe("Orc 3");
  await gm.api("undo", { message: first.message });
  expect(await turnState(gm, Orc.combatants[0])).toMatchObject({ active: true, actions: 1 });

  await gm.api("heroicAction", { combatant: Ana.combatant });
  const [second] = [await fell(0), await fell(2)];
  await gm.api("undo", { message: second.message });
  await gm.api("endTurn", { combat: gm.game.combat.uuid });
  expect(await acting(gm), "paused again, though the whole group had fallen").toBe("Orc 1");
  await fell(0);
  expect(await acting(gm)).toBe("Bia");
});

play("a member who has used their Heroic Action sits out the group's turn", async (table) => {
  const { gm, combat, Orc } = await fight(table);
  expect(await gm.api("heroicAction", { combatant: Orc.combatants[1] })).toMatchObject({ code: "ownTurn" });
  await gm.api("nextRound", { combat });
  await gm.api("heroicAction", { combatant: Orc.combatants[1] });
  const turns = [await acting(gm)];
  for (let ends = 0; ends < 3; ends++) {
    await gm.api("endTurn", { combat });
    turns.push(await acting(gm));
  }
  expect(turns).toEqual(["Orc 2", "Ana", "Orc 1, Orc 3", "Bia"]);
});

play("twelve latecomers take the roll of the first, and act together in the next round", async (table) => {
  const { gm, combat } = await fight(table);
  const { Late } = await setScene(gm, { Late: orc({ tokens: 12 }, { attributes: attributes(3, 0, 1, 3) }) });
  table.queueDice([1, ...Array(11).fill(8)]);
  const late = await addCombatants(gm, combat, Late.tokens);
  const [firstRoll] = initiatives(gm, late.slice(0, 1));
  await gm.api("group", { combatants: late });
  expect([initiatives(gm, late), await acting(gm)]).toEqual([[firstRoll], ORCS]);
  const sizes: number[] = [];
  for (let turns = 0; turns < 5; turns++) {
    await gm.api("endTurn", { combat });
    sizes.push((await acting(gm)).split(", ").length);
  }
  expect(sizes).toEqual([1, 1, 3, 1, 12]);
});

play("ambushers of one group share their surprise turn", async (table) => {
  const gm = await table.seat("gm");
  const { combat, Orc } = await setScene(
    gm,
    { Orc: orc({ tokens: named(3) }), Ana: hero("player1") },
    { combat: true },
  );
  await gm.api("group", { combatants: Orc.combatants });
  await gm.api("startCombat", { combat, ambushers: Orc.combatants.slice(0, 2) });
  expect(await acting(gm)).toBe("Orc 1, Orc 2");
  table.queueDice([10, 1]);
  await gm.api("endTurn", { combat });
  expect([await acting(gm), initiatives(gm, Orc.combatants).length]).toEqual([ORCS, 1]);
});

play("one who leaves during the turn plays the rest of theirs next, and a group moves as one", async (table) => {
  const { gm, combat, Orc, Bia } = await fight(table);
  await gm.api("spendAction", { combatant: Orc.combatants[0] });
  await gm.api("ungroup", { combatant: Orc.combatants[0] });
  expect(await acting(gm)).toBe("Orc 2, Orc 3");
  await gm.api("endTurn", { combat });
  expect(await turnState(gm, Orc.combatants[0])).toMatchObject({ active: true, actions: 1 });

  await gm.api("reorder", { combatant: Orc.combatants[1], anchor: Bia.combatant, side: "after" });
  await gm.api("ungroup", { combatant: Orc.combatants[2], all: true });
  expect(gm.game.combat.turns.map(({ name }) => name)).toEqual(["Ana", "Orc 1", "Bia", "Orc 2", "Orc 3"]);
});

play("linked tokens of one monster attack with the actions of each in turn", async (table) => {
  const gm = await table.seat("gm");
  const actors = {
    Twin: orc({ tokens: named(2, { actorLink: true }), initiative: 9 }),
    Ana: { ...hero("player1"), initiative: 1 },
  };
  const { combat, Twin, Ana } = await setScene(gm, actors, { combat: true });
  await gm.api("group", { combatants: Twin.combatants });
  await gm.api("startCombat", { combat });
  const ends: unknown[] = [];
  for (let blow = 0; blow < 5; blow++) {
    const { ok, code } = await gm.api("use", { actor: Twin.actor, attack: "basic", targets: [Ana.token] });
    ends.push(ok || code);
  }
  expect(ends).toEqual([true, true, true, true, "noActions"]);
});

play("bad groups are refused by name, and nothing changes", async (table) => {
  const { gm, combat, Orc, Ana } = await fight(table);
  const { Other } = await setScene(gm, { Other: orc() }, { combat: true });
  const state = await read(gm, combat, "system.state");
  const lists = [[], [Orc.combatant, Orc.combatant], [Orc.combatant, Ana.combatant], [Orc.combatant, Other.combatant]];
  const codes: string[] = [];
  for (const combatants of lists) codes.push((await gm.api("group", { combatants })).code);
  codes.push((await gm.api("ungroup", { combatant: Ana.combatant })).code);
  expect(codes).toEqual(["groupOfOne", "groupOfOne", "onlyMonsters", "oneCombat", "notGrouped"]);
  expect(await read(gm, combat, "system.state")).toBe(state);
});

play(
  "core's Reset Initiative in mid-fight rolls anew, once for a group, and nobody gains or loses a turn",
  async (table) => {
    const { gm, combat, Ana, Bia, Orc } = await fight(table);
    await gm.api("spendAction", { combatant: Orc.combatant });
    await callCombat(gm, combat, "resetAll");
    await table.settle();
    expect(lastCard(gm).system.data.entries).toHaveLength(3);
    expect(initiatives(gm, Orc.combatants)).toHaveLength(1);
    expect(initiatives(gm, [Ana.combatant, Bia.combatant])).not.toContain(null);
    expect([await acting(gm), (await turnState(gm, Orc.combatant)).actions]).toEqual([ORCS, 1]);
    await gm.api("endTurn", { combat });
    expect(await marker(gm, combat)).toBe("1 Bia");
    await gm.api("endTurn", { combat });
    expect(await marker(gm, combat)).toMatch(/^2 /);
  },
);

play("C1: after a Reset Initiative, ties do not always go to whoever joined first", async (table) => {
  const { gm, combat } = await fight(table, "d6");
  const leaders = new Set<string>();
  for (let resets = 0; resets < 12; resets++) {
    table.queueDice([3, 3, 3]);
    await callCombat(gm, combat, "resetAll");
    await table.settle();
    leaders.add(gm.game.combat.turns[0].name);
  }
  expect(leaders.size).toBeGreaterThan(1);
});
