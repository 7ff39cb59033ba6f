// Its agreement with the table is tested in tests/node/forecast.test.ts.
import { expect, test } from "vitest";
import { forecast, seededDie } from "../../../src/rules/forecast/index.ts";
import { d6ExchangeOdds, hitChance, testChance } from "../../../src/rules/index.ts";
import { attack, effect, HOUSE_RULES, squad, support } from "../../support/profiles.ts";

const play = (party, foes, { fights = 4000, seed = 1, ...rules } = {}) =>
  forecast({ ...HOUSE_RULES, ...rules, party: [party].flat(), foes: [foes].flat() }, fights, seededDie(seed));

/** For a fight that no die can change. */
const once = (party, foes, rules = {}) => play(party, foes, { fights: 5, ...rules });
const dummy = (hp, count = 1) => squad({ hp, defense: 0 }, { moves: [] }, count);
const blow = (damage, parts = {}) => attack({ formula: String(damage), ...parts });
const hpLeft = ({ heroes }) => heroes.map(({ hp }) => hp.median);
/** It never misses, and acts once a round, before the heroes. */
const brute = (hp, damage) =>
  squad({ hp, defense: 0, attack: 99, initiative: 99, extraActions: -1 }, { moves: [blow(damage)] });

test("the same seed gives the same forecast, and another seed a different one", () => {
  const pair = squad({}, {}, 2);
  const [first, again, other] = [1, 1, 2].map((seed) => play(pair, pair, { seed, fights: 300 }));
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test.each([
  ["2d10", "1d6"],
  ["d6", ""],
])("equal sides win half of their %s fights", (kind, formula) => {
  const side = squad({}, { moves: [attack({ formula })] });
  const { win, loss, margin } = play(side, side, { kind });
  expect(win + loss).toBeCloseTo(1, 2);
  expect(margin).toBeCloseTo(0.0155, 3);
  expect(Math.abs(win - 0.5)).toBeLessThan(2 * margin);
});

test("a 2d10 turn has two actions plus extras, in every round", () => {
  const miss = 1 - hitChance({ bonus: 3, difficulty: 17 });
  const { rounds } = play(squad({ extraActions: 1 }), squad({ hp: 1, defense: 17 }, { moves: [] }));
  for (const round of [1, 2, 3])
    expect(Math.abs(rounds[round] - miss ** (3 * round - 3) * (1 - miss ** 3))).toBeLessThan(0.025);
  expect(once(squad({}, { moves: [blow(1)] }), dummy(12)).rounds[6]).toBe(1);
});

test("a d6 turn is one exchange, with the odds of the dialog", () => {
  const { damageChance } = d6ExchangeOdds({
    attacker: { attribute: 3, dexterity: 3, damage: 1, skill: 0 },
    defender: { dexterity: 3, resistance: 3, armor: 0, skill: 0 },
    dodge: true,
  });
  const { rounds } = play(squad({}, { moves: [attack({ formula: "" })] }), dummy(1), { kind: "d6" });
  expect(Math.abs(rounds[1] - damageChance)).toBeLessThan(0.025);
});

test("SP goes on the best attack until it runs out", () => {
  const caster = squad({ sp: 7 }, { moves: [blow(1), blow("@x", { sp: 3 })], names: { x: 10 } });
  const { rounds, heroes } = once(caster, dummy(22));
  expect(rounds).toEqual([0, 0, 1]);
  expect(heroes).toEqual([{ fall: 0, hp: { low: 15, median: 15, high: 15 }, sp: { low: 1, median: 1, high: 1 } }]);
});

test("a fight that neither side can win ends, undecided; raw damage decides it", () => {
  const armored = squad({ armor: 6 });
  expect(play(armored, armored, { fights: 50 })).toMatchObject({ win: 0, loss: 0, undecided: 1 });
  expect(once(squad({ armor: 6, hp: 99_999 }), squad({ hp: 99_999 })).undecided).toBe(1);
  const piercing = play(armored, squad({ armor: 6 }, { moves: [attack({ raw: true })] }), { fights: 50 });
  expect(piercing).toMatchObject({ loss: 1, heroes: [{ fall: 1 }] });
  expect(piercing.margin).toBeGreaterThan(0);
});

test("an area and an aura catch the number that is stated", () => {
  const area = { range: 0, targets: 1, area: { shape: "circle", size: 2, foesOnly: true } };
  const sweeper = squad({ extraActions: -1 }, { moves: [blow(1, { reach: area })] });
  const burner = squad({}, { moves: [], worn: [effect("aura", { each: { damage: "1", radius: 2 } })] });
  for (const hero of [sweeper, burner]) {
    expect([2, 3].map((areaTargets) => once(hero, dummy(1, 6), { areaTargets }).rounds.indexOf(1))).toEqual([3, 2]);
  }
});

test("poison fells one who fails a test before passing two running", () => {
  const poison = { kind: "custom", amount: 99, streak: 0 };
  const sick = squad({}, { moves: [], held: [effect("poison", { statuses: ["poisoned"], counts: { poison } })] });
  const passes = testChance({ attribute: 3, modifier: 0 });
  expect(Math.abs(play(sick, dummy(1)).loss - (1 - passes ** 2))).toBeLessThan(0.025);
  const antidote = support({ cures: ["poisoned"] });
  expect(play([squad({ initiative: 99 }, { moves: [antidote] }), sick], dummy(1)).heroes[1].fall).toBe(0);
});

test("a potion waits for half HP, and is then gone", () => {
  const potion = support({ healing: "8", supplies: [0] });
  const hero = squad({ hp: 20, extraActions: -1 }, { moves: [blow(1), potion], stock: [1] });
  expect(hpLeft(once(hero, brute(2, 4)))).toEqual([12]);
  expect(hpLeft(once(hero, brute(5, 4)))).toEqual([20 - 6 * 4 + 8]);
});

test("a healer raises a fallen friend, who fights on", () => {
  const healer = squad({ initiative: 99 }, { moves: [support({ healing: "5" })] });
  const result = once([healer, squad({}, { hp: 0, moves: [blow(1)] })], dummy(2));
  expect([result.rounds[1], hpLeft(result)]).toEqual([1, [15, 10]]);
});

test("a blessing is cast when it is worth its action", () => {
  const blessed = (bonus) => {
    const might = effect("might", { bonuses: [["damageBonus", bonus]], counts: { turns: 3 } });
    return squad({ sp: 9 }, { moves: [blow(8), support({ user: [might], sp: 1 })] });
  };
  expect([1, 8].map((bonus) => once(blessed(bonus), dummy(48)).heroes[0].sp.median)).toEqual([9, 8]);
});

test("the sturdier take a blow that would fell a friend, on their own armour", () => {
  const protect = support({ reaction: { kind: "take", amount: "", actions: 0 }, sp: 1 });
  const guardian = squad({ hp: 30, sp: 1, armor: 2 }, { moves: [blow(1), protect] });
  const { heroes } = play([guardian, dummy(5)], brute(1, 5), { fights: 100 });
  expect(heroes).toMatchObject([{ hp: { low: 27, high: 27 }, sp: { low: 0, high: 1 } }, { fall: 0 }]);
});
