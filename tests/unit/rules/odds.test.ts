import fc from "fast-check";
import { expect, test } from "vitest";
import * as rules from "../../../src/rules/index.ts";

const seeded = { seed: 3, numRuns: 60 };
const between = (min, max) => fc.integer({ min, max });

/** Every way that the dice can fall. */
const throwsOf = (count, sides) =>
  count === 0
    ? [[]]
    : throwsOf(count - 1, sides).flatMap((rest) => Array.from({ length: sides }, (_, at) => [...rest, at + 1]));
const mean = (values) => rules.sum(values.map(Number)) / values.length;

test("the chance of a d6 test agrees with trying every throw", () => {
  fc.assert(
    fc.property(between(0, 24), between(-12, 12), fc.boolean(), (attribute, modifier, anySixFails) => {
      const input = { attribute, modifier, anySixFails };
      const results = throwsOf(rules.testDiceCount(input), 6).map(
        (faces) => rules.attributeTest({ ...input, faces }).success,
      );
      expect(rules.testChance(input)).toBeCloseTo(mean(results), 9);
    }),
    seeded,
  );
});

test("at attribute 99, only sixes can fail a test with a high enough target", () => {
  expect(rules.testChance({ attribute: 99, modifier: 99, anySixFails: true })).toBeCloseTo((5 / 6) ** 17, 9);
});

test("the chance of a hit agrees with trying every throw", () => {
  fc.assert(
    fc.property(between(-5, 15), between(0, 30), fc.constantFrom(...rules.MORALES), (bonus, difficulty, morale) => {
      const input = { bonus, difficulty, morale };
      const results = throwsOf(rules.d10Count(morale), 10).map((faces) => rules.hitTest({ ...input, faces }).hit);
      expect(rules.hitChance(input)).toBeCloseTo(mean(results), 9);
    }),
    seeded,
  );
});

test("the odds of a d6 exchange agree with trying all four dice", () => {
  const small = between(0, 8);
  const attackers = fc.record({ attribute: small, dexterity: small, damage: small, skill: between(0, 5) });
  const penalty = fc.option(small, { freq: 2 });
  const defenders = fc.record({
    dexterity: small,
    resistance: small,
    armor: small,
    skill: between(0, 5),
    penalty,
    hp: between(1, 12),
  });
  fc.assert(
    fc.property(attackers, defenders, fc.boolean(), (attacker, defender, dodge) => {
      const damages = throwsOf(4, 6).map(([face, aim, evade, guard]) => {
        const attack = rules.d6Attack({ ...attacker, face }).total;
        if (defender.penalty !== null) return rules.d6Damage({ attack, defense: rules.passiveDefense(defender) });
        const { dodged } = rules.d6Dodge({
          attacker: { ...attacker, face: aim },
          defender: { ...defender, face: evade },
        });
        return dodge && dodged
          ? 0
          : rules.d6Damage({ attack, defense: rules.d6Defense({ ...defender, face: guard }).total });
      });
      expect(rules.d6ExchangeOdds({ attacker, defender, dodge })).toMatchObject({
        damageChance: expect.closeTo(mean(damages.map((damage) => damage > 0)), 9),
        meanDamage: expect.closeTo(mean(damages), 9),
        fellChance: expect.closeTo(mean(damages.map((damage) => damage >= defender.hp)), 9),
      });
    }),
    seeded,
  );
});

test("a d6 exchange's odds count cover, elements and half on a miss", () => {
  const attacker = { attribute: 4, dexterity: 3, damage: 3, skill: 0 };
  const defender = { dexterity: 3, resistance: 2, armor: 1, skill: 0, hp: 6 };
  for (const [affinity, times] of [
    [undefined, 1],
    ["weak", 2],
    ["resistant", 0.5],
    ["immune", 0],
  ]) {
    const damages = throwsOf(4, 6).map(([face, aim, evasion, guard]) => {
      const attack = rules.d6Attack({ ...attacker, face }).total;
      const defense = rules.d6Defense({ ...defender, armor: 3, face: guard }).total;
      const { dodged } = rules.d6Dodge({
        attacker: { dexterity: 3, face: aim },
        defender: { dexterity: 3, face: evasion },
      });
      return Math.floor(Math.floor(rules.d6Damage({ attack, defense }) * times) / (dodged ? 2 : 1));
    });
    const exchange = { attacker, defender: { ...defender, cover: 2, affinity }, dodge: true, halfOnMiss: true };
    expect(rules.d6ExchangeOdds(exchange)).toMatchObject({
      meanDamage: expect.closeTo(mean(damages), 9),
      fellChance: expect.closeTo(mean(damages.map((damage) => damage >= 6)), 9),
    });
  }
});
