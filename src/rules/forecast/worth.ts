// What an effect is worth, in HP: the difference that it makes to a turn's give and take, over the turns that it lasts.
// Only choices rest on this.
import { sum } from "../arithmetic.ts";
import { conditionOf } from "../conditions.ts";
import { poisonDamage, SIMPLE_POISON } from "../poison.ts";
import { byTarget, withEffect, withoutStatuses, type Form } from "./form.ts";
import { harmsAgainst, meanEachTurn, optionOf, type Option } from "./options.ts";
import type { Effect } from "./setup.ts";

/** Nobody plans further ahead than this. */
const TURNS_AHEAD = 3;

/** About how often a test against poison fails. */
const POISON_BITES = 0.5;

function damageInATurn(user: Form, target: Form): number {
  const rates = harmsAgainst(user, target).map(({ meanDamage, actions }) => meanDamage / actions);
  return user.canAct ? user.actions * Math.max(0, ...rates) : 0;
}

function poisonInATurn({ effects, poisons, maxHp }: Form): number {
  const poisoning = effects.filter(({ statuses }) => statuses.some((each) => poisons.includes(each)));
  const doses = poisoning.map(({ dose, counts }) => dose ?? counts?.poison ?? SIMPLE_POISON);
  return POISON_BITES * Math.max(0, ...doses.map((dose) => poisonDamage(dose, maxHp)));
}

/** The HP by which a turn leaves it better off than its rival. */
function edgeOf(form: Form): number {
  if (form.edge !== null) return form.edge;
  const { areaTargets } = form.breed.rules;
  const rival = form.breed.rival ?? form;
  const ticks = form.ticking.map(({ each, healing, damage }) => {
    const harm = each.radius ? areaTargets * meanEachTurn(damage, each, rival) : -meanEachTurn(damage, each, form);
    return (healing?.mean ?? 0) + harm;
  });
  return (form.edge = damageInATurn(form, rival) - damageInATurn(rival, form) + sum(ticks) - poisonInATurn(form));
}

function worthTo(bearer: Form, effects: readonly Effect[]): number {
  const fresh = effects.filter(({ id }) => !bearer.effects.some((held) => held.id === id));
  return sum(
    fresh.map((effect) => {
      const endsSoon = effect.statuses.some((status) => conditionOf(status)?.endsAt);
      const turns = endsSoon ? 1 : Math.min(effect.counts?.turns ?? TURNS_AHEAD, TURNS_AHEAD);
      return turns * (edgeOf(withEffect(bearer, effect)) - edgeOf(bearer));
    }),
  );
}

/** The most damage that one SP adds to an action. */
function worthOfSp(form: Form): number {
  const options = harmsAgainst(form, form.breed.rival ?? form);
  let [free, best] = [0, 0];
  for (const { move, meanDamage, actions } of options) {
    if (move.sp === 0 && move.supplies.length === 0) free = Math.max(free, meanDamage / actions);
  }
  for (const { move, meanDamage, actions } of options) {
    if (move.sp > 0) best = Math.max(best, (meanDamage - free * actions) / move.sp);
  }
  return best;
}

/** An option, weighed as far as it can be without knowing anyone's HP. */
export interface Prospect {
  option: Option;
  /** What it gains on each target, healing aside, and for its user. */
  each: number;
  own: number;
  /** What each SP that it gives back is worth. */
  perSp: number;
  /** Turns what it gains into its worth for one action. */
  rate: number;
  /** The most that it could be worth, healing aside. */
  ceiling: number;
}

/** Between two moves that do as much, the one that spends nothing wins. */
const THRIFT = 1e-3;

function prospectOf(option: Option, helps: boolean): Prospect {
  const { move, user, target, chance, onHit, onMiss } = option;
  const cured = withoutStatuses(target, move.cures);
  const cure = cured === target ? 0 : TURNS_AHEAD * (edgeOf(cured) - edgeOf(target));
  const lasting = chance * (cure + worthTo(target, onHit)) + (1 - chance) * worthTo(target, onMiss);
  const each = helps ? lasting : option.meanDamage - lasting;
  const own = worthTo(user, move.effects.user);
  const rate = (1 - THRIFT * Math.min(move.sp + move.supplies.length, 100)) / option.actions;
  const ceiling = (Math.max(each, option.count * each) + own) * rate;
  return { option, each, own, perSp: option.restoring ? worthOfSp(target) : 0, rate, ceiling };
}

/** The highest ceiling first, so that a choice can stop at the first that could not beat it. */
function weighHarms(user: Form, target: Form): Prospect[] {
  const prospects = harmsAgainst(user, target).map((option) => prospectOf(option, false));
  return prospects.toSorted((a, b) => b.ceiling - a.ceiling);
}

function weighHelps(user: Form, friend: Form): Prospect[] {
  return user.breed.helps.map((move, at) => prospectOf(optionOf(user, move, at, friend), true));
}

export function harmProspects(user: Form, target: Form): Prospect[] {
  return (user.harmProspects ??= byTarget(user, weighHarms))(target);
}

/** In the order of the user's `helps`. */
export function helpProspects(user: Form, friend: Form): Prospect[] {
  return (user.helpProspects ??= byTarget(user, weighHelps))(friend);
}
