// A1–A3: range, the number of targets, and areas.
import {
  callCombat,
  expect,
  hero,
  hp,
  orc,
  play,
  setScene,
  setSetting,
  told,
  update,
  writesDuring,
  type Tab,
  type Table,
} from "./support/index.ts";

const at = (column: number, row: number, more = {}) => ({ x: column * 100, y: row * 100, ...more });
const middle = (column: number, row: number) => at(column + 0.5, row + 0.5);
const spell = (name: string, system: object) => ({
  name,
  type: "ability",
  system: { use: "attack", kind: "spiritual", cost: 1, damage: { formula: "4", flat: 4, raw: true }, ...system },
});
const harmless = { use: "support", damage: { formula: "", flat: 0 }, healing: "2" };

const ITEMS = [
  spell("Darts", { range: 5, targets: 2 }),
  spell("Curse", { range: null, targets: null }),
  spell("Blast", { range: 5, area: { shape: "circle", size: 1 } }),
  spell("Sweep", { range: 0, area: { shape: "circle", size: 1 } }),
  spell("Smite", { range: 0, area: { shape: "circle", size: 1, foesOnly: true } }),
  spell("Mend", { ...harmless, range: 0, area: { shape: "circle", size: 1 } }),
  spell("Breath", { area: { shape: "cone", size: 4 } }),
  spell("Speck", { area: { shape: "circle", size: 0 } }),
];

/** Ana acts first, with Bento below her. To her right stand Near, Far and a hidden Lurker; Away is 9 m off. */
async function fight(table: Table, { start = true, ruleset = "" } = {}) {
  const gm = await table.seat("gm");
  if (ruleset) await setSetting(gm, "ruleset", ruleset);
  const cast = await setScene(
    gm,
    {
      Ana: { ...hero("player1", ITEMS), initiative: 20, tokens: [at(2, 2)] },
      Bento: { ...hero("player2"), initiative: 15, tokens: [at(2, 3)] },
      Near: orc({ initiative: 9, tokens: [at(3, 1)] }),
      Far: orc({ initiative: 8, tokens: [at(5, 2)] }),
      Lurker: orc({ initiative: 7, tokens: [at(6, 2, { hidden: true })] }, { answer: "defend" }),
      Away: orc({ initiative: 6, tokens: [at(11, 2)] }),
    },
    { combat: true },
  );
  if (start) await callCombat(gm, cast.combat, "startCombat");
  const player = await table.seat("player1");
  const use = (name: string, input: object, tab: Tab = player) =>
    tab.api("use", { item: cast.Ana.items[name], modifier: 50, ...input });
  const dataOf = ({ message }) => gm.document(message).system.data;
  const taken = (result) => dataOf(result).targets.map(({ name }) => name);
  return { ...cast, gm, player, use, dataOf, taken, scene: gm.game.scenes.active.uuid };
}

play("a use beyond its range is refused at no cost, and a GM may go ahead", async (table) => {
  const { gm, use, Far, Near, Lurker } = await fight(table);
  const writes = await writesDuring(table, async () => {
    expect(await use("Sword", { targets: [Far.token], force: true })).toEqual({
      ok: false,
      code: "outOfRange",
      reason: "Far is 3 m away, and Sword reaches 1 m.",
      forceable: false,
    });
    expect((await use("Sword", { targets: [Lurker.token] })).reason).toBe("That target is out of reach of Sword.");
    expect(await use("Sword", { targets: [Far.token] }, gm)).toMatchObject({ code: "outOfRange", forceable: true });
  });
  expect(writes).toEqual({});
  expect((await use("Sword", { targets: [Near.token] })).ok).toBe(true);
  expect((await use("Sword", { targets: [Far.token], force: true }, gm)).ok).toBe(true);
});

