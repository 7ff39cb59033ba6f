// What is said of an item: `Alcance: 2`, `2d6 de dano`, `custa 3 SP`, `x2`, or a sentence with such words in it.
import {
  addNote,
  assign,
  assignOption,
  assignPhrases,
  setValue,
  type Draft,
  type Guess,
  type Reader,
} from "../draft.ts";
import { FLAG } from "../fields/field.ts";
import { fieldAt, findField, type DraftType } from "../fields/index.ts";
import { restore } from "../literal.ts";
import { phrasesIn } from "../phrases.ts";
import { excerpt, readValue } from "../values.ts";
import { labelled, pairsIn, type Pair } from "./pairs.ts";
import { findMeaning, findOtherLabel, findSmallWord, hintsIn } from "./vocabulary.ts";

type Meaning = NonNullable<ReturnType<typeof findMeaning>> | "restoring" | "other";

export interface Amount {
  text: string;
  /** Undefined if no word beside it says. */
  meaning: Meaning | undefined;
}

/** More than any item has fields: the rest is prose. */
const MOST_DETAILS = 48;
const MOST_TOKENS = 120;
const TERM = String.raw`(?:\d*d\d+|\d+(?:[.,]\d+)?|@[\p{L}\w]+)`;
const TOKEN = new RegExp(String.raw`([+−-]?${TERM}(?: ?[-+−*] ?${TERM})*)|[\p{L}×]+|[%/.]`, "giu");
export const UNKNOWN = { key: "AH.Transfer.problem.unknownLine" };
export const DICE = /d\d/i;

const PATHS: Partial<Record<Meaning, string>> = { damage: "damage.formula", sp: "cost", hp: "healing" };

/** What a number with no word beside it means. */
const MAIN_NUMBER: Partial<Record<DraftType, Meaning>> = {
  weapon: "damage",
  monster: "damage",
  armor: "protection",
  ability: "cost",
  skill: "bonus",
};

/** Splits at separators outside brackets; a decimal comma is none. */
export function splitList(text: string): string[] {
  const parts: string[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: mark, index } of text.matchAll(/[();|·•]|,(?!\d)|(?<!\d),|(?<=\)) (?:e|and) /g)) {
    if (mark === "(") depth++;
    else if (mark === ")") depth = Math.max(0, depth - 1);
    else if (depth === 0) {
      parts.push(text.slice(start, index));
      start = index + mark.length;
    }
  }
  return [...parts, text.slice(start)].map((part) => part.trim()).filter(Boolean);
}

