// What the start of a turn does: healing and damage each turn, auras (A7), and poison (S6).
import { attributeTest, testDiceCount } from "../d6-test.ts";
import type { HeldEffect } from "../history/index.ts";
import { attributeModifier, d10Count, hitTest } from "../hit.ts";
import { poisonAmong, poisonDamage, poisonTick, type Poison } from "../poison.ts";
import { PROFILES } from "../rulesets.ts";
import type { Form } from "./form.ts";
import { damageEachTurn } from "./options.ts";
import type { Die } from "./setup.ts";
import { shiftHp, standingFrom, wear, type Unit } from "./unit.ts";

function healEachTurn(unit: Unit, amount: number, reached: number): void {
  shiftHp(unit, amount);
  let room = reached;
  for (const friend of unit.friends) if (friend !== unit && friend.stands && room-- > 0) shiftHp(friend, amount);
}

/** An aura burns those whom its bearer would attack. */
function caughtBy({ side, enemies }: Unit, count: number, die: Die): Unit[] {
  const { length } = enemies.standing;
  return standingFrom(enemies, side.isParty || length <= count ? 0 : die(length) - 1, count);
}

/** Gives whether anyone was hurt. */
export function tickEffects(unit: Unit, die: Die): boolean {
  const { ticking, breed } = unit.form;
  const { areaTargets } = breed.rules;
  let hurts = false;
  for (const { each, healing } of ticking) {
    if (healing) healEachTurn(unit, healing.roll(die), each.radius ? areaTargets : 0);
  }
  for (const { each, damage } of ticking) {
    if (!damage) continue;
    const rolled = damage.roll(die);
    for (const target of each.radius ? caughtBy(unit, areaTargets, die) : [unit]) {
      shiftHp(target, -damageEachTurn(rolled, each, target.form));
      hurts ||= damage.shares.some(([total]) => damageEachTurn(total, each, target.form) > 0);
    }
  }
  return hurts;
}

function resists({ totals, breed: { rules, profile } }: Form, poison: Poison, die: Die): boolean {
  const { tests, toughnessAttribute } = PROFILES[rules.ruleset];
  const { value, total } = totals.attributes[toughnessAttribute];
  const { morale } = profile;
  const faces: number[] = [];
  const [count, sides] = tests === "d6" ? [testDiceCount({ attribute: value }), 6] : [d10Count(morale), 10];
  while (faces.length < count) faces.push(die(sides));
  if (tests === "d6")
    return attributeTest({ attribute: total, modifier: 0, faces, anySixFails: rules.anySixFails }).success;
  const difficulty = poison.difficulty ?? rules.difficulty;
  return hitTest({ faces, morale, bonus: attributeModifier({ value: total }), difficulty }).hit;
}

/** Gives whether it was poisoned. */
export function tickPoison(unit: Unit, die: Die): boolean {
  const { form, held, hp } = unit;
  const poisons: HeldEffect[] = [];
  for (const effect of held.values())
    if (effect.statuses.some((each) => form.poisons.includes(each))) poisons.push(effect);
  const poison = poisonAmong(poisons, hp.max);
  if (!poison) return false;
  const resisted = resists(form, poison, die);
  shiftHp(unit, -poisonTick({ damage: poisonDamage(poison, hp.max), streak: poison.streak, resisted }).damage);
  wear(unit, { key: "", does: "resist", success: resisted });
  return true;
}