play("range follows the scene's units, a token's size and height, and hexagons", async (table) => {
  const { gm, use, scene, Ana, Far, Near } = await fight(table);
  const reason = async ({ token }) => (await use("Sword", { targets: [token] })).reason;
  await update(gm, Near.token, { elevation: 4 });
  expect(await reason(Near)).toContain("is 4 m away");
  await update(gm, scene, { grid: { distance: 5, units: "ft" } });
  expect(await reason(Far)).toContain("is 4.5 m away");
  await update(gm, Ana.token, { width: 2, height: 2 });
  expect(await reason(Far)).toContain("is 3 m away");
  await update(gm, Ana.token, { width: 1, height: 1 });
  for (const type of [2, 3, 4, 5]) {
    await update(gm, scene, { grid: { type, distance: 1, units: "m" } });
    const { grid } = gm.document(scene);
    for (const [{ token }, j] of [
      [Ana, 2],
      [Far, 8],
    ]) {
      const { x, y } = grid.getCenterPoint({ i: 3, j });
      await update(gm, token, { x: Math.round(x - (type < 4 ? 50 : 58)), y: Math.round(y - (type < 4 ? 58 : 50)) });
    }
    expect(await reason(Far)).toContain("is 6 m away");
  }
});

play("range is checked on a scene that nobody is viewing but its player", async (table) => {
  const { gm, use, Far } = await fight(table);
  await gm.evaluate(async () => void (await (await Scene.create({ name: "Elsewhere" })).activate()));
  expect((await use("Sword", { targets: [Far.token] }, gm)).code).toBe("outOfRange");
});

play("range is not checked before the fight, nor when it is blank, and can be only a warning", async (table) => {
  const { gm, player, use, combat, Away } = await fight(table, { start: false });
  expect((await use("Sword", { targets: [Away.token] })).ok).toBe(true);
  await callCombat(gm, combat, "startCombat");
  expect((await use("Curse", { targets: [Away.token] })).ok).toBe(true);
  await setSetting(gm, "movementWarns", true);
  expect((await use("Sword", { targets: [Away.token] })).ok).toBe(true);
  expect(told(player)).toContain("Away is 9 m away, and Sword reaches 1 m. It goes ahead anyway.");
  expect(told(gm)).not.toContain("Away");
});

play("too many targets are refused everywhere, and when the GM adds one", async (table) => {
  const { gm, use, taken, Near, Far, Away } = await fight(table, { start: false });
  const targets = [Near.token, Far.token, Away.token];
  expect(await use("Sword", { targets })).toMatchObject({
    code: "tooManyTargets",
    reason: "Sword takes one target, not 3.",
  });
  expect((await use("Darts", { targets })).reason).toBe("Darts takes at most 2 targets, not 3.");
  expect(taken(await use("Curse", { targets }))).toHaveLength(3);
  const card = await use("Sword", { targets: [Near.token, Near.token] });
  const adding = { message: card.message, to: Far.token };
  expect(await gm.api("retarget", adding)).toMatchObject({ code: "tooManyTargets", forceable: true });
  await gm.api("retarget", { ...adding, force: true });
  await gm.api("retarget", { message: card.message, from: Near.token, to: Away.token });
  expect(taken(card)).toEqual(["Away", "Far"]);
});

play("an area finds its own targets", async (table) => {
  const { gm, use, taken, Far, Near, Lurker, Away } = await fight(table, { start: false });
  expect(taken(await use("Blast", { aim: Far.token }))).toEqual(["Far", "Lurker"]);
  expect(hp(gm, Lurker.tokenActor)).toBe(21);
  expect(taken(await use("Blast", { aim: middle(3, 2) }))).toEqual(["Near"]);
  expect(taken(await use("Blast", {}))).toEqual(["Bento", "Near"]);
  expect(taken(await use("Smite", {}))).toEqual(["Near"]);
  expect(taken(await use("Mend", {}))).toEqual(["Ana", "Bento", "Near"]);
  expect(taken(await use("Breath", { aim: Away.token }))).toEqual(["Near", "Far", "Lurker"]);
  expect(taken(await use("Breath", { aim: Away.token, except: [Near.token] }))).toEqual(["Far", "Lurker"]);
  expect(taken(await use("Breath", { targets: [Far.token] }))).toEqual(["Far"]);
});

