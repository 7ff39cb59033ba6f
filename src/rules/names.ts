export const RULESETS = ["combined", "d6", "erigor"] as const;
export type Ruleset = (typeof RULESETS)[number];

export const ATTRIBUTES = ["strength", "dexterity", "intelligence", "resistance", "spirit"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const ATTACK_KINDS = ["melee", "unarmed", "ranged", "spiritual"] as const;
export type AttackKind = (typeof ATTACK_KINDS)[number];

/** The four Resistências of 2d10 combat, not to be confused with the d6 attribute. */
export const DEFENSES = ["defense", "fortitude", "mind", "spiritDefense"] as const;
export type Defense = (typeof DEFENSES)[number];

export const POOLS = ["hp", "sp"] as const;
export type PoolName = (typeof POOLS)[number];

export const STATS = [
  ...POOLS,
  "armor",
  "initiative",
  "movement",
  ...ATTACK_KINDS,
  "attack",
  ...DEFENSES,
  "damageBonus",
  "extraActions",
  "bag",
] as const;
export type Stat = (typeof STATS)[number];

/** Set well above real use. Past one, input is refused. */
export const LIMITS = {
  attribute: 99,
  modifier: 999,
  amount: 99_999,
  dice: 100,
  /** By rerolls and explosions, in one formula. */
  addedDice: 100,
  sides: 1000,
  formulaLength: 200,
  targets: 100,
  combatants: 500,
} as const;

/** Builds an object with one entry for each of a fixed list of names. */
export function byName<Name extends string, Value>(
  names: readonly Name[],
  valueOf: (name: Name) => Value,
): Record<Name, Value>;
export function byName(names: readonly string[], valueOf: (name: string) => unknown): Record<string, unknown> {
  // Every actor's preparation comes through here, and `Object.fromEntries` is several times slower.
  const record: Record<string, unknown> = {};
  for (const name of names) record[name] = valueOf(name);
  return record;
}

export function isOneOf<Name extends string>(names: readonly Name[], value: unknown): value is Name {
  return names.some((name) => name === value);
}
