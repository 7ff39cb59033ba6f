// One move of one form against another, ready to roll, with the odds that choices rest on. What the fights read is
// built field by field: objects made by spreading differ in shape, which slows every throw.
import { sum } from "../arithmetic.ts";
import { dodgeChance } from "../d6-combat.ts";
import { damageAfterArmor, damageDealt } from "../damage.ts";
import { affinityTo, type Affinity } from "../elements.ts";
import { d10Count } from "../hit.ts";
import type { EachTurn } from "../lasting.ts";
import { d6ExchangeOdds, hitChance } from "../odds.ts";
import { difficultyOf, type Attack, type Guard } from "../strike.ts";
import { attackFrom, guardFrom } from "../totals.ts";
import { amountOf, byTarget, type Amount, type Form } from "./form.ts";
import type { Effect, Move } from "./setup.ts";

export interface Odds {
  chance: number;
  meanDamage: number;
}

export interface Option extends Odds {
  move: Move;
  user: Form;
  target: Form;
  /** Its place among its user's harms, or helps. */
  at: number;
  actions: number;
  /** The most that it takes. */
  count: number;
  /** Its faces are thrown anew for each use. */
  attack: Attack | null;
  guard: Guard;
  dodges: boolean;
  affinity: Affinity | undefined;
  damage: Amount | null;
  healing: Amount | null;
  restoring: Amount | null;
  /** Less those that the target is immune to (A4). */
  onHit: Effect[];
  onMiss: Effect[];
}

function attackOf({ totals, breed }: Form, { attack, damage }: Move): Attack | null {
  if (!attack) return null;
  const { morale } = breed.profile;
  // X lasts a turn, not a fight.
  const [{ kind, stat }, flat] = [attack, damage?.flat ?? null];
  const numbers = attackFrom(totals, { combat: breed.rules.kind, kind, stat, flat, modifier: 0, morale, skill: 0 });
  if (numbers.combat === "d6") return Object.assign(numbers, { face: 1 });
  return Object.assign(numbers, { faces: Array.from({ length: d10Count(morale) }, () => 1) });
}

function meanOf(amount: Amount | null, dealt: (rolled: number) => number): number {
  return sum(amount?.shares.map(([total, share]) => dealt(total) * share) ?? []);
}

function oddsOf({ attack, guard, dodges, affinity, damage, move }: Option): Odds {
  const halfOnMiss = move.damage?.halfOnMiss;
  if (attack?.combat === "d6") {
    const exchange = { attacker: { ...attack, damage: attack.flat }, defender: { ...guard, affinity } };
    return {
      chance: dodges ? 1 - dodgeChance(attack.dexterity, guard.dexterity) : 1,
      meanDamage: move.damage ? d6ExchangeOdds({ ...exchange, dodge: dodges, halfOnMiss }).meanDamage : 0,
    };
  }
  const mean = (grazes: boolean): number =>
    meanOf(damage, (rolled) =>
      damageDealt(damageAfterArmor({ damage: rolled, armor: guard.armor }), { affinity, grazes }),
    );
  const chance = attack
    ? hitChance({ bonus: attack.bonus, morale: attack.morale, difficulty: difficultyOf(guard) })
    : 1;
  return { chance, meanDamage: chance * mean(false) + (halfOnMiss ? (1 - chance) * mean(true) : 0) };
}

function withOdds(option: Option): Option {
  const { attack, guard, dodges, affinity, damage, move, user } = option;
  const key = JSON.stringify([attack, guard, dodges, affinity, damage?.key, move.damage?.halfOnMiss]);
  const { odds } = user.breed.shared;
  if (!odds.has(key)) odds.set(key, oddsOf(option));
  return Object.assign(option, odds.get(key));
}

export function optionOf(user: Form, move: Move, at: number, target: Form): Option {
  const { kind: combat, areaTargets } = user.breed.rules;
  const { statuses, affinities, breed } = target;
  const { attack, damage, reach, effects } = move;
  const penalty = target.canDefend ? null : breed.profile.penalty;
  const lands = (effect: Effect): boolean => !effect.statuses.some((status) => affinities.immune.includes(status));
  const guard = guardFrom(target.totals, { combat, attack, raw: damage?.raw ?? false, statuses, penalty, skill: 0 });
  const { armor, defense, resistance, dexterity, cover = 0 } = guard;
  const option: Option = {
    move,
    user,
    target,
    at,
    // A free move could be repeated for ever, so each takes at least an action here. C2: any is one manoeuvre.
    actions: combat === "d6" ? 1 : Math.max(1, move.actions),
    count: reach.area ? areaTargets : (reach.targets ?? areaTargets),
    attack: attackOf(user, move),
    guard: { armor, defense, resistance, dexterity, skill: 0, penalty: guard.penalty, cover, guarded: 0 },
    dodges: breed.profile.dodges && penalty === null,
    affinity: affinityTo(damage?.element, affinities),
    damage: amountOf(user, damage?.formula, user.totals.stats.damageBonus.total),
    healing: amountOf(user, move.healing),
    restoring: amountOf(user, move.restoring),
    onHit: effects.hit.filter(lands),
    onMiss: effects.miss.filter(lands),
    chance: 1,
    meanDamage: 0,
  };
  return withOdds(option);
}

function harmOptions(user: Form, target: Form): Option[] {
  return user.breed.harms.map((move, at) => optionOf(user, move, at, target));
}

/** In the order of the user's `harms`. */
export function harmsAgainst(user: Form, target: Form): Option[] {
  return (user.harms ??= byTarget(user, harmOptions))(target);
}

/** A7 */
export function damageEachTurn(rolled: number, { element, raw = false }: EachTurn, target: Form): number {
  const afterArmor = damageAfterArmor({ damage: rolled, armor: target.totals.stats.armor.total, raw });
  return damageDealt(afterArmor, { affinity: affinityTo(element, target.affinities) });
}

export function meanEachTurn(amount: Amount | null, each: EachTurn, target: Form): number {
  return meanOf(amount, (rolled) => damageEachTurn(rolled, each, target));
}
