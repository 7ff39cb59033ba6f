// Finds the labelled values in a line: `Força → 3`, `FOR 3 DES 4`, `Idade: 20 | Destreza - 4 | HP [12/15]`.
import { isCopyMark } from "../draft.ts";
import type { Field } from "../fields/field.ts";
import { restore } from "../literal.ts";
import { UNIT } from "../values.ts";
import type { Glossary } from "../words.ts";
import { findSmallWord } from "./vocabulary.ts";

export interface Pair {
  field: Field;
  label: string;
  text: string;
  /** It may be prose that only looks like a label and a value. */
  doubtful: boolean;
}

export interface Pairs {
  /** What stands before the first label. */
  lead: string;
  pairs: Pair[];
  /** What follows a value and has no label of ours. */
  strays: string[];
}

/** A longer line can only be prose. */
export const LONGEST_LINE = 2000;
const LONGEST_LEAD = 120;
const MOST_WORDS = 5;
const MOST_LABELS = 24;

/** Colons and arrows, which say that a value follows. */
const FIRM = String.raw`[-–—~]{0,3}[:=>»›≫►▶▸\u2190-\u21ff\u2794-\u27bf\u27f0-\u27ff\u2900-\u297f]{1,4}\ufe0f?`;
/** A label may close a bracket, carry its abbreviation or trail dots. */
const TAIL = String.raw`\.?[\]})】』」》]? ?(?:\(\p{L}{1,9}\) ?)?[._…]{0,40} ?`;
const WEAK = String.raw`[-–—~;|\p{So}]{1,3}(?: |$)|(?<=[\]}】』」》] ?)`;
const SIGN = new RegExp(`${TAIL}(?:(${FIRM})|${WEAK}) ?`, "uy");
/** Before a number any ornament will do. A dash is its minus sign, unless it touches the label. */
const BEFORE_NUMBER = new RegExp(
  String.raw`(?:-(?=\d)|${TAIL}[^\p{L}\d,$\ufdd0-\ufdef]{0,40}?)(?=(?:R?\$ ?)?[+−-]?\d)`,
  "uy",
);
const LABELLED = new RegExp(String.raw`^(\p{L}[\p{L}\p{M} /&]{0,40}?)(?:${TAIL}(?:${FIRM}|${WEAK}|$)) ?(.*)`, "u");
const NUMBER = String.raw`(?:R?\$ ?)?[+−-]?\d+(?:[.,]\d+)*`;
const LEADING_NUMBER = new RegExp(
  String.raw`^(${NUMBER}(?:(?: ?/ ?| de | of )${NUMBER})?(?: ?(?:${UNIT}|pontos?|points?|pts))?)(?![\p{L}\d]|[.,]\d| ?[-+*x×/=>→] ?\d| \d)(?:[\])】』」}]|\.$)?(.*)`,
  "iu",
);
/** Where a text gives way to a pair that is not ours. */
const NEXT_PAIR = new RegExp(
  String.raw` ?\|| ?(?:[,;·•/]| [-–—] ) ?(?=\p{L}[\p{L} ]{0,30}(?:${FIRM}| - | \d))|( )(?=\p{L}{1,30} ?${FIRM})`,
  "u",
);
const OTHER_PAIR = new RegExp(
  String.raw`^[^\p{L}\d(]{0,9}\p{L}[\p{L} ]{0,30}(?:${TAIL}${FIRM}|[^\p{L}\d]{1,9}\d[^\p{L}]*$)`,
  "u",
);
/** A text with a level or an age in it: `Goblin nv 2`, `Helena - 24 anos`. */
const SAYS_MORE = /\b(?:n[ií]vel|level|nv|lvl?)\.? ?\d|(?:,| [-–—]) \d/i;
const AROUND = /^[ ,;|/·•–—-]+|[ ,;|/·•–—-]{1,9}$/g;

/** Any label, ours or not, and what follows its sign. */
export function labelled(text: string): { label: string; rest: string } {
  const [, label = "", rest = ""] = LABELLED.exec(text) ?? [];
  return { label: label.trim(), rest };
}

export function isOtherPair(text: string): boolean {
  return OTHER_PAIR.test(text);
}

interface Label {
  field: Field;
  start: number;
  end: number;
  valueStart: number;
  /** It follows a word, dice or a number's bracket, whose phrase it may be part of. */
  loose: boolean;
}

