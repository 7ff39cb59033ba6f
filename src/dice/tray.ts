import { readThrow, type DicePool } from "../rules/index.ts";

export interface Throw {
  sides: number;
  faces: number[];
}

interface TrayOptions {
  given?: Throw[];
  /** Whether a user who rolls by hand is asked for the faces. */
  mayAsk?: () => boolean;
  /** Called before given dice that no longer fit are rolled again. */
  onMisfit?: () => unknown;
}

/**
 * A command's dice. It runs twice: first on the client that clicked, whose tray really rolls, and then in the GM's
 * tab, whose tray hands back the same faces. So its rules are written once, and only faces are taken on trust.
 */
export class DiceTray {
  readonly throws: Throw[] = [];
  /** The rolls really made here, for Dice So Nice. */
  readonly fresh: Roll[] = [];
  readonly #given: Throw[];
  readonly #mayAsk: () => boolean;
  readonly #onMisfit: TrayOptions["onMisfit"];

  constructor({ given = [], mayAsk = () => false, onMisfit }: TrayOptions = {}) {
    this.#onMisfit = onMisfit;
    this.#given = given.toReversed();
    this.#mayAsk = mayAsk;
  }

  /** One list of faces for each pool. */
  async roll(pools: readonly DicePool[]): Promise<number[][]> {
    const replayed = pools.map((pool) => this.#replay(pool));
    // If the table changed while the request travelled, dice that no longer fit are rolled again.
    const faces = replayed.every((each) => each !== null) ? replayed : await this.#throw(pools);
    this.throws.push(...pools.map(({ sides }, at) => ({ sides, faces: faces[at] ?? [] })));
    return faces;
  }

  async faces(pool: DicePool): Promise<number[]> {
    return (await this.roll([pool])).flat();
  }

  async die(sides: number): Promise<number> {
    const [face = 1] = await this.faces({ count: 1, sides });
    return face;
  }

  /** Keeps the dice that `work` rolls from being animated, if `hidden`. */
  async unseenIf<Value>(hidden: boolean, work: () => Promise<Value>): Promise<Value> {
    const shown = this.fresh.length;
    const value = await work();
    if (hidden) this.fresh.length = shown;
    return value;
  }

  #replay(pool: DicePool): number[] | null {
    const given = this.#given.pop();
    if (!given) return null;
    const read = given.sides === pool.sides ? readThrow(pool, given.faces) : null;
    if (read?.missing === 0 && read.dice.length === given.faces.length) return given.faces;
    this.#onMisfit?.();
    return null;
  }

  /** Foundry throws only plain dice, a round at a time: our rules say when more are due, and so when to stop. */
  async #throw(pools: readonly DicePool[]): Promise<number[][]> {
    const throws = pools.map((pool): { pool: DicePool; faces: number[] } => ({ pool, faces: [] }));
    for (;;) {
      const due = throws
        .map(({ pool, faces }) => ({ faces, sides: pool.sides, count: readThrow(pool, faces).missing }))
        .filter(({ count }) => count > 0);
      if (due.length === 0) return throws.map(({ faces }) => faces);
      const roll = new foundry.dice.Roll(due.map(({ count, sides }) => `${count}d${sides}`).join(" + "));
      await roll.evaluate({ allowInteractive: this.#mayAsk() });
      this.fresh.push(roll);
      for (const [at, die] of roll.dice.entries()) due[at]?.faces.push(...die.results.map(({ result }) => result));
    }
  }
}
