// What the three readers build. A value is read right, or it is marked as a guess, or its line is listed as a problem
// and kept for the notes.
import type { Value } from "../fields/description.ts";
import { isOneOf, POOLS } from "../rules/index.ts";
import { FLAG, labelOf, statPath, wholeNumber, type Field } from "./fields/field.ts";
import { DRAFT_TYPES, FIELDS, type ActorType, type DraftType, type ItemType } from "./fields/index.ts";
import { phrasesIn, type Phrases } from "./phrases.ts";
import { excerpt, readNumber, readValue, type Cause, type ReadOptions } from "./values.ts";
import { glossary } from "./words.ts";

export const IMPORT_LIMITS = { megabytes: 2, bytes: 2 * 1024 * 1024, rows: 2000 } as const;

/**
 * Why a value may be wrong. The preview has a sentence for each.
 * - missing: the text gives none, and a default stands in.
 * - name: the name suggests it, as a bow is ranged.
 * - details: the other details suggest it, as what heals is a consumable.
 * - unlabelled: it had no label, or one that could mean something else.
 * - average: it is worked out from dice.
 * - start: the text does not say that a new sheet starts here.
 */
export type Guess = "missing" | "name" | "details" | "unlabelled" | "average" | "explodes" | "start";

/** What the user has put right in the preview. */
export interface Corrections {
  /** By a draft's key, then by path, "type" or "name": the text that they entered. */
  values: ReadonlyMap<string, ReadonlyMap<string, string>>;
  /** By line: whether a new sheet starts there. */
  starts: ReadonlyMap<number, boolean>;
}

export interface Draft {
  /** Stays the same when the text is read again, so that a correction finds it. */
  key: string;
  type: DraftType;
  name: string;
  /** The line or row where it starts; JSON has none. */
  row: number | null;
  /** By path under `system`. */
  values: Map<string, Value>;
  /** The line or row that gave each value, by its path. Also under "type" and "name", where those have their own. */
  rows: Map<string, number>;
  /** By path, or under "type", "name" or "start". */
  guesses: Map<string, Guess>;
  /** The guesses that the user has corrected or accepted. */
  corrected: Set<string>;
  /** The paths of stats that stay overrides even at their automatic value. */
  fixed: Set<string>;
  /** Plain text, a paragraph each. */
  notes: string[];
  /** The lines or rows that went into the notes, whole or in part. */
  noteRows: Set<number>;
  /** Its items, skills and effects. */
  items: Draft[];
}

export interface Problem extends Cause {
  row: number | null;
  /** Whose it is, if that is known. */
  name: string;
  /** What was not understood went into the notes. */
  kept: boolean;
  /** It is in what the user entered in the preview, and not in the text. */
  inCorrection?: boolean;
}

export interface ImportOptions extends ReadOptions {
  /** For entries that do not say what they are. */
  type?: ActorType | ItemType | undefined;
  corrections?: Corrections | undefined;
  paragraphsOf: (html: string) => string[];
}

export interface Reader extends ImportOptions {
  problems: Problem[];
  /** Actors and items so far. */
  entries: number;
  /** How many of each name so far. */
  names: Map<string, number>;
  /** The lines that only say what follows: a section's title, or a table's header. */
  headings: Set<number>;
  /** The text of each line or row, by its number less one. JSON has none. */
  source: string[];
}

/** Ends a reading, with nothing imported. */
export class Unreadable extends Error {
  readonly problem: Problem;

  constructor(key: string, data: Cause["data"] = {}, row: number | null = null) {
    super(key);
    this.problem = { key, data, row, name: "", kept: false };
  }
}

export function checkRows(count: number): void {
  if (count > IMPORT_LIMITS.rows) throw new Unreadable("AH.Transfer.problem.tooManyRows", IMPORT_LIMITS);
}

export function blankDraft(type: DraftType, name: string, row: number | null = null): Draft {
  const [values, rows, guesses] = [new Map(), new Map(), new Map()];
  return {
    key: "",
    type,
    name,
    row,
    values,
    rows,
    guesses,
    corrected: new Set(),
    fixed: new Set(),
    notes: [],
    noteRows: new Set(),
    items: [],
  };
}

/** The user may have corrected its type, so a reader goes on by the draft's own. */
export function newDraft(reader: Reader, type: DraftType, name: string, row: number | null): Draft {
  checkRows(++reader.entries);
  const count = (reader.names.get(name) ?? 0) + 1;
  reader.names.set(name, count);
  const key = `${count} ${name}`;
  const corrected = reader.corrections?.values.get(key)?.get("type");
  return { ...blankDraft(isOneOf(DRAFT_TYPES, corrected) ? corrected : type, name, row), key };
}

/** To Foundry `1d6x2` explodes on a 2, but its writer may have meant twice 1d6. */
const MAYBE_TIMES = /d\d+x\d+(?![\d<>=])/i;

/** With a `guess` if the text does not plainly say so. */
export function setValue(draft: Draft, path: string, value: Value, row: number | null, guess?: Guess): void {
  draft.values.set(path, value);
  if (row !== null) draft.rows.set(path, row);
  if (guess) draft.guesses.set(path, guess);
  else draft.guesses.delete(path);
}

export function addNote(draft: Draft, text: string, row: number | null): void {
  draft.notes.push(text);
  if (row !== null) draft.noteRows.add(row);
}

/** A label and a value, as they were typed. */
export interface Cell {
  label: string;
  text: string;
  row: number | null;
}

/** Keeps a cell in the notes and, given a cause, reports it. */
export function keep(reader: Reader, draft: Draft, { label, text, row }: Cell, cause?: Cause): void {
  addNote(draft, label ? `${label}: ${text}` : text, row);
  if (!cause) return;
  const data = { field: excerpt(label), name: excerpt(label), value: excerpt(text), ...cause.data };
  reader.problems.push({ key: cause.key, data, row, name: draft.name, kept: true });
}

