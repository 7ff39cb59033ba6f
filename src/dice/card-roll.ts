import { poolTotal, readThrow, sum, type DicePool, type PoolFaces } from "../rules/index.ts";

const modifiersOf = ({ modifiers = [] }: DicePool): string[] => modifiers.map(({ text }) => text);

export function poolFormula(pool: DicePool): string {
  return `${pool.count}d${pool.sides}${modifiersOf(pool).join("")}`;
}

function dieTerm(pool: DicePool, faces: readonly number[]): object {
  const results = readThrow(pool, faces).dice.map(({ face, value, out, exploded }) => ({
    result: face,
    active: !out,
    ...(out && { [out]: true }),
    ...(exploded && { exploded }),
    ...(value !== face && { count: value }),
  }));
  return { class: "Die", number: pool.count, faces: pool.sides, modifiers: modifiersOf(pool), results };
}

export interface RolledDice {
  pools: readonly DicePool[];
  faces: PoolFaces;
  /** Leave it out to show the bare dice, as for a monster whose numbers are hidden. */
  total?: number;
}

/**
 * A roll on one of our cards. Its class name is stored data, and so must never change. All of its state is in
 * `options`, since Foundry saves nothing else of a subclass.
 */
export class CardRoll<Options extends object = object> extends foundry.dice.Roll {
  /** One client rolls and another writes the card, so the roll is rebuilt from its faces, in Foundry's stored shape. */
  static rebuilt<Built extends CardRoll>(
    this: new (formula: string) => Built,
    { pools, faces, total }: RolledDice,
    options: Built["facts"],
  ): Built {
    const dice = sum(pools.map((pool, at) => poolTotal(pool, faces[at] ?? [])));
    const bonus = (total ?? dice) - dice;
    const operator = bonus < 0 ? "-" : "+";
    const terms = pools.flatMap((pool, at) => [
      { class: "OperatorTerm", operator: "+" },
      dieTerm(pool, faces[at] ?? []),
    ]);
    if (bonus !== 0) terms.push({ class: "OperatorTerm", operator }, { class: "NumericTerm", number: Math.abs(bonus) });
    const data = {
      class: this.name,
      options,
      dice: [],
      formula: pools.map(poolFormula).join(" + ") + (bonus === 0 ? "" : ` ${operator} ${Math.abs(bonus)}`),
      terms: terms.slice(1).map((term) => ({ ...term, options: {}, evaluated: true })),
      total: dice + bonus,
      evaluated: true,
    };
    // The typings' Roll.Data predates the stored shape, and loses the subclass.
    return foundry.dice.Roll.fromData(data as unknown as Roll.Data) as Built;
  }

  get facts(): Options {
    // Foundry types options as its own few keys, and saves whatever they hold.
    return this.options as Options;
  }

  get rolledFaces(): number[] {
    return this.dice.flatMap((die) => die.results.map(({ result }) => result));
  }
}
