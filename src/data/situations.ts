// Where the special situations are stored. The chase and the X awarded out of combat are world settings, which only a
// GM can write. Foundry hands out its own copy of a setting, so each reader gets another, to change as it likes.
import { SYSTEM_ID } from "../foundry/system.ts";
import type { Counts } from "../rules/history/index.ts";
import {
  airAfter,
  conditionOf,
  poisonAmong,
  type Chase,
  type Condition,
  type Poison,
  type Runner,
} from "../rules/index.ts";
import { profile } from "../settings.ts";
import type { Participant } from "./card/participant.ts";
import { countsOn } from "./effects.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "acao-heroica.chase": { current: StoredChase | null };
    /** Not an object, since Foundry reads the dots in a key as a path. */
    "acao-heroica.awards": [actor: string, x: number][];
  }
}

export interface ChaseRunner extends Runner, Participant {
  img: string;
  /** Metres that the GM adds to each of their turns. */
  modifier?: number;
  /** The die that they have rolled for the turn to come. */
  rolled?: number | null;
}

export interface StoredChase extends Chase<ChaseRunner> {
  id: string;
  /** Where the quarries began. A chase of format 1 does not say. */
  headStart?: number;
}

export function currentChase(): StoredChase | null {
  return structuredClone(game.settings.get(SYSTEM_ID, "chase").current);
}

/** C7: X by actor UUID, until a turn passes or a combat takes it over. */
export function awards(): Record<string, number> {
  return Object.fromEntries(game.settings.get(SYSTEM_ID, "awards"));
}

export function toughnessOf({ system }: Actor.Known): number {
  return system.attributes[profile().toughnessAttribute].total;
}

/** Each count lives on whichever effect gives its status, and so ends with it. */
function countsOfEach(actor: Actor, tick: Condition["eachTurn"]): Counts[] {
  const ticks = (status: string): boolean => conditionOf(status)?.eachTurn === tick;
  return actor.appliedEffects.filter(({ statuses }) => [...statuses].some(ticks)).map(countsOn);
}

export function poisonOf(actor: Actor.Known): Poison | null {
  return poisonAmong(countsOfEach(actor, "poison"), actor.system.hp.max);
}

/** The turns begun without air, or null for one who can breathe. */
export function airlessAmong(effects: readonly Counts[]): number | null {
  return effects.length === 0 ? null : Math.max(...effects.map(({ airless }) => airless ?? 0));
}

export function airOf(actor: Actor.Known): { turns: number; left: number; out: boolean } | null {
  const turns = airlessAmong(countsOfEach(actor, "air"));
  return turns === null ? null : { turns, ...airAfter({ resistance: toughnessOf(actor), turns }) };
}

export function registerSituationSettings(): void {
  const stored = { scope: "world", config: false } as const;
  game.settings.register(SYSTEM_ID, "chase", { ...stored, type: Object, default: { current: null } });
  game.settings.register(SYSTEM_ID, "awards", { ...stored, type: Array, default: [] });
}