/** Whether an item is as a copied sheet writes it, `Name (Label: value; …)`, so that nothing in it needs a guess. */
export function isCopied(type: DraftType, text: string): boolean {
  const [, details] = /^[^(:,;]+ \((.+)\)$/.exec(text) ?? [];
  const isLabelled = (piece: string): boolean =>
    findField[type](/^(\p{Lu}[^:]*): ./u.exec(piece)?.[1] ?? "") !== undefined;
  return details !== undefined && details.split("; ").every(isLabelled);
}

function meaningOf(before: Meaning | undefined, after: Meaning | undefined): Meaning | undefined {
  if (after === "sp" && before === "healing") return "restoring";
  // A cost in HP, or damage to SP, is nothing that an item holds.
  if ((after === "hp" && before === "cost") || (after === "sp" && before === "damage")) return "other";
  return before === "bonus" ? (after ?? before) : (before ?? after);
}

/** Each amount takes its meaning from the word before it or, failing that, the word after. */
export function amountsIn(piece: string): { amounts: Amount[]; others: string[] } {
  const amounts: Amount[] = [];
  if (!/\d/.test(piece)) return { amounts, others: [piece] };
  const tokens: { text: string; isAmount: boolean; meaning: Meaning | undefined }[] = [];
  for (const { 0: text, 1: amount } of piece.replace(/\.$/, "").matchAll(TOKEN)) {
    if (tokens.length >= MOST_TOKENS) break;
    const meaning = amount ? undefined : findMeaning(text.replace("×", "x"));
    if (amount || !findSmallWord(text)) tokens.push({ text, isAmount: amount !== undefined, meaning });
  }
  const used = new Set<number>();
  for (const [position, { text, isAmount }] of tokens.entries()) {
    if (!isAmount) continue;
    const before = used.has(position - 1) ? undefined : tokens[position - 1]?.meaning;
    const next = tokens[position + 1]?.meaning;
    // In `dano 2d6 custo 3` the word after is the next amount's.
    const isPool = next === "sp" || next === "hp";
    const isNexts = before ? before !== next && before !== "bonus" && !isPool : next === "quantity" && DICE.test(text);
    const after = isNexts ? undefined : next;
    if (before) used.add(position - 1);
    if (after) used.add(position + 1);
    amounts.push({ text, meaning: meaningOf(before, after) });
  }
  const others = tokens.filter(({ isAmount }, position) => !isAmount && !used.has(position));
  return { amounts, others: others.map(({ text }) => text) };
}

function unlabelled({ type, name, values }: Draft, text: string): [Meaning, Guess?] {
  if (!DICE.test(text)) return type === "skill" ? ["bonus"] : [MAIN_NUMBER[type] ?? "quantity", "unlabelled"];
  const hints = hintsIn(name);
  if (type === "weapon" || type === "monster" || values.has("damage.element")) return ["damage"];
  if (type === "consumable" && hints.includes("sp")) return ["restoring", "name"];
  if (hints.includes("healing")) return ["healing", "name"];
  return [type === "consumable" ? "healing" : "damage", "unlabelled"];
}

/** Gives false if the item has no place for it. A monster stands for its basic attack. */
function readAmount(reader: Reader, item: Draft, { text, meaning: said }: Amount, row: number, doubt?: Guess): boolean {
  const [meaning, guess = doubt] = said ? [said] : unlabelled(item, text);
  const prefix = item.type === "monster" ? "basicAttack." : "";
  const path = meaning === "sp" && item.type === "consumable" ? "restoring" : (PATHS[meaning] ?? meaning);
  const field = fieldAt(item.type, prefix + path);
  if (!field || (doubt && item.values.has(field.path))) return false;
  if (meaning === "damage" && /^\+\d{1,4}$/.test(text)) {
    // A bonus is all the damage that d6 combat has. Elsewhere it adds to dice, which the text may not give.
    const dice = item.values.get(field.path);
    const formula = `${String(dice ?? field.initial)}${text}`.replace(/^\+/, "");
    setValue(item, `${prefix}damage.flat`, Number(text), row, guess);
    setValue(item, field.path, formula, row, guess ?? (dice ? item.guesses.get(field.path) : "missing"));
  } else {
    const earlier = item.values.get(field.path);
    assign(reader, item, field, { label: item.name, text, row }, guess);
    // Of two amounts that differ, either may be the one meant.
    if (earlier !== undefined && String(earlier) !== text) item.guesses.set(field.path, "unlabelled");
  }
  return true;
}

function isExact(reader: Reader, item: Draft, { field, text }: Pair): boolean {
  // A weapon's `Dano: +3` is a bonus to its dice.
  const isBonus = item.type === "weapon" && field.kind === "formula" && /^\+\d+$/.test(text);
  return !isBonus && "value" in readValue(field, text, reader);
}

/** Gives false if the piece says more than was read from it. */
function readPiece(reader: Reader, item: Draft, piece: string, row: number): boolean {
  const text = restore(piece);
  const flag = findField[item.type](text);
  if (flag?.kind === "choice" && flag.options === FLAG.options) {
    setValue(item, flag.path, true, row);
    return true;
  }
  const { amounts, others } = amountsIn(text);
  const { lead, pairs, strays } = pairsIn(piece, findField[item.type]);
  // A label's value is read as it stands, or reported, unless the words around it make better sense of it.
  const isWords = amounts.length > 0 && (others.length === 0 || amounts.some(({ meaning }) => meaning));
  const asItStands = !isWords || (strays.length === 0 && pairs.every((pair) => isExact(reader, item, pair)));
  if (!lead && pairs.length > 0 && item.type !== "monster" && asItStands) {
    for (const pair of pairs) {
      const isDoubtful = pair.doubtful && !pair.text.startsWith("+");
      assign(reader, item, pair.field, { ...pair, row }, isDoubtful ? "unlabelled" : undefined);
    }
    for (const stray of strays) addNote(item, stray, row);
    return true;
  }
  // A formula that breaks off is reported whole.
  if (/^\d*d\d\S*[^\d.]$/i.test(text)) return readAmount(reader, item, { text, meaning: undefined }, row);
  const isRead = others.length === 0 || assignOption(item, others.join(" "), row);
  // Among other words, a number with no meaning beside it could be anything.
  const telling = amounts.filter((amount) => isRead || amount.meaning !== undefined || DICE.test(amount.text));
  const placed = telling.filter((amount) => readAmount(reader, item, amount, row, isRead ? undefined : "details"));
  // Dice or a bonus that the item has no place for would be lost in its description.
  if (amounts.some((amount) => /d\d|^[+−-]/i.test(amount.text) && !placed.includes(amount)))
    reader.problems.push({ ...UNKNOWN, data: { value: excerpt(text) }, row, name: item.name, kept: true });
  return isRead && placed.length === amounts.length;
}

/** As `readPiece`, once the phrases are out of it. */
function readWords(reader: Reader, item: Draft, piece: string, row: number): boolean {
  const { found, rest } = phrasesIn(item.type, piece);
  // A name or a formula that reads as it stands may hold any words.
  const stands = (pair: Pair): boolean => pair.field.kind !== "number" && isExact(reader, item, pair);
  if (found.length === 0 || pairsIn(piece, findField[item.type]).pairs.some(stands))
    return readPiece(reader, item, piece, row);
  const isAlone = amountsIn(rest).others.every((word) => word === "" || findOtherLabel(word) === "item");
  assignPhrases(reader, item, found, row, isAlone ? undefined : "details");
  return (isAlone && !/\d/.test(rest)) || readPiece(reader, item, rest, row);
}

/** What is not a value becomes the item's description. */
export function readDetails(reader: Reader, item: Draft, details: string, row: number): void {
  const pieces = splitList(details);
  const rest = pieces.filter((piece, position) => position >= MOST_DETAILS || !readWords(reader, item, piece, row));
  if (rest.length > 0) addNote(item, restore(rest.join(", ")), row);
}

/** A description stays whole. The amounts in it fill what is still open, as guesses. */
export function readProse(reader: Reader, item: Draft, prose: string, row: number): void {
  addNote(item, restore(prose), row);
  const { found, rest } = phrasesIn(item.type, restore(prose));
  assignPhrases(
    reader,
    item,
    found.filter(({ field }) => !item.values.has(field.path)),
    row,
    "details",
  );
  for (const amount of amountsIn(rest).amounts) {
    if (amount.meaning ?? DICE.test(amount.text)) readAmount(reader, item, amount, row, "details");
  }
}

/** Whether a text is only details, with no name in it: `3 SP`, `Uso: suporte`. */
export function isDetail(type: DraftType, text: string): boolean {
  const { label, rest } = labelled(text);
  if (rest && findField[type](label)) return true;
  return splitList(text.replaceAll(/[()]/g, ";")).every((piece) =>
    amountsIn(phrasesIn(type, piece).rest).others.every((word) => word === ""),
  );
}
