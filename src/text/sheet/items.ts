// An item in a pasted sheet: `Espada (1d8; Alcance: 2)`, `3x Poção: cura 1d6`, `Furtividade +2`.
import { newDraft, setValue, type Draft, type Guess, type Reader } from "../draft.ts";
import { fieldAt, findField, type DraftType } from "../fields/index.ts";
import { COUNTED } from "../values.ts";
import { restore } from "../literal.ts";
import { copyStatesTargets } from "../reach.ts";
import { LANGUAGES, say } from "../words.ts";
import { amountsIn, DICE, isCopied, isDetail, readDetails, splitList } from "./details.ts";
import { labelled, LONGEST_LINE } from "./pairs.ts";
import type { List } from "./statements.ts";
import { findCount, findMeaning, findSmallWord, hintsIn } from "./vocabulary.ts";

const DETAILS_START = /[([:=→»⇒➜,;|]| [-–—~] | ->|(?<=\p{L}{3})\. /u;
const NEXT_ITEM = / (?:e|and) (?=\d+ \p{L})| \/ (?=(?:\d+ )?\p{L}{3})/u;
/** A name that may be two things, or half of one. */
const UNCLEAR_NAME = / (?:e|and|ou|or|[+&/]) |^de /;
const PUT_AWAY = /guardad|mochila|(?:des|n[ãa]o )equipad|quebrad|reserva|stowed|(?:un|not )equipped|broken|spare/i;
const UNCLEAR_COUNT = /^\d+\/\d|\b(?:d[uú]zias?|dezenas?|dozen|alguns|algumas|v[aá]ri[oa]s|some|several)\b/i;
const AMOUNT_START = /^(?:[x×]?\d|d\d|[+−-]\d)/i;
/** No blow reaches farther, in metres. */
const LONGEST_REACH = 3;

/** The items of one line. A piece that is only details, or goes on from a colon, belongs to the one before. */
export function splitItems(type: DraftType, text: string): string[] {
  const items: string[] = [];
  let isOpen = false;
  for (const piece of splitList(text).flatMap((each) =>
    type === "ability" || DETAILS_START.test(each) ? each : each.split(NEXT_ITEM),
  )) {
    // `3 poções de vida, 2 de mana` are two kinds of potion.
    const isAnother = !isOpen && /^\d+ de /.test(piece) && COUNTED.test(items.at(-1) ?? "");
    const goesOn = (isOpen && !/^\p{Lu}/u.test(piece)) || (isDetail(type, piece) && !isAnother);
    if (items.length > 0 && goesOn && !/^\p{Lu}\p{L}+ \(/u.test(piece)) items.push(`${items.pop()}, ${piece}`);
    else {
      items.push(piece);
      isOpen = /^[^(]*(?::| [-–—] )/.test(piece);
    }
  }
  return items;
}

/** Takes off the amounts that stand beside a name with no mark between: `Adaga dano 1d4`, `+2 em Furtividade`. */
function withoutAmounts(text: string): [name: string, details: string] {
  const words = text.split(" ");
  const [first = "", second = ""] = words;
  if (words.length > 1 && /^(?:[+−-]\d|\d*d\d)/i.test(first))
    return [words.slice(findSmallWord(second) ? 2 : 1).join(" ") || second, first];
  // The number in `Machado de 2 mãos` is the name's.
  const isNames = (at: number): boolean =>
    findSmallWord(words[at - 1] ?? "") === "link" &&
    /^\d+ \p{L}{3}/u.test(words.slice(at, at + 2).join(" ")) &&
    !findMeaning(words[at + 1] ?? "");
  let start = words.findIndex((word, at) => at > 0 && AMOUNT_START.test(word) && !isNames(at));
  if (start < 0) return [text, ""];
  // The last word of `Poção de cura` is the name's.
  const isTied = findSmallWord(words[start - 2] ?? "") === "link";
  if (start > 1 && !isTied && findMeaning(words[start - 1] ?? "")) start--;
  if (start > 1 && findSmallWord(words[start - 1] ?? "")) start--;
  return [words.slice(0, start).join(" "), words.slice(start).join(" ")];
}

export interface Entry {
  name: string;
  details: string;
  /** As a copied sheet writes it. */
  copied: boolean;
}

export function entryOf(type: DraftType, typed: string): Entry {
  if (typed.length > LONGEST_LINE) return { name: typed, details: "", copied: false };
  const copied = isCopied(type, typed);
  if (copied && !(COUNTED.test(typed.split(" (")[0] ?? "") && isUncounted(type, typed))) {
    const opening = typed.indexOf(" (");
    return { name: typed.slice(0, opening), details: typed.slice(opening + 2, -1), copied };
  }
  const [opening = "", digits] = (type !== "ability" && type !== "skill" && COUNTED.exec(typed)) || [];
  const [word = ""] = typed.split(" ", 1);
  const spelled = type === "ability" || word === typed ? undefined : findCount(word);
  const count = digits ?? spelled;
  const text = count ? typed.slice(digits ? opening.length : word.length + 1) : typed;
  const mark = DETAILS_START.exec(text);
  const [name, beside] = withoutAmounts(text.slice(0, mark?.index).trim());
  const after = mark ? text.slice(mark.index + (/[([]/.test(mark[0]) ? 0 : mark[0].length)) : "";
  // Brackets and dashes only part the details, unless they are a formula's.
  const parted = after.replaceAll(
    /(?<![a-z])[([]([^()[\]]*)[)\]](?: ?[:.–—-](?!\d))?| [–—-] (?!\d+(?:$|[,;]))|\. /gi,
    ";$1;",
  );
  return { name, details: [parted, beside, count ? `x${count}` : ""].join(";"), copied: false };
}

/** A copy states the quantity of an item whose name looks counted. */
function isUncounted(type: DraftType, text: string): boolean {
  const labels = text.split(/[(;]/).map((piece) => labelled(piece.trim()).label);
  return (
    fieldAt(type, "quantity") !== undefined && !labels.some((label) => findField[type](label)?.path === "quantity")
  );
}

/** Under a general heading such as Inventory, its name or its details tell what an item is. */
function typeOf(heading: DraftType, { name, details, copied }: Entry, beneath: string): [DraftType, Guess?] {
  if (copied || (heading !== "gear" && heading !== "skill")) return [heading];
  const amounts = splitList(`${details};${beneath}`)
    .slice(0, 8)
    .flatMap((piece) => amountsIn(piece).amounts);
  const has = (...meanings: string[]): boolean => amounts.some(({ meaning }) => meanings.includes(meaning ?? ""));
  // Many call their abilities skills.
  if (heading === "skill") return has("damage", "healing", "cost", "sp") ? ["ability", "details"] : [heading];
  const hints = hintsIn(name);
  const hint = hints.find((each) => each !== "healing" && each !== "sp" && each !== "spell");
  if (hint === "consumable" || hint === "armor") return [hint, "name"];
  const hasDice = amounts.some(({ text, meaning }) => !meaning && DICE.test(text));
  const heals = has("healing", "restoring", "hp") || (hasDice && hints.includes("healing"));
  if (has("protection")) return ["armor", "details"];
  if (heals) return ["consumable", "details"];
  if (hasDice || has("damage")) return ["weapon", "details"];
  return hint === "melee" || hint === "ranged" ? ["weapon", "name"] : ["gear", "missing"];
}

/** `beneath` holds the details on the lines below, which may tell its type too. */
export function readItem(reader: Reader, heading: DraftType, entry: Entry, row: number, beneath: string): Draft {
  const [type, guess] = typeOf(heading, entry, beneath);
  const item = newDraft(reader, type, restore(entry.name), row);
  if (guess && item.type === type) item.guesses.set("type", guess);
  readDetails(reader, item, entry.details, row);
  if (!entry.copied && fieldAt(item.type, "quantity")) {
    if (UNCLEAR_NAME.test(entry.name)) item.guesses.set("name", "unlabelled");
    if (UNCLEAR_COUNT.test(entry.name) && !item.values.has("quantity")) item.guesses.set("quantity", "missing");
  }
  return item;
}

/**
 * For an item in a sheet that states its type. A copy has always given these fields under their full labels, which tells
 * it from most that are typed in its style.
 */
export function fillCopiedTargets(item: Draft, { copied, details }: Entry): void {
  if (!copied || !copyStatesTargets(item) || item.values.has("targets")) return;
  const labels = new Set(details.split("; ").map((piece) => labelled(piece).label));
  const isStated = (path: string): boolean =>
    LANGUAGES.some((language) => labels.has(say(fieldAt(item.type, path)?.label ?? "", language)));
  if ((item.type === "ability" ? ["use", "cost"] : ["quantity"]).every(isStated)) item.values.set("targets", null);
}

/** Fills in what an item's lines left unsaid. */
export function completeItem(item: Draft, { label }: List): void {
  const { type, values, row } = item;
  const hints = hintsIn(item.name);
  const suggest = (path: string, value: string | boolean, guess?: Guess): void => {
    if (!values.has(path)) setValue(item, path, value, row, guess);
  };
  // What a sheet lists as its weapons and armour is in use, unless it says otherwise. In a bag it may not be.
  if (type === "weapon" || type === "armor")
    suggest("equipped", true, item.guesses.has("type") || PUT_AWAY.test(item.notes.join(" ")) ? "missing" : undefined);
  if (type === "ability") {
    if (values.get("damage.formula")) suggest("use", "attack", "details");
    else if (values.get("healing") || values.has("cures")) suggest("use", "support", "details");
    else if (hints.includes("healing")) suggest("use", "support", "name");
  }
  if (type === "consumable" && values.get("damage.formula")) suggest("use", "attack", "details");
  if (values.has("kind") || (type !== "weapon" && values.get("use") !== "attack")) return;
  if (type === "ability" && [...hints, ...hintsIn(label)].includes("spell")) suggest("kind", "spiritual", "name");
  else if (hints.includes("ranged")) suggest("kind", "ranged", "name");
  else if (values.get("ammunition")) suggest("kind", "ranged", "details");
  else if (Number(values.get("range")) > LONGEST_REACH) suggest("kind", "ranged", "details");
  else if (hints.includes("melee")) suggest("kind", "melee", "name");
}
