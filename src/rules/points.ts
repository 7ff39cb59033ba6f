// R1. Attribute points are counted and shown, and never stop an edit.
import { sum } from "./arithmetic.ts";
import type { Attribute } from "./names.ts";
import type { RulesetProfile } from "./rulesets.ts";

export interface PointRules {
  /** Null for the ruleset's own: what a new actor's attributes add up to. */
  starting: number | null;
  perLevel: number;
}

/** The starting points are those of level 1. Effects spend none. */
export function attributePoints(
  profile: RulesetProfile,
  { starting, perLevel }: PointRules,
  attributes: Record<Attribute, { value: number }>,
  level: number,
): { spent: number; earned: number } {
  const atFirst = starting ?? profile.attributes.length * profile.startingAttribute;
  return {
    spent: sum(profile.attributes.map((name) => attributes[name].value)),
    earned: atFirst + perLevel * Math.max(0, level - 1),
  };
}
