import { describe, expect, test } from "vitest";
import {
  automaticStats,
  canPay,
  isFallen,
  missingWeapon,
  shiftPool,
  statTotal,
  withWeapon,
} from "../../../src/rules/index.ts";

const inputs = (attributes, extras = {}) => ({
  attributes: { strength: 0, dexterity: 0, intelligence: 0, resistance: 0, spirit: 0, ...attributes },
  protection: 0,
  speed: 0,
  ranks: { melee: 1, unarmed: 1, ranged: 1, spiritual: 1 },
  hasPath: false,
  ...extras,
});

describe("automatic stats", () => {
  test.each(["combined", "d6"])("in %s", (ruleset) => {
    const hero = inputs({ strength: 4, dexterity: 3, intelligence: 2, resistance: 5 }, { protection: 12, speed: 9 });
    expect(automaticStats(ruleset, hero)).toEqual({
      hp: 25,
      sp: 10,
      armor: 12,
      initiative: 3,
      movement: 3,
      melee: 4,
      unarmed: 4,
      ranged: 3,
      spiritual: 2,
      attack: 4,
      defense: 13,
      fortitude: 15,
      mind: 12,
      spiritDefense: 12,
      damageBonus: 0,
      extraActions: 0,
      bag: 10,
    });
  });

  test("in erigor, where PV counts armour before its cap", () => {
    const ranks = { melee: 3, unarmed: 1, ranged: 2, spiritual: 1 };
    const hero = inputs(
      { strength: 8, dexterity: 6, intelligence: 1, spirit: 12 },
      { protection: 12, speed: -2, ranks, hasPath: true },
    );
    expect(automaticStats("erigor", hero)).toEqual({
      hp: 200,
      sp: 120,
      armor: 10,
      initiative: 5,
      movement: 6,
      melee: 4,
      unarmed: 2,
      ranged: 1,
      spiritual: 3,
      attack: 4,
      defense: 16,
      fortitude: 18,
      mind: 11,
      spiritDefense: 22,
      damageBonus: 0,
      extraActions: 0,
      bag: 10,
    });
  });

  test("have floors, and no Karma comes without a Caminho", () => {
    expect(automaticStats("d6", inputs({}))).toMatchObject({ hp: 1, sp: 0 });
    expect(automaticStats("erigor", inputs({ spirit: 9 }))).toMatchObject({ hp: 10, sp: 0 });
  });
});

test("an override replaces the automatic value, even with 0, and effects add to either", () => {
  expect(statTotal("armor", { automatic: 4, override: null, bonus: 1 })).toBe(5);
  expect(statTotal("armor", { automatic: 4, override: 0, bonus: 1 })).toBe(1);
  expect(statTotal("armor", { automatic: 1, override: null, bonus: -3 })).toBe(0);
  expect(statTotal("melee", { automatic: 1, override: null, bonus: -3 })).toBe(-2);
  expect(statTotal("movement", { automatic: 3, override: 4.5, bonus: 0 })).toBe(4.5);
});

test("C10: HP stops at 0, where the actor is fallen, and at its maximum", () => {
  expect(shiftPool({ value: 3, max: 20 }, -10)).toBe(0);
  expect(shiftPool({ value: 18, max: 20 }, 10)).toBe(20);
  expect([0, 1].map((value) => isFallen({ value, max: 20 }))).toEqual([true, false]);
});

test("C11: the last point of SP can be spent, and no more", () => {
  expect([3, 4].map((cost) => canPay({ value: 3, max: 10 }, cost))).toEqual([true, false]);
});

test("E10: a character needs the weapon that the attack names; a monster needs none", () => {
  const lacks = (kind, equipped, monster = false) => missingWeapon({ kind, equipped, monster });
  expect([lacks("melee", ["ranged"]), lacks("ranged", ["melee"])]).toEqual(["melee", "ranged"]);
  expect([lacks("melee", ["melee"]), lacks("unarmed", []), lacks("spiritual", []), lacks("melee", [], true)]).toEqual([
    null,
    null,
    null,
    null,
  ]);
});

test("E10: an ability can add its user's weapon", () => {
  const sword = { formula: "1d8", flat: 2, raw: false };
  expect(withWeapon({ formula: "1d4", flat: 1, raw: true }, sword)).toEqual({
    formula: "1d4 + 1d8",
    flat: 3,
    raw: true,
  });
  expect(withWeapon({ formula: "", flat: 0, raw: false }, sword)).toEqual(sword);
});
