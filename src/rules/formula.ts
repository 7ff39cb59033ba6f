// Damage and healing formulas, in Foundry's notation. We read them ourselves so that the GM's tab can work a
// total out from a player's faces alone, and the forecast can roll them with no Foundry.
import { sum } from "./arithmetic.ts";
import { addsDice, isEndless, poolTotal, readModifiers, rollPool, type DicePool } from "./dice-pool.ts";
import { FormulaError, parseExpression, type Expression } from "./expression.ts";
import { LIMITS } from "./names.ts";
import { parseNumber } from "./typed-number.ts";

/** One list of faces for each pool, in the order thrown. */
export type PoolFaces = readonly (readonly number[])[];

export interface Formula {
  pools: DicePool[];
  /** Rounded down, and never negative. */
  total: (faces: PoolFaces) => number;
  /** The same, from a function that gives one face of a die. */
  roll: (die: (sides: number) => number) => number;
}

/** Worked out from each pool's total. */
type OfTotals = Expression<readonly number[]>;

const DICE = /^(\d*)d(\d+|%)(.*)$/;

/** `valueOf` gives the value of an `@name`. Throws a FormulaError. */
export function parseFormula(text: string, valueOf: (name: string) => number | undefined = () => undefined): Formula {
  if (text.length > LIMITS.formulaLength) throw new FormulaError("tooLong");
  const pools: DicePool[] = [];

  function dice([piece, count, sides, modifiers]: RegExpExecArray): OfTotals {
    const pool: DicePool = { count: Number(count || 1), sides: sides === "%" ? 100 : Number(sides) };
    if (pool.count < 1 || pool.sides < 1 || pool.sides > LIMITS.sides) throw new FormulaError("badDie", piece);
    if (modifiers) pool.modifiers = readModifiers(modifiers, pool.sides);
    if (isEndless(pool)) throw new FormulaError("endless", piece);
    const position = pools.push(pool) - 1;
    if (sum(pools.map((each) => each.count)) > LIMITS.dice) throw new FormulaError("tooManyDice");
    return (totals) => totals[position] ?? 0;
  }

  function operand(token: string): OfTotals | undefined {
    const die = DICE.exec(token.toLowerCase());
    if (die) return dice(die);
    const value = token.startsWith("@") ? valueOf(token.slice(1)) : undefined;
    return value === undefined ? undefined : () => value;
  }

  // A number on its own may have thousands marks, as in any other field.
  const alone = parseNumber(text);
  const whole = alone === null ? parseExpression(text, operand) : (): number => alone;
  const growing = pools.filter(addsDice);
  for (const pool of growing) pool.spare = Math.floor(LIMITS.addedDice / growing.length);

  const totals = pools.map(() => 0);
  const result = (): number => Math.min(Math.max(0, Math.floor(whole(totals))), LIMITS.amount);
  return {
    pools,
    total(faces) {
      pools.forEach((pool, at) => (totals[at] = poolTotal(pool, faces[at] ?? [])));
      return result();
    },
    roll(die) {
      pools.forEach((pool, at) => (totals[at] = rollPool(pool, die)));
      return result();
    },
  };
}
