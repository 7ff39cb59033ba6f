import type { Evaluation, EvaluationOptions } from "./faces.ts";
import { type NestedRoll, toRoll } from "./nested-terms.ts";
import type { Roll } from "./roll.ts";
import { RollTerm, type TermData } from "./terms.ts";

const MOST_DICE = 999;

interface Result {
  result: number;
  active?: boolean;
  /** What it counts for, where that is not its face. */
  count?: number;
  discarded?: boolean;
}

interface DiceData extends TermData {
  number?: number | NestedRoll;
  faces?: number | NestedRoll;
  modifiers?: string[];
  results?: Result[];
}

type Size = number | Roll;

const toSize = (size: number | NestedRoll): Size => (typeof size === "number" ? size : toRoll(size));
const valueOf = (size: Size): number | undefined => (typeof size === "number" ? size : size.total);
const textOf = (size: Size): string => (typeof size === "number" ? String(size) : `(${size.formula})`);

export class DiceTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["modifiers", "results"];
  _number: Size;
  _faces: Size;
  modifiers: string[];
  results: Result[];

  constructor(data: DiceData = {}) {
    super(data);
    this._number = toSize(data.number ?? 1);
    this._faces = toSize(data.faces ?? 6);
    this.modifiers = data.modifiers ?? [];
    this.results = data.results ?? [];
    this._evaluated = this.results.length > 0;
  }

  get number(): number | undefined {
    return valueOf(this._number);
  }

  get faces(): number | undefined {
    return valueOf(this._faces);
  }

  get expression(): string {
    return `${textOf(this._number)}d${textOf(this._faces)}${this.modifiers.join("")}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result, count }) => count ?? result);
  }

  get total(): number | undefined {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  override get isDeterministic(): boolean {
    return false;
  }

  override get dice(): DiceTerm[] {
    return this.#sizeRolls.flatMap((roll) => roll.dice);
  }

  get #sizeRolls(): Roll[] {
    return [this._number, this._faces].filter((size) => typeof size !== "number");
  }

  protected override *resolve(options: EvaluationOptions): Evaluation {
    for (const roll of this.#sizeRolls) yield* roll.evaluation(options);
    const count = Math.ceil(this.number ?? 0);
    const faces = Math.ceil(this.faces ?? 0);
    const fixed = options.minimize ? Math.min(1, faces) : options.maximize ? faces : undefined;
    // A lenient synchronous evaluation skips dice unchecked, so Roll.validate passes some that cannot be rolled.
    if (options.strict === false && fixed === undefined) return;
    if (count < 0 || count > MOST_DICE) throw new Error(`A term rolls 0 to ${MOST_DICE} dice, not ${count}.`);
    const rolled = fixed === undefined ? yield { faces, count } : Array<number>(count).fill(fixed);
    this.results = rolled.map((result) => ({ result, active: true }));
    for (const modifier of this.modifiers) this.#keepOrDrop(modifier);
  }

  #keepOrDrop(modifier: string): void {
    const [, command, digits] = /^([kd][hl]?)(\d*)$/.exec(modifier.toLowerCase()) ?? [];
    if (!command) throw new Error(`The practice table has the modifiers kh, kl, dh and dl, but not "${modifier}".`);
    const active = this.results.filter((result) => result.active).sort((a, b) => a.result - b.result);
    if (command === "kl" || command === "dh") active.reverse();
    const amount = Number(digits || 1);
    const dropped = command.startsWith("k") ? Math.max(0, active.length - amount) : amount;
    for (const result of active.slice(0, dropped)) Object.assign(result, { active: false, discarded: true });
  }

  override toJSON(): Record<string, unknown> {
    return { ...super.toJSON(), number: this._number, faces: this._faces };
  }
}

export class Die extends DiceTerm {}
