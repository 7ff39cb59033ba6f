// All in which the rulesets differ. Other code reads a profile, and never asks for a ruleset's name.
import { COMBATS, type CombatFeature, type CombatKind } from "./combats.ts";
import { ATTACK_KINDS, isOneOf, type Attribute, type Ruleset, type Stat } from "./names.ts";
import { d6Stats, erigorStats, type StatFormula } from "./stat-formulas.ts";

export type RulesetFeature =
  /** A test is rolled against a difficulty, with Moral. */
  | "difficulty"
  | "ranks"
  | "speed"
  /** Caminho, specialisation and fame. */
  | "origin"
  | "elements";

export type Feature = RulesetFeature | CombatFeature;

export interface RulesetProfile {
  attributes: readonly Attribute[];
  /** G1: where a new actor's attributes start. */
  startingAttribute: number;
  /** It resists poison, holds the breath, and gives back HP in a rest. */
  toughnessAttribute: Attribute;
  /** It gives back SP in a rest. */
  spAttribute: Attribute;
  tests: "d6" | "2d10";
  combat: CombatKind;
  stats: Record<Stat, StatFormula>;
  features: readonly RulesetFeature[];
  /** From a term's language key to the key of this ruleset's own name for it. */
  names: Record<string, string>;
  /** Which of the compendia's actors have numbers that fit it. */
  scale: "d6" | "erigor";
}

function d6Profile(combat: CombatKind): RulesetProfile {
  return {
    attributes: ["strength", "dexterity", "intelligence", "resistance"],
    startingAttribute: 3,
    toughnessAttribute: "resistance",
    spAttribute: "intelligence",
    tests: "d6",
    combat,
    stats: d6Stats(),
    features: [],
    names: {},
    scale: "d6",
  };
}

/** No two share an object, so a module's change to one leaves the others alone. */
export const PROFILES: Record<Ruleset, RulesetProfile> = {
  combined: d6Profile("2d10"),
  d6: d6Profile("d6"),
  erigor: {
    attributes: ["strength", "dexterity", "intelligence", "spirit"],
    startingAttribute: 5,
    toughnessAttribute: "strength",
    spAttribute: "spirit",
    tests: "2d10",
    combat: "2d10",
    stats: erigorStats(),
    features: ["difficulty", "ranks", "speed", "origin", "elements"],
    names: {
      "AH.Attribute.strength": "AH.Erigor.strength",
      "AH.Attribute.intelligence": "AH.Erigor.intelligence",
      "AH.Stat.hp": "AH.Erigor.hp",
      "AH.Stat.sp": "AH.Erigor.sp",
    },
    scale: "erigor",
  },
};

/** Its own features, and those of its kind of combat. */
export function uses({ features, combat }: RulesetProfile, feature: Feature): boolean {
  return isOneOf(features, feature) || isOneOf(COMBATS[combat].features, feature);
}

export function termKey({ names }: RulesetProfile, key: string): string {
  return names[key] ?? key;
}

/** A monster's Ataque stands for the four Combates, and it has no bag to fill. */
export function usedStats({ combat }: RulesetProfile, actorType: string): Stat[] {
  const unused: Stat[] = actorType === "monster" ? [...ATTACK_KINDS, "bag"] : ["attack"];
  return COMBATS[combat].stats.filter((stat) => !unused.includes(stat));
}
