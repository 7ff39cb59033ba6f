// The card of a special situation: a turn's poison and air, a rest, a flight, a lesson, a gift. It has a row for each
// actor.
import type { MessageData } from "../../foundry/i18n.ts";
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
  /** Who may reverse the row. */
  undoBy: "owner" | "gm" | null;
  undone: boolean;
  /** What the row's buttons offer to do next. */
  offer: "startChase" | "showChase" | "rejoin" | "suffocate" | null;
}

export interface SituationData {
  title: Note;
  rows: SituationRow[];
  /** For the ticks of a group: the ids of its members' turns, none of which may tick again. */
  turns?: string[];
}

export function wantedByRows(rows: readonly SituationRow[]): Wanted[] {
  return rows.flatMap(({ actor, changes, undone }) =>
    undone ? [] : Object.entries(changes).map(([purpose, change]) => ({ purpose, actor, change })),
  );
}

declare module "./model.ts" {
  interface CardTypes {
    situation: SituationData;
  }
}
