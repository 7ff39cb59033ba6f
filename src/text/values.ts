// One field's value, to and from text.
import type { NumberKind, Value } from "../fields/description.ts";
import { FormulaError, LIMITS, parseFormula, parseNumber, readingsOf, unambiguous } from "../rules/index.ts";
import { ANY, canBeCleared, labelOf, NONE, type ChoiceKind, type Dialect, type Field } from "./fields/field.ts";
import { glossary } from "./words.ts";

/** A language key and its placeholders. */
export interface Cause {
  key: string;
  data?: Record<string, string | number>;
}

export type Reading = { value: Value } | Cause;

export const UNIT = String.raw`(?:m|metros?|meters?|metres?|g|po|gp|moedas?|coins?|sp|karma|xp)\.?`;
/** A quantity beside a name. `10 m de corda` has none. */
export const COUNTED = /^\(?(?:[x×] ?)?(\d{1,5})(?: ?[x×])?\)? (?!(?:m|metros?|kg|g|l) )| [x×] ?(\d{1,5})$/i;
const WITH_UNIT = new RegExp(String.raw`^(?:R?\$ ?)?(.*?[\d.,]) ?(?:${UNIT})?$`, "i");
const LONGEST_NUMBER = 40;
const findNone = glossary([NONE]);
const findBlank = glossary([ANY, NONE]);
/** A list may repeat its preposition: `a fogo e a veneno`. */
const BETWEEN_CHOICES = /(?:[,;+/] ?| e | and )(?:(?:a|à|ao|to) )?/;

export function excerpt(text: string): string {
  return text.length > 60 ? `${text.slice(0, 59)}…` : text;
}

export function readNumber({ min, max, whole }: NumberKind, text: string): Reading {
  const digits = text.length > LONGEST_NUMBER ? "" : (WITH_UNIT.exec(text)?.[1] ?? "");
  const value = parseNumber(digits);
  if (value === null) return { key: `AH.Transfer.problem.${readingsOf(digits) ? "ambiguous" : "notNumber"}` };
  if (whole && !Number.isInteger(value)) return { key: "AH.Refusal.notWhole" };
  if (value < min) return { key: "AH.Refusal.tooSmall", data: { limit: min } };
  return value > max ? { key: "AH.Refusal.tooLarge", data: { limit: max } } : { value };
}

export function readFormula(text: string, valueOf: (name: string) => number | undefined): Reading {
  if (findNone(text)) return { value: "" };
  try {
    parseFormula(text, valueOf);
    return { value: text };
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    const { dice, sides, formulaLength } = LIMITS;
    const data = { formula: text.slice(0, formulaLength), piece: error.piece, dice, sides, formulaLength };
    return { key: `AH.Refusal.formula.${error.fault}`, data };
  }
}

function readChoice({ kind, options, find }: ChoiceKind, text: string, dialect: Dialect): Reading {
  if (kind === "choices" && findNone(text)) return { value: [] };
  const words = kind === "choice" ? [text] : text.split(BETWEEN_CHOICES);
  const found = words.map((word) => find(word)?.value);
  const unknown = words.find((_, position) => found[position] === undefined);
  if (unknown !== undefined) {
    const known = options.map((option) => labelOf(option, dialect)).join(", ");
    return { key: "AH.Transfer.problem.notOption", data: { value: excerpt(unknown.trim() || text), options: known } };
  }
  return { value: kind === "choice" ? (found[0] ?? null) : [...new Set(found.map(String))] };
}

export interface ReadOptions extends Dialect {
  /** The value of a formula's `@name`, or undefined if no sheet has it. */
  valueOf: (name: string) => number | undefined;
}

export function readValue(field: Field, text: string, options: ReadOptions): Reading {
  if (canBeCleared(field) && findBlank(text)) return { value: null };
  if (field.kind === "number") return readNumber(field, text);
  if ("options" in field) return readChoice(field, text, options);
  return field.kind === "formula" ? readFormula(text, options.valueOf) : { value: text };
}

export function writeNumber(value: number, { language }: Dialect): string {
  const text = Number.isInteger(value)
    ? String(value)
    : value.toLocaleString(language, { useGrouping: false, maximumFractionDigits: 20 });
  return unambiguous(text);
}

export function writeValue(field: Field, value: Value, dialect: Dialect): string {
  if (typeof value === "number") return writeNumber(value, dialect);
  if (value === null && canBeCleared(field)) return labelOf(ANY, dialect);
  if (!("options" in field)) return String(value ?? "") || labelOf(NONE, dialect);
  // An element whose module is switched off has only its stored name.
  const chosen = [value]
    .flat()
    .map((each) => field.options.find((option) => option.value === each) ?? (each ? { label: String(each) } : NONE));
  return (chosen.length > 0 ? chosen : [NONE]).map((option) => labelOf(option, dialect)).join(", ");
}
