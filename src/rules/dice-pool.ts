// One term of dice, such as `4d6r1kh3`. Its modifiers are Foundry's, and apply from left to right.
import { sum } from "./arithmetic.ts";

interface Repeat {
  kind: "reroll" | "explode";
  when: (face: number) => boolean;
  /** Whether a new die can itself be rerolled, or explode. */
  recursive: boolean;
  /** The most dice that it adds. */
  most: number;
}

type Rule =
  Repeat | { kind: "keep" | "drop"; count: number; highest: boolean } | { kind: "min" | "max"; bound: number };

export type DiceModifier = Rule & { text: string };

export interface DicePool {
  count: number;
  sides: number;
  modifiers?: readonly DiceModifier[];
  /** How many dice its rerolls and explosions may add in all, so that it ends. */
  spare?: number;
}

export interface RolledDie {
  face: number;
  /** The face, after `min` and `max`. */
  value: number;
  /** Why it does not count, if it does not. */
  out?: "rerolled" | "discarded";
  exploded?: true;
}

export const MODIFIER_PATTERN = String.raw`(?:rr?|xo?)\d*(?:(?:[<>]=?|=)\d+)?|[kd][hl]?\d*|(?:min|max)\d*`;

function comparison(sign: string, target: number): Repeat["when"] {
  if (sign === "<") return (face) => face < target;
  if (sign === "<=") return (face) => face <= target;
  if (sign === ">") return (face) => face > target;
  if (sign === ">=") return (face) => face >= target;
  return (face) => face === target;
}

function ruleOf(text: string, sides: number): Rule {
  const [, name = "", first = "", sign = "", second = ""] = /^([a-z]+)(\d*)([<>=]*)(\d*)$/.exec(text) ?? [];
  if (name === "min") return { kind: name, bound: Number(first || 1) };
  if (name === "max") return { kind: name, bound: Number(first || sides) };
  if (name.startsWith("k")) return { kind: "keep", count: Number(first || 1), highest: name !== "kl" };
  if (name.startsWith("d")) return { kind: "drop", count: Number(first || 1), highest: name === "dh" };
  const kind = name.startsWith("x") ? "explode" : "reroll";
  // A number alone is the face, as in `x10`. Before a sign it is a cap, as in `x2>=9`.
  const target = Number(second || first || (kind === "explode" ? sides : 1));
  const most = sign && first ? Number(first) : Infinity;
  return { kind, when: comparison(sign, target), recursive: name === "x" || name === "rr", most };
}

/** `text` is lower case, and all of it matches `MODIFIER_PATTERN`. */
export function readModifiers(text: string, sides: number): DiceModifier[] {
  const pieces = text.match(new RegExp(MODIFIER_PATTERN, "g")) ?? [];
  return pieces.map((piece) => ({ ...ruleOf(piece, sides), text: piece }));
}

export const addsDice = ({ modifiers = [] }: DicePool): boolean => modifiers.some((each) => "when" in each);

/** Whether every face calls for another die. */
export function isEndless({ sides, modifiers = [] }: DicePool): boolean {
  const always = ({ when }: Repeat): boolean => Array.from({ length: sides }, (_, at) => at + 1).every(when);
  return modifiers.some((each) => "when" in each && each.recursive && each.most === Infinity && always(each));
}

const dieOf = (face: number): RolledDie => ({ face, value: face });
const counting = (dice: readonly RolledDie[]): RolledDie[] => dice.filter(({ out }) => !out);

/** Adds dice from `faces`, a round at a time. Gives how many more faces the next round needs. */
function repeat(rule: Repeat, dice: RolledDie[], faces: readonly number[], room: number): number {
  const limit = Math.min(room, dice.length + rule.most);
  let round = counting(dice);
  do {
    const causes = round.filter(({ face }) => rule.when(face)).slice(0, limit - dice.length);
    const missing = dice.length + causes.length - faces.length;
    if (missing > 0) return missing;
    for (const cause of causes) {
      if (rule.kind === "reroll") cause.out = "rerolled";
      else cause.exploded = true;
    }
    round = faces.slice(dice.length, dice.length + causes.length).map(dieOf);
    dice.push(...round);
  } while (rule.recursive && round.length > 0);
  return 0;
}

function adjust(rule: Exclude<Rule, Repeat>, dice: readonly RolledDie[]): void {
  if ("bound" in rule) {
    for (const die of dice) die.value = (rule.kind === "min" ? Math.max : Math.min)(die.value, rule.bound);
    return;
  }
  if (rule.count > dice.length) return;
  const ranked = dice.toSorted((a, b) => (rule.highest ? b.face - a.face : a.face - b.face));
  for (const die of rule.kind === "keep" ? ranked.slice(rule.count) : ranked.slice(0, rule.count))
    die.out = "discarded";
}

/** What became of `faces`, in the order thrown. While `missing` is above 0, that many more must be thrown. */
export function readThrow(pool: DicePool, faces: readonly number[]): { dice: RolledDie[]; missing: number } {
  const dice = faces.slice(0, pool.count).map(dieOf);
  let missing = pool.count - dice.length;
  for (const rule of pool.modifiers ?? []) {
    if (missing > 0) break;
    if ("when" in rule) missing = repeat(rule, dice, faces, pool.count + (pool.spare ?? 0));
    else adjust(rule, counting(dice));
  }
  return { dice, missing };
}

const totalOf = (dice: readonly RolledDie[]): number => sum(counting(dice).map(({ value }) => value));

export const poolTotal = (pool: DicePool, faces: readonly number[]): number => totalOf(readThrow(pool, faces).dice);

/** A total from a function that gives one face. A plain pool allocates nothing: a forecast makes a million rolls. */
export function rollPool(pool: DicePool, die: (sides: number) => number): number {
  if (!pool.modifiers) {
    let total = 0;
    for (let at = 0; at < pool.count; at++) total += die(pool.sides);
    return total;
  }
  for (const faces: number[] = []; ;) {
    const { dice, missing } = readThrow(pool, faces);
    if (missing === 0) return totalOf(dice);
    for (let at = 0; at < missing; at++) faces.push(die(pool.sides));
  }
}