play("a bad aim names its cause, and spends nothing", async (table) => {
  const { gm, use, Ana, Far, Away, Lurker, Bento } = await fight(table);
  const writes = await writesDuring(table, async () => {
    for (const [name, input, code] of [
      ["Speck", {}, "areaHasNoSize"],
      ["Blast", { aim: { x: -5, y: 100 } }, "aimOffMap"],
      ["Blast", { aim: { x: 1e9, y: 100 } }, "aimOffMap"],
      ["Blast", { aim: "Scene.gone.Token.gone" }, "aimOffMap"],
      ["Blast", { aim: Lurker.token }, "aimOffMap"],
      ["Blast", { aim: { x: "far" } }, "badValue"],
      ["Blast", { aim: Away.token }, "outOfRange"],
      ["Blast", { aim: middle(8, 2) }, "outOfRange"],
      ["Blast", { targets: [Away.token] }, "outOfRange"],
      ["Blast", { aim: Far.token, targets: [Bento.token] }, "outOfRange"],
      ["Sweep", { aim: Far.token }, "outOfRange"],
      ["Breath", {}, "needsAim"],
      ["Breath", { aim: Ana.token }, "needsAim"],
      ["Sword", { aim: Far.token }, "noArea"],
    ]) {
      const result = await use(name, input);
      expect(result.code, JSON.stringify([name, input])).toBe(code);
      expect(result.reason).not.toMatch(/Lurker|AH\./);
    }
  });
  expect(writes).toEqual({});
  expect((await use("Blast", { aim: Away.token, force: true }, gm)).ok).toBe(true);
});

play("with no map, those who are named are inside", async (table) => {
  const gm = await table.seat("gm");
  const { Ana, Orc } = await setScene(gm, { Ana: { ...hero("player1", ITEMS), tokens: 0 }, Orc: orc() });
  const item = Ana.items.Breath;
  expect((await gm.api("use", { item, aim: Orc.token })).code).toBe("noMap");
  await gm.api("use", { item, targets: [Orc.token], modifier: 50 });
  expect(hp(gm, Orc.tokenActor)).toBe(21);
});

play("a player rolls no die for someone hidden in their area", async (table) => {
  const { player, use, dataOf } = await fight(table, { ruleset: "d6" });
  await player.evaluate(() => {
    const { evaluate } = foundry.dice.Roll.prototype;
    globalThis.thrown = 0;
    foundry.dice.Roll.prototype.evaluate = function (...args) {
      globalThis.thrown++;
      return evaluate.apply(this, args);
    };
  });
  const [lurker] = dataOf(await use("Blast", { aim: middle(7, 2) })).targets;
  expect(lurker).toMatchObject({ name: "Lurker", answer: { defense: expect.any(Number) } });
  expect(await player.evaluate(() => globalThis.thrown)).toBe(1);
});

play("a declared attack loses the targets that have left its range", async (table) => {
  const { gm, player, use, taken, dataOf, Near, Far, Away } = await fight(table);
  const forced = { declare: true, force: true };
  const darts = await use("Darts", { targets: [Near.token, Far.token], declare: true });
  const sword = await use("Sword", { targets: [Near.token], ...forced }, gm);
  const sweep = await use("Sweep", forced, gm);
  const stretched = await use("Sword", { targets: [Away.token], ...forced }, gm);
  await update(gm, Near.token, at(12, 5));
  for (const { message } of [darts, sword, sweep, stretched]) await player.api("rollDeclared", { message });
  expect([darts, sweep, stretched].map(taken)).toEqual([["Far"], ["Bento"], ["Away"]]);
  expect([sword, stretched].map((card) => dataOf(card).stage)).toEqual(["lapsed", "rolled"]);
});
