// Reads an effect into what a forecast plays: its additions, its statuses and its counts.
import { changesOf, isAddition } from "../../compat.ts";
import { countsOn, eachTurnOf, flagsIn } from "../../data/effects.ts";
import { statusEffectId } from "../../data/statuses.ts";
import type { Effect } from "../../rules/forecast/index.ts";
import { AFFINITIES, ATTRIBUTES, byName, isOneOf, STATS, type Dose } from "../../rules/index.ts";

const BONUS = /^system\.(?:attributes|stats)\.(\w+)\.bonus$/;

const keyed = (effect: Omit<Effect, "key">): Effect => ({ ...effect, key: JSON.stringify(effect) });

/** `each` is given where its formulas have had their user's values put in (A7). */
export function effectOf(effect: ActiveEffect, id: string, each = eachTurnOf(effect)): Effect {
  const additions = changesOf(effect).filter(isAddition);
  const { poison, ...counts } = countsOn(effect);
  const isWorn = effect.parent instanceof Item && effect.transfer;
  return keyed({
    id,
    statuses: [...effect.statuses],
    counts: { ...counts, ...(poison && { poison }) },
    worn: isWorn,
    bonuses: additions.flatMap(({ key, value }): Effect["bonuses"] => {
      const name = BONUS.exec(key)?.[1];
      return isOneOf(ATTRIBUTES, name) || isOneOf(STATS, name) ? [[name, Number(value) || 0]] : [];
    }),
    affinities: byName(AFFINITIES, (name) =>
      additions.filter(({ key }) => key === `system.${name}`).map(({ value }) => String(value)),
    ),
    each,
    atHalf: flagsIn(effect).atHalf ?? false,
    dose: null,
  });
}

export function effectOfDose(dose: Dose): Effect {
  const nothing = { bonuses: [], affinities: byName(AFFINITIES, () => []), each: null, atHalf: false };
  return keyed({ id: statusEffectId("poisoned"), statuses: ["poisoned"], ...nothing, dose });
}