function matchAt(pattern: RegExp, line: string, position: number): RegExpExecArray | null {
  pattern.lastIndex = position;
  return pattern.exec(line);
}

function labelsIn(line: string, find: Glossary<Field>): Label[] {
  const labels: Label[] = [];
  for (const { 0: phrase, index } of line.matchAll(/(?<![@\d\p{L}])\p{L}[\p{L}\p{M}]*(?:[ -]\p{L}[\p{L}\p{M}]*)*/gu)) {
    const previous = labels.at(-1);
    if (previous ? labels.length >= MOST_LABELS : index > LONGEST_LEAD) break;
    const end = index + phrase.length;
    const [sign, beforeNumber] = [matchAt(SIGN, line, end), matchAt(BEFORE_NUMBER, line, end)];
    if ((!sign && !beforeNumber) || index < (previous?.valueStart ?? 0)) continue;
    const words = phrase.split(" ");
    for (let first = Math.max(0, words.length - MOST_WORDS); first < words.length; first++) {
      const label = words.slice(first).join(" ");
      const field = find(label);
      if (!field) continue;
      const start = end - label.length;
      const isText = previous?.field.kind === "text";
      const inText = isText && !/[,;|·•(] ?$| [-–—/] $/.test(line.slice(Math.max(0, start - 3), start));
      const separator = field.kind === "number" ? (beforeNumber ?? sign) : (sign ?? beforeNumber);
      const isSigned = sign?.[1] !== undefined || (!inText && (sign !== null || field.kind !== "text"));
      if (separator && isSigned && findSmallWord(words[first - 1] ?? "") !== "link")
        labels.push({
          field,
          start,
          end,
          valueStart: end + separator[0].length,
          loose: first > 0 || /(?:d\d+ |\d \()$/i.test(line.slice(Math.max(0, start - 5), start)),
        });
      break;
    }
  }
  return labels;
}

/** A value, and whatever follows it before the next label. */
function cutValue(field: Field, typed: string): { text: string; stray: string; doubtful: boolean } {
  const [, number, rest = ""] = (field.kind === "number" && LEADING_NUMBER.exec(typed)) || [];
  if (number && !isCopyMark(rest)) {
    const stray = /[\p{L}\d]/u.test(rest) ? rest.replaceAll(AROUND, "") : "";
    const text = number.replace(/ ?(?:pontos?|points?|pts)$/i, "");
    // `Força 2 vezes maior` is prose, and `Força +2` adds to something.
    const isBonus = field.kind === "number" && !field.bonus && text.startsWith("+");
    return { text, stray, doubtful: isBonus || (stray !== "" && !isOtherPair(stray)) };
  }
  const next = NEXT_PAIR.exec(typed);
  const cut = typed.slice(0, next?.index);
  // A bracket left open held the pair that follows: `Rurik (anão, nível 3)`.
  const text = field.kind === "text" ? cut.replace(/ \([^()]*$/, "") : cut;
  const doubtful = next?.[1] !== undefined || (field.kind === "text" && SAYS_MORE.test(text));
  return { text, stray: typed.slice(text.length).replaceAll(AROUND, ""), doubtful };
}

export function pairsIn(line: string, find: Glossary<Field>): Pairs {
  const labels = line.length > LONGEST_LINE ? [] : labelsIn(line, find);
  const strays: string[] = [];
  const pairs = labels.map(({ field, start, end, valueStart, loose }, position): Pair => {
    const next = labels[position + 1];
    const typed = line
      .slice(valueStart, next?.start)
      .replace(next ? /[\p{S}\p{M} ,;|/·•–—[【『「({-]{1,9}$/u : /[ ,;|]{1,9}$/, "");
    const { text, stray, doubtful } = cutValue(field, typed);
    if (stray) strays.push(restore(stray));
    // In `Iniciativa-1` the dash could be either.
    const mayBeMinus = field.kind === "number" && field.bonus === true && line.slice(end, valueStart) === "-";
    return { field, label: line.slice(start, end), text: restore(text), doubtful: doubtful || loose || mayBeMinus };
  });
  const lead = line.slice(0, labels[0]?.start);
  return { lead: /[\p{L}\d]/u.test(lead) ? restore(lead.trim()) : "", pairs, strays };
}
