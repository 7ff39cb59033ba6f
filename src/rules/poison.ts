// S6. Poison costs a share of the maximum HP each turn, until it is resisted twice in a row.

export const POISON_KINDS = ["simple", "complex", "custom"] as const;
export type PoisonKind = (typeof POISON_KINDS)[number];

export interface Dose {
  kind: PoisonKind;
  /** HP a turn, for a custom poison. */
  amount: number;
  /** In Eri-Gor, where the GM has named one for its test. */
  difficulty?: number | null | undefined;
}

export interface Poison extends Dose {
  /** Successes in a row. */
  streak: number;
}

/** What the status means when no dose gave it. */
export const SIMPLE_POISON: Poison = { kind: "simple", amount: 0, streak: 0 };

const DIVISORS = { simple: 5, complex: 3 } as const;

function share(maxHp: number, divisor: number): number {
  return Math.max(1, Math.floor(maxHp / divisor));
}

export function poisonDamage({ kind, amount }: Dose, maxHp: number): number {
  return kind === "custom" ? amount : share(maxHp, DIVISORS[kind]);
}

export function isStronger(a: Dose, b: Dose, maxHp: number): boolean {
  const strength = (poison: Dose): number => poisonDamage(poison, maxHp) + (poison.kind === "complex" ? 0.5 : 0);
  return strength(a) > strength(b);
}

/** The strongest. A status that was switched on by hand is a simple poison. */
export function poisonAmong(effects: readonly { poison: Poison | null }[], maxHp: number): Poison | null {
  const poisons = effects.map(({ poison }) => poison ?? SIMPLE_POISON);
  return poisons.find((each) => !poisons.some((other) => isStronger(other, each, maxHp))) ?? null;
}

export function withStreak({ kind, amount, difficulty }: Dose, streak: number): Poison {
  return difficulty === undefined ? { kind, amount, streak } : { kind, amount, streak, difficulty };
}

/** A new dose resets the count, and the stronger poison stays. */
export function afterDose({ current, dose, maxHp }: { current: Dose | null; dose: Dose; maxHp: number }): Poison {
  return withStreak(current && isStronger(current, dose, maxHp) ? current : dose, 0);
}

export type PoisonTick = { streak: number; resisted: boolean } & (
  { maxHp: number; divisor: number } | { damage: number }
);

export function poisonTick(tick: PoisonTick): { damage: number; streak: number; cured: boolean } {
  if (tick.resisted) return { damage: 0, streak: tick.streak + 1, cured: tick.streak >= 1 };
  return { damage: "damage" in tick ? tick.damage : share(tick.maxHp, tick.divisor), streak: 0, cured: false };
}
