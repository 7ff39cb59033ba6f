import { breathe } from "../../commands/situations/conditions.ts";
import { rejoin } from "../../commands/situations/flee.ts";
import { undo } from "../../commands/undo.ts";
import type { Note, SituationRow } from "../../data/card/situation.ts";
import { mayRead, ownsParticipant, seesNumbers, seesParticipant } from "../../data/card/visibility.ts";
import { isBlockedFor } from "../../data/card/wanted.ts";
import { localize } from "../../foundry/i18n.ts";
import { openDamageDialog } from "../dialogs/gm-dialogs.ts";
import { run } from "../run.ts";
import { openChaseDialog } from "../situations/chase-dialog.ts";
import { showChase } from "../situations/chase-window.ts";
import { blockedLines, retry } from "./blocked.ts";
import { testLines } from "./test.ts";
import type { CardButton, CardView } from "./view.ts";

export function notesSeen(notes: readonly Note[], open: boolean): { text: string; tone: Note["tone"] }[] {
  return notes.flatMap(({ key, data, tone, veiled }) => {
    if (open || veiled === undefined) return { text: localize(key, data), tone };
    return veiled ? { text: localize(veiled), tone: undefined } : [];
  });
}

function buttonsOf(row: SituationRow, viewer: User): string[] {
  const { offer, undoBy } = row;
  if (row.undone) return [];
  const owner = ownsParticipant(viewer, row);
  return [
    viewer.isGM && offer === "startChase" && "startChase",
    viewer.isGM && offer === "rejoin" && "rejoin",
    viewer.isGM && offer === "suffocate" && "damage",
    owner && offer === "suffocate" && "breathe",
    (undoBy === "owner" ? owner : undoBy && viewer.isGM) && "undo",
  ].filter((button) => typeof button === "string");
}

function onRow(act: (target: string, message: string) => Promise<unknown>): CardButton {
  return async (message, button) => act(button.dataset["value"] ?? "", message);
}

export const situationView: CardView<"situation"> = {
  context(card, viewer) {
    if (!mayRead(card, viewer)) return null;
    const { title, rows, notes = [], undoneAsOne = false } = card.data;
    const stands = rows.some(({ undone }) => !undone);
    return {
      title: localize(title.key, title.data),
      notes: stands ? notesSeen(notes, true) : [],
      canUndoAll: undoneAsOne && stands && viewer.isGM,
      showsChase: rows.some(({ offer }) => offer === "showChase" || offer === "rejoin"),
      blocked: blockedLines(card, viewer),
      rows: rows
        .filter((row) => seesParticipant(viewer, row))
        .map((row) => ({
          uuid: row.uuid,
          name: row.name,
          state: isBlockedFor(card, row.actor) ? "blocked" : row.undone && "undone",
          test: row.test && testLines(row.test, row, viewer),
          notes: notesSeen(row.notes, seesNumbers(viewer, row)),
          buttons: undoneAsOne ? [] : buttonsOf(row, viewer),
        })),
    };
  },
  buttons: {
    undo: onRow(async (target, message) => run(undo, { message, target })),
    undoAll: async (message) => run(undo, { message }),
    retry,
    rejoin: onRow(async (actor) => run(rejoin, { actor })),
    breathe: onRow(async (actor) => run(breathe, { actor })),
    damage: onRow(async (actor) => openDamageDialog([actor])),
    startChase: onRow(async (actor) => openChaseDialog(actor)),
    showChase: async () => showChase(),
  },
};
