import type { MigrationArgs } from "../compat.ts";
import {
  copyEncounter,
  createEncounter,
  isActive,
  isRunning,
  readEncounter,
  type Encounter,
} from "../rules/encounter/index.ts";
import { profile } from "../settings.ts";
import { convertEncounter } from "./format-1/encounter.ts";
import type { AnyMutableObject } from "fvtt-types/utils";
import * as field from "./fields.ts";

interface CombatSource {
  format: number;
  /** The encounter, as JSON text: Foundry merges objects key by key, and this must be replaced whole. */
  state: string;
  /** The last operations that have landed here, so that one which is resumed or asked for again does not land twice. */
  steps: string[];
}

export class CombatModel extends foundry.abstract.TypeDataModel<field.Schema<CombatSource>, Combat.Implementation> {
  static override defineSchema(): field.Schema<CombatSource> {
    return { format: field.format(), state: field.text(), steps: field.list(field.text()) };
  }

  static override migrateData(...args: MigrationArgs): AnyMutableObject {
    const [source] = args;
    const { format, state } = source;
    if (format === 1 && typeof state === "string" && state) source["state"] = convertEncounter(state);
    return super.migrateData(...args);
  }
}

/** Null for a type of combat that a module added. */
function modelOf(combat: Combat): CombatModel | null {
  const system: unknown = combat.system;
  return system instanceof CombatModel ? system : null;
}

/** Blank until the first write. */
export function storedState(combat: Combat): string {
  return modelOf(combat)?.state ?? "";
}

export function operationsOn(combat: Combat): string[] {
  return modelOf(combat)?.steps ?? [];
}

export function isOurCombat(combat: unknown): combat is Combat.Stored {
  return combat instanceof Combat && combat.type === "base";
}

/** A combat follows the ruleset until it starts, and then keeps its kind. */
function inForce(state: Encounter): Encounter {
  if (!isRunning(state)) state.kind = profile().combat;
  return state;
}

const parsed = new WeakMap<Combat, { text: string; state: Encounter }>();

/** Shared between its readers, who must not change it. */
export function encounterOf(combat: Combat): Encounter {
  const text = storedState(combat);
  let known = parsed.get(combat);
  if (known?.text !== text) {
    known = { text, state: text ? readEncounter(text) : createEncounter(profile().combat) };
    parsed.set(combat, known);
  }
  return inForce(known.state);
}

/** A copy to change. */
export function copyOfEncounter(combat: Combat): Encounter {
  return copyEncounter(encounterOf(combat));
}

export function runningCombats(): Combat.Stored[] {
  const running = game.combats.filter((combat) => isRunning(encounterOf(combat)));
  return running.sort((a, b) => Number(b.active) - Number(a.active));
}

/** Core reads round 0 as not started, so the surprise round shows there as round 1. */
export function markerOf(combat: Combat, state: Encounter): { round: number; turn: number | null } {
  if (!isRunning(state)) return { round: combat.round, turn: combat.turn };
  const active = combat.turns.filter(({ id }) => isActive(state, id ?? ""));
  // Of a group, the last in sight: the players see its marker, and a module that adds one to `turn` goes on to the next.
  const marked = active.findLast(({ hidden, token }) => !hidden && !token?.hidden) ?? active.at(-1);
  return { round: Math.max(state.round, 1), turn: marked ? combat.turns.indexOf(marked) : null };
}
