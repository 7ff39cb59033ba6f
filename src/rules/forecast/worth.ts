// What an effect is worth, in HP: the difference that it makes to a turn's give and take, over the turns that it lasts.
// Only choices rest on this.
import { sum } from "../arithmetic.ts";
import { conditionOf, ticksAs } from "../conditions.ts";
import { poisonDamage, SIMPLE_POISON } from "../poison.ts";
import { withEffect, withoutStatuses, type Form } from "./form.ts";
import { harmsAgainst, meanEachTurn, type Option } from "./options.ts";
import type { Effect } from "./setup.ts";

/** Nobody plans further ahead than this. */
const TURNS_AHEAD = 3;

/** About how often a test against poison fails. */
const POISON_BITES = 0.5;

function damageInATurn(user: Form, target: Form): number {
  const rates = harmsAgainst(user, target).map(({ meanDamage, actions }) => meanDamage / actions);
  return user.canAct ? user.actions * Math.max(0, ...rates) : 0;
}

function poisonInATurn({ effects, affinities, maxHp }: Form): number {
  const poisons = effects.filter(({ statuses }) => statuses.some((each) => ticksAs("poison", each, affinities.immune)));
  const doses = poisons.map(({ dose, counts }) => dose ?? counts?.poison ?? SIMPLE_POISON);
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

export function lastingWorth(option: Option): NonNullable<Option["lasting"]> {
  if (option.lasting) return option.lasting;
  const { move, user, target, chance, onHit, onMiss } = option;
  const cured = withoutStatuses(target, move.cures);
  const cure = cured === target ? 0 : TURNS_AHEAD * (edgeOf(cured) - edgeOf(target));
  return (option.lasting = {
    target: chance * (cure + worthTo(target, onHit)) + (1 - chance) * worthTo(target, onMiss),
    user: worthTo(user, move.effects.user),
  });
}

/** The most damage that one SP adds to an action. */
export function worthOfSp(form: Form): number {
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
