// The card of a special situation: a turn's poison and air, a rest, a flight, a lesson, a gift. It has a row for each
// actor.
import type { MessageData } from "../../foundry/i18n.ts";
import { ELEMENTS, isElement, statusKey, type Affinity } from "../../rules/index.ts";
import type { Change, Wanted } from "./change.ts";
import type { Participant } from "./participant.ts";
import type { RolledTest } from "./test.ts";

/** A sentence that each reader gets in their own language. */
export interface Note {
  key: string;
  data?: MessageData;
  tone?: "success" | "failure" | "draw";
  /** It gives numbers away. Those who may not see them read this key instead, or nothing if it is blank. */
  veiled?: string;
}

export interface SituationRow extends Participant {
  test: RolledTest | null;
  notes: Note[];
  /** What it does to them, unless it is undone. */
  changes: Record<string, Change>;
  /** What others give up for it. That stands and falls with the row. */
  takenFrom?: Wanted[];
  /** Who may reverse the row. */
  undoBy: "owner" | "gm" | null;
  undone: boolean;
  /** What the row's buttons offer to do next. */
  offer: "startChase" | "showChase" | "rejoin" | "suffocate" | null;
}

/** A combat's id, and the UUIDs of the monsters that were defeated in it. */
export interface Fight {
  id: string;
  foes: string[];
}

export interface SituationData {
  title: Note;
  rows: SituationRow[];
  /** Under the rows. */
  notes?: Note[];
  /** The GM has one Undo for all the rows, in place of one for each. */
  undoneAsOne?: boolean;
  /** The fight that it pays for (R2). */
  fight?: Fight;
  /** For the ticks of a group: the ids of its members' turns, none of which may tick again. */
  turns?: string[];
}

export function wantedByRows(rows: readonly SituationRow[]): Wanted[] {
  return rows.flatMap(({ actor, changes, takenFrom = [], undone }) =>
    undone ? [] : [...Object.entries(changes).map(([purpose, change]) => ({ purpose, actor, change })), ...takenFrom],
  );
}

declare module "./model.ts" {
  interface CardTypes {
    situation: SituationData;
  }
}

/** A4. It is no secret: those who watch see the fire bite, or slide off. */
export function affinityNote(affinity: Affinity, element = ""): Note {
  const label = isElement(element) ? ELEMENTS[element]?.label : statusKey(element);
  return { key: `AH.Ability.Felt.${affinity}`, data: { element: { key: label ?? "" } } };
}