export function isBlank(text: string): boolean {
  return /^(?:[-–—]*|n\/a)$/i.test(text);
}

export const FIXED = { label: "AH.Transfer.word.fixed" };
export const WITHOUT_EFFECTS = { label: "AH.Transfer.word.withoutEffects" };
const findMark = glossary([FIXED, WITHOUT_EFFECTS]);

/** What a copy puts in brackets after a number: `fixed`, `without effects 3`, or `without effects 3 fixed`. */
function readMark(text: string): { isFixed: boolean; own?: string } | undefined {
  if (findMark(text) === FIXED) return { isFixed: true };
  const [, before = "", own = "", after = ""] = /^(\D{1,40}?) (-?\d[\d.,]{0,40})(?: (\p{L}+))?\)?$/u.exec(text) ?? [];
  const isFixed = findMark(after) === FIXED;
  return findMark(before) === WITHOUT_EFFECTS && (isFixed || !after) ? { isFixed, own } : undefined;
}

/** Whether the brackets after a number hold one of a copy's marks, which belongs to the number. */
export function isCopyMark(text: string): boolean {
  return readMark(text) !== undefined;
}

/** Takes the mark off a stat or an attribute, and the `12/` off a pool. Gives the number to store. */
function readStatMarks(draft: Draft, field: Field, typed: string): { text: string; current?: string } {
  const [, bare = typed, brackets = ""] = /^([^(]*)\(([^(]*)\)$/.exec(typed) ?? [];
  const mark = readMark(brackets);
  if (mark?.isFixed) draft.fixed.add(field.path);
  const text = mark ? bare.trim() : typed;
  const [current = "", max, ...more] = text.split(/\/| de | of /);
  const isPool = POOLS.some((pool) => statPath(pool) === field.path);
  return isPool && max !== undefined && more.length === 0
    ? { text: mark?.own ?? max.trim(), current: current.trim() }
    : { text: mark?.own ?? text };
}

export function assign(reader: Reader, draft: Draft, field: Field, cell: Cell, guess?: Guess): void {
  if (field.kind === "text" ? cell.text === "" : isBlank(cell.text)) return;
  const { text, current } = /^(?:stats|attributes)\./.test(field.path)
    ? readStatMarks(draft, field, cell.text)
    : { text: cell.text, current: undefined };
  const reading = readValue(field, text, reader);
  if (!("value" in reading)) {
    if (!assignInWords(reader, draft, field, cell, guess)) keep(reader, draft, cell, reading);
    return;
  }
  const earlier = draft.values.get(field.path);
  if (Array.isArray(earlier) && Array.isArray(reading.value))
    draft.values.set(field.path, [...new Set([...earlier, ...reading.value])]);
  else if (earlier !== undefined && earlier !== reading.value)
    return keep(reader, draft, cell, { key: "AH.Transfer.problem.repeated" });
  const doubt = field.kind === "formula" && MAYBE_TIMES.test(String(reading.value)) ? "explodes" : undefined;
  if (earlier === undefined) setValue(draft, field.path, reading.value, cell.row, guess ?? doubt);
  // A value has one line, so another that repeats it goes into the notes.
  else if (cell.row !== (draft.rows.get(field.path) ?? null)) keep(reader, draft, cell);
  if (current === undefined) return;
  // It may pass the maximum, which an effect can raise.
  const left = readNumber(wholeNumber(), current);
  if ("value" in left) setValue(draft, `${field.path.split(".")[1]}.value`, left.value, cell.row, guess);
  else keep(reader, draft, cell, left);
}

export function assignPhrases(
  reader: Reader,
  draft: Draft,
  found: Phrases["found"],
  row: number | null,
  guess?: Guess,
): void {
  for (const { field, text } of found)
    assign(reader, draft, field, { label: labelOf(field, reader), text, row }, guess);
}

/** A cell may hold its neighbours' values too: `Área: cone de 6 m`, `Dano: 2d6 de fogo`. Gives false if it does not. */
function assignInWords(reader: Reader, draft: Draft, field: Field, cell: Cell, guess?: Guess): boolean {
  const { found, rest } = phrasesIn(draft.type, cell.text);
  const isWhole = rest
    ? field.path.endsWith("damage.formula") && "value" in readValue(field, rest, reader)
    : /^(?:area|uses|targets|range)/.test(field.path);
  if (found.length === 0 || !isWhole) return false;
  assignPhrases(reader, draft, found, cell.row, guess);
  assign(reader, draft, field, { ...cell, text: rest }, guess);
  return true;
}

/** A word on its own, such as `ranged` or `support`, goes to the first open field that has it as an option. */
export function assignOption(draft: Draft, word: string, row: number | null): boolean {
  for (const field of FIELDS[draft.type]) {
    if (field.kind !== "choice" || field.options === FLAG.options || draft.values.has(field.path)) continue;
    const option = field.find(word);
    // `Descanso` or `guard` alone says nothing of uses or reactions, and `raio` or `luz` may be no element.
    if (!option?.value || isOneOf(["uses.per", "reaction", "until"], field.path)) continue;
    setValue(draft, field.path, option.value, row, field.path.endsWith("element") ? "unlabelled" : undefined);
    return true;
  }
  return false;
}

/** For an item that does not say what it is. */
export function guessItemType(has: (path: string) => boolean): ItemType {
  if (has("protection")) return "armor";
  if (has("damage.formula") || has("damage.flat")) return "weapon";
  return has("healing") || has("restoring") || has("cures") ? "consumable" : "gear";
}
