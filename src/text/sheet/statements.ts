// Says what each line of a pasted text is, by its own words and by the section that it stands in.
import { isBlank } from "../draft.ts";
import type { Field } from "../fields/field.ts";
import {
  DESCRIPTION,
  findField,
  findIdentity,
  findProse,
  findType,
  isActorType,
  ITEM_TYPES,
  NAME,
  TYPE,
  type DraftType,
} from "../fields/index.ts";
import { restore } from "../literal.ts";
import { affinitiesIn } from "./affinities.ts";
import { isCopied, isDetail } from "./details.ts";
import type { Line } from "./lines.ts";
import { isOtherPair, labelled, LONGEST_LINE, pairsIn, type Pair, type Pairs } from "./pairs.ts";
import { findHint, findOtherLabel, findSmallWord } from "./vocabulary.ts";

/** What a list is of, and the words that said so. */
export interface List {
  type: DraftType;
  label: string;
}

interface Joined extends Line {
  /** The line above, if it held this one's label. */
  labelRow?: number;
  doubtful?: boolean;
}

export type Statement = Joined &
  (
    | ({ is: "values" } & Pairs)
    /** A heading, with the items that follow it on its line. */
    | { is: "items"; list: List; rest: string }
    /** A line under such a heading, or under an item: a new item, or more of the last. */
    | { is: "listed"; list: List | undefined; below: readonly Line[] }
    | { is: "attack"; label: string; rest: string }
    | { is: "notes"; rest: string }
    /** A quotation under an item or the notes: whatever it says, it is their text. */
    | { is: "quotation" }
    | { is: "heading" | "text" }
  );

/** What the lines above have opened. */
interface Place {
  list?: List | undefined;
  underItem?: boolean;
  inNotes?: boolean;
  /** In the paragraph of a pet or a mount, whose values look like its owner's. */
  inCompanion?: boolean;
}

