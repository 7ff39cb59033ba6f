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
import { amountOf, type Amount, type Form } from "./form.ts";
import type { Effect, Move } from "./setup.ts";

export interface Option {
  move: Move;
  user: Form;
  target: Form;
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
  chance: number;
  meanDamage: number;
  /** What its effects are worth to its target and to its user, once a choice has asked. */
  lasting: { target: number; user: number } | null;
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

function fillOdds(option: Option): void {
  const { attack, guard, dodges, affinity, damage, move } = option;
  const halfOnMiss = move.damage?.halfOnMiss;
  if (attack?.combat === "d6") {
    const exchange = { attacker: { ...attack, damage: attack.flat }, defender: { ...guard, affinity } };
    option.chance = dodges ? 1 - dodgeChance(attack.dexterity, guard.dexterity) : 1;
    option.meanDamage = move.damage ? d6ExchangeOdds({ ...exchange, dodge: dodges, halfOnMiss }).meanDamage : 0;
    return;
  }
  const mean = (grazes: boolean): number =>
    meanOf(damage, (rolled) =>
      damageDealt(damageAfterArmor({ damage: rolled, armor: guard.armor }), { affinity, grazes }),
    );
  option.chance = attack
    ? hitChance({ bonus: attack.bonus, morale: attack.morale, difficulty: difficultyOf(guard) })
    : 1;
  option.meanDamage = option.chance * mean(false) + (halfOnMiss ? (1 - option.chance) * mean(true) : 0);
}

function optionOf(user: Form, move: Move, target: Form): Option {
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
    lasting: null,
  };
  fillOdds(option);
  return option;
}

/** In the order of the user's `harms`, as `helpsFor` is in that of its `helps`. */
export function harmsAgainst(user: Form, target: Form): Option[] {
  let options = user.harms.get(target);
  if (!options) user.harms.set(target, (options = user.breed.harms.map((move) => optionOf(user, move, target))));
  return options;
}

export function helpsFor(user: Form, target: Form): Option[] {
  let options = user.helps.get(target);
  if (!options) user.helps.set(target, (options = user.breed.helps.map((move) => optionOf(user, move, target))));
  return options;
}

/** A7 */
export function damageEachTurn(rolled: number, { element, raw = false }: EachTurn, target: Form): number {
  const afterArmor = damageAfterArmor({ damage: rolled, armor: target.totals.stats.armor.total, raw });
  return damageDealt(afterArmor, { affinity: affinityTo(element, target.affinities) });
}

export function meanEachTurn(amount: Amount | null, each: EachTurn, target: Form): number {
  return meanOf(amount, (rolled) => damageEachTurn(rolled, each, target));
}
