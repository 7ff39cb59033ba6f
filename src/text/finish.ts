// What follows every reader. After this a draft holds all that will be created, so the preview can be drawn from it.
import { isOneOf, parseFormula, PROFILES, uses, type Ruleset } from "../rules/index.ts";
import { addNote, assign, blankDraft, setValue, type Problem, type Draft, type Reader } from "./draft.ts";
import { essentialPaths } from "./essentials.ts";
import { labelOf } from "./fields/field.ts";
import { fieldAt, ITEM_TYPES } from "./fields/index.ts";
import { tidy } from "./literal.ts";
import { dropAutomatic } from "./plain-document.ts";
import { fillRange } from "./reach.ts";

/** The compendia pair 1d6 with a flat 1, and 1d8 with 2: the dice's average, rounded down, less this. */
const DICE_OVER_FLAT = 2;

/** What the text itself says stands: a correction replaces only a guess, or fills a gap. */
function correct(reader: Reader, draft: Draft): void {
  for (const [path, typed] of reader.corrections?.values.get(draft.key) ?? []) {
    const [text, field] = [tidy(typed), fieldAt(draft.type, path)];
    // `newDraft` has applied a corrected type already.
    const isOpen = path === "type" || draft.guesses.has(path) || (field !== undefined && !draft.values.has(path));
    if (!isOpen) continue;
    draft.corrected.add(path);
    if (path === "name") draft.name = text;
    if (!field) {
      draft.guesses.delete(path);
      continue;
    }
    // Read apart from the draft, since what is refused must not go into its notes.
    const [trial, refusals]: [Draft, Problem[]] = [blankDraft(draft.type, draft.name), []];
    assign({ ...reader, problems: refusals }, trial, field, { label: labelOf(field, reader), text, row: null });
    for (const [each, value] of trial.values) setValue(draft, each, value, null);
    for (const each of trial.fixed) draft.fixed.add(each);
    reader.problems.push(...refusals.map((refusal) => ({ ...refusal, kept: false, inCorrection: true })));
  }
  if (draft.row !== null && reader.corrections?.starts.get(draft.row)) draft.guesses.delete("start");
}

/** In d6 combat only the flat damage counts. A plain number under Damage is that; dice only suggest it. */
function addFlatDamage(reader: Reader, draft: Draft): void {
  for (const [path, formula] of draft.values) {
    const flat = path.replace(/damage\.formula$/, "damage.flat");
    if (flat === path || !formula || draft.values.has(flat)) continue;
    const { pools, total } = parseFormula(String(formula), reader.valueOf);
    const average = total(pools.map(({ count, sides }) => Array.from({ length: count }, () => (sides + 1) / 2)));
    const row = draft.rows.get(path) ?? null;
    if (/^\d+$/.test(String(formula))) setValue(draft, flat, average, row, draft.guesses.get(path));
    else setValue(draft, flat, Math.max(1, average - DICE_OVER_FLAT), row, "average");
  }
}

/** Only an item has a description, so the holder of anything else keeps its words. */
function takeNotes(holder: Draft, part: Draft): void {
  if (isOneOf(ITEM_TYPES, part.type)) return;
  const notes = part.notes.filter(Boolean).map((note) => `${part.name}: ${note}`);
  if (part.type === "note") addNote(holder, notes.shift() ?? part.name, part.row);
  holder.notes.push(...notes);
  for (const row of part.noteRows) holder.noteRows.add(row);
  [part.notes, part.noteRows] = [[], new Set()];
}

export function finish(reader: Reader, draft: Draft, ruleset: Ruleset): void {
  for (const item of draft.items) {
    finish(reader, item, ruleset);
    takeNotes(draft, item);
  }
  correct(reader, draft);
  fillRange(draft);
  if (uses(PROFILES[reader.ruleset], "flatDamage")) addFlatDamage(reader, draft);
  for (const path of essentialPaths(draft, ruleset)) if (!draft.values.has(path)) draft.guesses.set(path, "missing");
  dropAutomatic(draft, ruleset);
}