const LONGEST_TITLE = 60;
const ATTACK = /^(?:ataque|attack)s?$/i;
const NUMBERED = /^(\p{L}[\p{L} ]{0,30}?) ?(?:#|n[º°] ?)?\d{1,2}(?: ?[:→]| [-–—](?= \p{L}))(.*)/u;
const BARE_NUMBER = /^[[(]?[+−-]?\d[\d.,/ ]{0,20}(?:m|sp|mp|xp|po|pontos?)?[\])]?$/iu;

const findSheetField = (label: string): Field | undefined =>
  findIdentity(label) ?? findField.monster(label.replace(/ m[áa]x(?:im[oa]s?)?$/i, ""));
const findItemField = (label: string): Field | undefined =>
  ITEM_TYPES.map((type) => findField[type](label)).find(Boolean);

export const isNumeric = ({ field, text }: Pair): boolean =>
  field.kind === "number" && /^(?:R?\$ ?)?[+−-]?\d(?!\d*d\d)/i.test(text);

/** One that a sheet has once, and an item never. */
export const isCore = (pair: Pair): boolean =>
  !pair.doubtful && isNumeric(pair) && /^(?:attributes|stats\.hp)\./.test(pair.field.path);

const cellsOf = (text: string): string[] => text.split(text.includes("|") ? / ?\| ?/ : /:? /).filter(Boolean);

/** A row of labels and the row of numbers below it, as pairs. */
function zipped(above: string, below: string): string | undefined {
  const [labels, numbers] = [cellsOf(above), cellsOf(below)];
  const fits = labels.length === numbers.length && numbers.every((cell) => BARE_NUMBER.test(cell));
  if (!fits || /\d/.test(above) || labels.filter(findSheetField).length < 2) return undefined;
  return labels.map((label, at) => `${label}: ${numbers[at]}`).join(" | ");
}

/** The number in `Magia 1:` only counts the lines. In `Poção 2:` or `Habilidade 2 - Força 3` it may be a value. */
function unnumbered(line: Line): Line {
  const [, label = "", rest = ""] = NUMBERED.exec(line.text) ?? [];
  const isKind = label !== "" && (ATTACK.test(label) || typeNamed(label)) && (findHint(label) ?? "spell") === "spell";
  return isKind && coreIn(line).length === 0 ? { ...line, text: `${label}:${rest}` } : line;
}

/** Joins labels that stand alone to the values on the line below. */
export function joined(lines: readonly Line[]): Joined[] {
  const result: Joined[] = [];
  for (const [position, line] of lines.entries()) {
    const [above, before] = [result.at(-1), result.at(-2)];
    const grid = above && !line.quoted && zipped(above.text, line.text);
    if (grid) {
      result[result.length - 1] = { ...above, row: line.row, labelRow: above.row, text: grid, prose: grid };
      continue;
    }
    const { label, rest } = labelled(above?.text ?? "");
    const field = label && !rest && !line.quoted ? (findSheetField(label) ?? findItemField(label)) : undefined;
    const own = labelled(line.text);
    const isWords = own.label !== "" && own.label === line.text && !findOtherLabel(line.text) && !findType(line.text);
    const fits =
      field?.kind === "text"
        ? above?.text !== label && isWords && !findSheetField(line.text) && !findProse(line.text)
        : BARE_NUMBER.test(line.text) || (field?.kind === "formula" && /^\d*d\d/.test(line.text));
    const isOthers =
      label !== "" &&
      !/[.]$/.test(above?.text ?? "") &&
      !rest &&
      above?.text !== label &&
      !line.quoted &&
      !findType(label) &&
      !findProse(label);
    if (!above || !(field ?? isOthers) || !fits) {
      result.push(unnumbered(line));
      continue;
    }
    // In a grid, the number below a label may be another's.
    const inGrid =
      [before, lines[position + 1]].some((each) => BARE_NUMBER.test(each?.text ?? "")) ||
      findSheetField(before?.text ?? "") !== undefined;
    const text = `${label}: ${line.text}`;
    const doubtful = inGrid || field?.kind === "text";
    result[result.length - 1] = { ...above, row: line.row, labelRow: above.row, text, prose: text, doubtful };
  }
  return result;
}

/** `Armas`, `Magias conhecidas`, or `Armas e armaduras`, which is as general as `Equipamento`. */
function typeNamed(label: string): DraftType | undefined {
  const whole = findType(label)?.value;
  const words = label.split(/[ /&]+/);
  const types = new Set(words.flatMap((word) => findType(word)?.value ?? []));
  const first = findType(words[0] ?? "")?.value;
  if (whole || isActorType(first) || !words.every((word) => findType(word) ?? findSmallWord(word))) return whole;
  return first && types.size > 1 && first !== "ability" && first !== "skill" ? "gear" : first;
}

const coreIn = ({ text }: Line): Pair[] => pairsIn(text, findSheetField).pairs.filter(isCore);

function valuesIn(line: Joined, place: Place, below: readonly Line[]): Pairs | undefined {
  const found = pairsIn(line.text, findSheetField);
  const { pairs, strays } = found;
  const lead = findOtherLabel(found.lead) === "section" ? "" : found.lead.replace(/[ ,;|/·•–—([-]{1,9}$/, "");
  const [first] = pairs;
  if (!first) return undefined;
  // After `Idade: 20` come more pairs. After `Requisito:` comes its own value.
  const followsPair = isOtherPair(lead) && (labelled(lead).rest !== "" || /\d/.test(lead));
  const followsTitle = pairs.length > 1 && lead.length <= LONGEST_TITLE && /^\p{Lu}[^\d]*$/u.test(lead);
  if (lead && (followsPair ? place.list && !pairs.some(isCore) : !followsTitle || place.list)) return undefined;
  const isPlain = !lead || followsPair || (pairs.length > 2 && strays.length === 0 && findOtherLabel(lead) !== "item");
  // Under an item a lone value may be the item's, unless the sheet's attributes go on around it.
  const standsApart = isCore(first) && (line.opensBlock || below.some((each) => coreIn(each).length > 0));
  const mayBeItems = place.underItem && pairs.length === 1 && first.field.kind !== "text" && !standsApart;
  const isTitled = (pair: Pair): boolean => pair === first && lead !== "" && !followsPair;
  const marked = pairs.map((pair) => ({
    ...pair,
    doubtful: Boolean(
      line.doubtful ||
      mayBeItems ||
      (place.inCompanion && !line.opensBlock && pair.field !== NAME) ||
      !isPlain ||
      (pair.doubtful && !isTitled(pair)),
    ),
  }));
  if (place.inNotes && marked.every((pair) => pair.doubtful && pair.field.kind !== "text")) return undefined;
  // In a list, `Raio (3 SP)` and `Força: dobra o dano` are items.
  const isActors = (pair: Pair): boolean =>
    pair.field.kind === "text"
      ? !pair.field.path.startsWith("basicAttack")
      : isNumeric(pair) &&
        /^(?:details|attributes|stats)/.test(pair.field.path) &&
        !/sp$|karma$/i.test(pair.text) &&
        !(place.list?.type === "skill" && !line.opensBlock && !isCore(pair));
  if (place.list && !isActors(first)) return undefined;
  if (place.underItem && !lead && first.field.path.startsWith("basicAttack") && findItemField(first.label))
    return undefined;
  return { lead, pairs: marked, strays };
}

/** Whether the `Nome:` above these lines is an item's. */
function describesItem(below: readonly Line[]): boolean {
  const labels = below.map(({ text }) => labelled(text).label);
  const telling = labels.find((label) => findProse(label) ?? findItemField(label) ?? findField.character(label));
  const isItems = (label: string): boolean => findProse(label) === DESCRIPTION || findItemField(label) !== undefined;
  const hasCore = below.some((each) => coreIn(each).length > 1);
  return telling !== undefined && isItems(telling) && !findField.character(telling) && !hasCore;
}

function classify(line: Joined, place: Place, below: readonly Line[]): Statement {
  const { label, rest } = labelled(line.text);
  const { list, underItem } = place;
  const listed: Statement = { ...line, is: "listed", list, below };
  const prose = findProse(label);
  if (prose) return prose === DESCRIPTION && underItem ? listed : { ...line, is: "notes", rest };
  const other = findOtherLabel(label);
  if (other === "section" && !rest) return { ...line, is: "heading" };
  if (other === "item" && underItem && !isActorType(findType(rest)?.value)) return listed;
  if (list && findIdentity(label) === NAME && describesItem(below)) return listed;
  const type = line.text.length > LONGEST_LINE || !label ? undefined : typeNamed(label);
  if (isActorType(type) && rest) {
    const { pairs, ...others } = pairsIn(`Name: ${rest}`, findSheetField);
    const stated = { field: TYPE, label, text: label, doubtful: false };
    return { ...line, ...others, is: "values", pairs: [stated, ...pairs] };
  }
  if (type && !isActorType(type)) {
    // `Armadura: 2` is the stat and `Habilidade: 2` another game's attribute. In a list, `Escudo` is an item.
    const isNumber = /^[[(]?\d+[\])]?(?: ?\(\p{L}+\))?(?:$| ?[,;|·/]| [-–—] | \p{L}+ ?(?:[:=→]|\d))/u.test(rest);
    const isThing =
      (list?.type === "gear" || list?.type === type) &&
      label === line.text &&
      !/s$/i.test(label) &&
      !line.opensBlock &&
      findHint(label);
    const hasDetails = list && !rest && findHint(label) && below[0] && isDetail(list.type, below[0].text);
    if ((isThing && isThing !== "spell") || (hasDetails && findHint(label) !== "spell")) return listed;
    if (!isNumber || isCopied(type, rest))
      return { ...line, is: "items", list: { type, label }, rest: isBlank(rest) ? "" : rest };
  }
  const isAttack = ATTACK.test(label) && /^\p{L}.{0,60}\d/u.test(rest) && !/^d\d/i.test(rest);
  if (isAttack) return { ...line, is: "attack", label, rest };
  // In a list, `Resistência a fogo` is an ability's name.
  const affinities = list || place.inNotes || place.inCompanion ? [] : affinitiesIn(line.text);
  if (affinities.length > 0) return { ...line, is: "values", lead: "", pairs: affinities, strays: [] };
  const values = valuesIn(line, place, below);
  if (values) return { ...line, ...values, is: "values" };
  const isBonus = rest !== "" && /\bb[oô]nus\b/i.test(label) && !findField.skill(label);
  if (other === "player" || other === "person" || type || isBonus) return { ...line, is: "text" };
  if (list || underItem) return listed;
  return place.inNotes ? { ...line, is: "notes", rest: line.prose } : { ...line, is: "text" };
}

function placeAfter(statement: Statement, place: Place): Place {
  switch (statement.is) {
    case "items":
      // A heading on its own line opens a list. One with items after it is the whole list.
      return statement.rest ? { underItem: true, list: statement.bulleted ? place.list : undefined } : statement;
    case "listed":
      return { list: place.list, underItem: true };
    case "notes":
      // A remark does not end the list that it stands in.
      return place.list && statement.rest && /^(?:obs|not[ae])\b/i.test(statement.text)
        ? { list: place.list }
        : { inNotes: true };
    case "values":
      // What may have been the item's own line does not end its list.
      return statement.pairs.every((pair) => pair.doubtful) ? place : {};
    default:
      return { inCompanion: findOtherLabel(labelled(statement.text).label) === "companion" };
  }
}

export function statementsOf(lines: readonly Joined[]): Statement[] {
  let place: Place = {};
  let takesQuotation = false;
  return lines.map((line, position): Statement => {
    if (line.quoted && takesQuotation) return { ...line, is: "quotation" };
    const statement = classify(line, place, lines.slice(position + 1, position + 4));
    place = placeAfter(statement, place);
    takesQuotation = !line.quoted && (statement.is === "notes" || (statement.is === "items" && statement.rest !== ""));
    return statement;
  });
}

/** What a title may end in: `Goblin (ND 2)`. With dice it would be an attack. */
export const ASIDE = / \((?![^()]*d\d)[^()]*\)$/;

/** The name that an unlabelled line may be. */
export function titleOf(statement: Statement): string {
  if (statement.is === "values") return /\d|:./.test(statement.lead) ? "" : statement.lead.replace(/:$/, "");
  if (statement.text.length > LONGEST_TITLE || /^[-*•] /.test(statement.prose)) return "";
  const bare = statement.is === "text" ? statement.text.replace(ASIDE, "") : statement.text;
  const title = bare.replace(/^(?:ficha(?: d[eoa] |[\]})] ?| [-–—] )(?=.)|fp[\]}] ?)|[:=\]} ]{1,20}$/gi, "");
  const isLabel = findSheetField(title) ?? findOtherLabel(title) ?? findType(title);
  const mayBeTitle = statement.is === "text" || (statement.opensBlock && ["listed", "notes"].includes(statement.is));
  return mayBeTitle && !isLabel && !findProse(title) && /^\p{L}[^:(]*[^:.!?]$|^\p{L}$/u.test(title)
    ? restore(title)
    : "";
}
