// The card of an attack, an ability, a consumable, or the GM's own damage or healing.
import type {
  Affinity,
  AnswerFaces,
  Attack,
  AttackKind,
  Defense,
  Dose,
  Guard,
  Morale,
  Reach,
  ReactionKind,
  Scale,
  Square,
} from "../../rules/index.ts";
import type { Delivery, EffectData } from "../effects.ts";
import type { UseCost } from "./change.ts";
import type { Audience } from "./model.ts";
import type { Participant } from "./participant.ts";
import type { Modifier } from "./test.ts";

/** The attacks that need no item (E10). */
export const INNATE_ATTACKS = ["unarmed", "basic"] as const;
export type InnateAttack = (typeof INNATE_ATTACKS)[number];

/** What is being used, with its formulas still unrolled. */
export interface Action {
  /** Blank where `label`, a language key, names it instead. */
  name: string;
  label: string;
  img: string;
  attack: { kind: AttackKind; against: Defense } | null;
  /** `formula` is rolled in 2d10 combat, and `flat` counts in d6 combat. */
  damage: { formula: string; flat: number; raw: boolean; element?: string; halfOnMiss?: boolean } | null;
  healing: string;
  restoring: string;
  effects: { id: string; data: EffectData; turns: number | null; on: Delivery }[];
  cures: string[];
  dose: Dose | null;
  sp: number;
  /** The id of the item that it uses up, or blank. */
  consumes: string;
  cost: UseCost | null;
  /** Absent where nothing is checked. */
  reach?: Reach;
  /** The UUID of the item that it comes from. */
  item?: string;
  /** The id of the ability that it takes a use of. */
  uses?: string;
  /** `item` is the id of the stack that it takes one from, or blank if there is none left. */
  ammunition?: { name: string; item: string };
  /** A8: how it answers a hit. `amount` is a formula, and blank for one that takes the blow. */
  reaction?: { kind: ReactionKind; amount: string };
  /** A8: it answers the very hit that felled its user, who is so not too late for it. */
  despiteFall?: true;
}

export interface Amount {
  formula: string;
  faces: number[];
  /** The positions in `faces` of the dice that do not count. */
  dropped?: number[];
  total: number;
  /** The value of each `@name` in the formula. */
  values?: [name: string, value: number][];
  /** A5: what effects added. */
  bonus?: number;
}

export interface Rolled {
  attack: Attack | null;
  damage: Amount | null;
  healing: Amount | null;
  restoring: Amount | null;
}

/** A8: what someone did about a hit. */
export interface Reaction {
  kind: ReactionKind;
  by: Participant;
  action: Action;
  /** As on the card. */
  combatant: string;
  /** Null for one that takes the blow. */
  amount: Amount | null;
  /** For one that does: the row as it was, with the one whom the blow was meant for. */
  spared: Target | null;
}

/** M2: one member's share of a group attack. It stands in for the card's own parts of the same names. */
export interface Blow extends Pick<ActionData, "combatant" | "rolled" | "ends"> {
  by: Participant;
  /** Each is absent where it is the card's. */
  action?: Action;
  modifiers?: Modifier[];
}

export interface Target extends Participant {
  guard: Guard;
  /** Only for a card with a dose, to tell which of two poisons is stronger. */
  maxHp?: number;
  /** A d6 answer has an audience of its own: a player may dodge blind on a public card. */
  answer: (AnswerFaces & Audience) | null;
  state: "waiting" | "applied" | "undone";
  scale: Scale;
  /** The GM's overrides: symbolic damage on a hit for 0 (C6), and a miss that counts as a hit (S8). */
  symbolic: number;
  ruledHit: boolean;
  /** It was out of reach when it was chosen, and was let through. */
  beyond?: true;
  /** A4: how it takes the damage's element, and which of the action's statuses it cannot be given. */
  affinity?: Affinity;
  immune?: string[];
  /** A module had the row deal `to`, where the rules deal `from`. It holds only while they still do. */
  houseRule?: { from: number; to: number };
  reaction?: Reaction;
  blow?: Blow;
}

export interface ActionData {
  action: Action;
  /** A lapsed or cancelled card keeps its cost; an undone one refunds it (E7). */
  stage: "declared" | "rolled" | "lapsed" | "cancelled" | "undone";
  /** It lapsed because its combat ended (E22). */
  fightEnded?: boolean;
  modifiers: Modifier[];
  /** The UUID of the combatant whose turn paid for it, or blank. */
  combatant: string;
  /** Null is the actor's own. */
  morale: Morale | null;
  rolled: Rolled | null;
  targets: Target[];
  /** Only for an area that found its own targets: where it was aimed, or null if it is round its user. */
  aim?: Square | null;
  /** For such an area that is declared: the actors inside it then. Any others there when it is rolled have walked in. */
  inside?: string[];
  /** A9: the statuses of its user that the attack ended. */
  ends?: string[];
  /** A8: marks the turn in which its hits can be answered. Blank outside a fight. */
  turn?: string;
}

/** The card as it reads for one target: in a group attack, each has an attacker and dice of its own. */
export function dataFor(data: ActionData, { blow }: Pick<Target, "blow">): ActionData {
  return blow ? { ...data, ...blow } : data;
}

export function isGroupAttack({ targets }: ActionData): boolean {
  return targets.some(({ blow }) => blow);
}

declare module "./model.ts" {
  interface CardTypes {
    action: ActionData;
  }
}
