// What a forecast is given. It is plain data, since it crosses into a Worker.
import type { CombatKind } from "../combats.ts";
import type { Affinities } from "../elements.ts";
import type { Gift } from "../history/index.ts";
import type { Morale } from "../hit.ts";
import type { EachTurn } from "../lasting.ts";
import type { AttackKind, Attribute, Defense, Ruleset, Stat } from "../names.ts";
import type { Dose } from "../poison.ts";
import type { Reach } from "../reach.ts";
import type { ReactionKind } from "../reactions.ts";
import type { Outfit, Totals } from "../totals.ts";

/** A fight that lasts longer is undecided. */
export const ROUND_LIMIT = 100;

/** How many an area or an aura catches, unless the GM says otherwise. */
export const AREA_TARGETS = 2;

export interface Effect extends Gift {
  /** The same for two effects only if they do the same. */
  key: string;
  bonuses: [name: Attribute | Stat, amount: number][];
  affinities: Affinities;
  each: EachTurn | null;
  atHalf: boolean;
  /** For the poison that an attack carries. */
  dose: Dose | null;
}

/** Something that a fighter can do. Its formulas are blank where it has none. */
export interface Move {
  attack: { kind: AttackKind; against: Defense; stat: Stat } | null;
  damage: { formula: string; flat: number; raw: boolean; element: string; halfOnMiss: boolean } | null;
  healing: string;
  restoring: string;
  effects: Record<"hit" | "miss" | "user", Effect[]>;
  cures: string[];
  /** It is meant for foes. */
  harmful: boolean;
  reach: Reach;
  reaction: { kind: ReactionKind; amount: string; actions: number } | null;
  sp: number;
  actions: number;
  /** The places in its user's `stock` that it takes one from. */
  supplies: number[];
}

export interface Profile {
  /** These two leave out what `worn` and `held` add. */
  totals: Totals;
  affinities: Affinities;
  outfit: Outfit;
  /** The effects that its items give it, and its own, which can end. */
  worn: Effect[];
  held: Effect[];
  hp: number;
  sp: number;
  morale: Morale;
  penalty: number;
  /** C4: it defends without a dodge only if that is its standing answer. */
  dodges: boolean;
  moves: Move[];
  /** How many uses, arrows and potions are left. */
  stock: number[];
  /** Each `@name` in its formulas: a number, or the total that it stands for. */
  names: Record<string, number | Attribute | Stat>;
}

export interface Squad {
  profile: Profile;
  count: number;
}

export interface HouseRules {
  kind: CombatKind;
  ruleset: Ruleset;
  areaTargets: number;
  /** The world's settings for a test against poison. */
  anySixFails: boolean;
  difficulty: number;
}

export interface Setup extends HouseRules {
  party: Squad[];
  foes: Squad[];
}

/** Gives a face from 1 to `sides`. */
export type Die = (sides: number) => number;

/** Mulberry32: the same seed gives the same fights on every machine. */
export function seededDie(seed: number): Die {
  // In a typed array, since a variable that holds all 32 bits is allocated anew at each throw.
  const kept = Int32Array.of(seed);
  return (sides) => {
    const state = (kept[0] = ((kept[0] ?? 0) + 0x6d_2b_79_f5) | 0);
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * sides) + 1;
  };
}
