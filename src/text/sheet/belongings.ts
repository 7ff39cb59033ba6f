// The lines of a sheet's lists: which start an item, and which say more of the one above.
import { isOneOf } from "../../rules/index.ts";
import { addNote, assign, assignOption, keep, type Draft, type Reader } from "../draft.ts";
import { statPath } from "../fields/field.ts";
import { fieldAt, findField, findIdentity, findProse, ITEM_TYPES, NAME, type DraftType } from "../fields/index.ts";
import { restore } from "../literal.ts";
import { DICE, isDetail, readDetails, readProse, UNKNOWN } from "./details.ts";
import { completeItem, entryOf, fillCopiedTargets, readItem, splitItems } from "./items.ts";
import type { Line } from "./lines.ts";
import { labelled, type Pair } from "./pairs.ts";
import type { List, Statement } from "./statements.ts";
import { findHint, findMeaning, findNothing, findOtherLabel } from "./vocabulary.ts";

const COINS = /^(\d[\d.,]*) ?(?:po|gp|gold|(?:moedas|pe[çc]as) de ouro|moedas|de ouro|(?:gold )?coins)\.?$/i;
const LONGEST_NAME = 6;

/** An actor's stat that, right under an item, is more likely the item's. */
const BORROWED: Partial<Record<DraftType, Record<string, string>>> = {
  armor: { [statPath("armor")]: "protection", [statPath("defense")]: "protection" },
  ability: { [statPath("sp")]: "cost" },
};

const namesAttribute = (name: string): boolean =>
  findField.character(name.split(" ", 1)[0] ?? "")?.path.startsWith("attributes.") === true;

interface Listed {
  item: Draft;
  list: List;
  bulleted: boolean;
  /** Only its place under a heading says that it is an item. */
  bare: boolean;
}

export class Belongings {
  readonly #reader: Reader;
  readonly #actor: Draft;
  readonly #listed: Listed[] = [];
  #last: Listed | undefined;
  /** The last item that can bear an effect. */
  #bearer: Draft | undefined;

  constructor(reader: Reader, actor: Draft) {
    this.#reader = reader;
    this.#actor = actor;
  }

  /** The item that the next line may go on with. */
  get item(): Draft | undefined {
    return this.#last?.item;
  }

  close(): void {
    this.#last = undefined;
  }

  #unknown({ prose, row }: Line, owner = this.#actor): void {
    keep(this.#reader, owner, { label: "", text: restore(prose), row }, UNKNOWN);
  }

  #add(list: List, text: string, line: Line & { below?: readonly Line[] }, bare: boolean): void {
    if (findNothing(text)) return void this.#reader.headings.add(line.row);
    const [, coins] = COINS.exec(text) ?? [];
    const money = fieldAt(this.#actor.type, "details.money");
    if (coins && money)
      return assign(this.#reader, this.#actor, money, { label: list.label, text: coins, row: line.row }, "unlabelled");
    const entry = entryOf(list.type, text);
    if (!entry.copied && !/\p{L}/u.test(entry.name)) return this.#unknown({ ...line, prose: text });
    const below = (line.below ?? []).map((each) => each.text);
    const end = below.findIndex((each) => !isDetail("ability", each));
    const item = readItem(this.#reader, list.type, entry, line.row, (end < 0 ? below : below.slice(0, end)).join(";"));
    if (this.#actor.rows.has("type")) fillCopiedTargets(item, entry);
    // An effect belongs to the item above it or, above all items, to the actor.
    ((item.type === "effect" && this.#bearer) || this.#actor).items.push(item);
    if (isOneOf(ITEM_TYPES, item.type)) this.#bearer = item;
    // Any words and a number would do for a skill, so one that is unlike its list, or says more, may be a remark.
    const isOdd = this.#last?.bulleted !== line.bulleted || item.notes.length > 0 || namesAttribute(item.name);
    // And right below a name that has nothing yet, a few words may be its description.
    const mayDescribe = this.item?.values.size === 0 && item.values.size === 0 && !line.opensBlock;
    if (bare && this.#last && (item.type === "skill" ? isOdd : mayDescribe && item.type === list.type))
      item.guesses.set("type", "unlabelled");
    this.#last = { item, list, bulleted: line.bulleted, bare };
    this.#listed.push(this.#last);
  }

  /** The items on a heading's own line. In `Poção: cura 2d6` the heading is the name. */
  readRun(list: List, rest: string, line: Line): void {
    this.close();
    const isName = rest && (findHint(list.label) ?? "spell") !== "spell" && isDetail(list.type, rest);
    for (const text of isName ? [line.text] : splitItems(list.type, rest)) this.#add(list, text, line, false);
  }

  /** Gives false if the pair is not the item's. */
  borrow({ field, label, text, doubtful }: Pair, row: number): boolean {
    const item = this.item;
    const own = item && fieldAt(item.type, BORROWED[item.type]?.[field.path] ?? "");
    if (!own || !doubtful || item.values.has(own.path) || text.includes("/")) return false;
    assign(this.#reader, item, own, { label, text, row }, /^prot/i.test(label) ? undefined : "unlabelled");
    return true;
  }

  /** Gives false if the line says nothing of the item above. */
  #goOn({ item, bulleted }: Listed, line: Line, inList: boolean): boolean {
    const { label, rest } = labelled(line.text);
    if (findProse(label)) {
      if (rest) readProse(this.#reader, item, rest, line.row);
      else this.#reader.headings.add(line.row);
    } else if (findOtherLabel(label) === "item") {
      const field = findField[item.type](label);
      if (field && rest) assign(this.#reader, item, field, { label, text: restore(rest), row: line.row });
      else if (!assignOption(item, rest, line.row)) this.#unknown(line, item);
    } else if (isDetail(item.type, line.text)) {
      // `Cura: 2d6` is also how an ability of that name is listed.
      const isTaken = item.values.has("healing") || item.values.has("damage.formula");
      const isName = findMeaning(line.text.split(/[^\p{L}]/u, 1)[0] ?? "") === "healing";
      if (inList && isName && (isTaken || (bulleted && line.bulleted) || line.text.includes("("))) return false;
      readDetails(this.#reader, item, line.text, line.row);
    } else return false;
    return true;
  }

  readLine(line: Statement & { is: "listed" }): void {
    const { list } = line;
    const last = this.#last;
    const { label, rest } = labelled(line.text);
    if (list && rest && findIdentity(label) === NAME) return this.#add(list, rest, line, false);
    if (last && this.#goOn(last, line, list !== undefined)) return;
    const { name, details } = entryOf(list?.type ?? "gear", line.text);
    const words = name.split(" ").length;
    // `Cura 2d4 de um aliado.` opens with a verb, and no name.
    const opensWithVerb =
      label === "" && findMeaning(name) !== undefined && line.text.endsWith(".") && !line.text.includes("(");
    const isSentence =
      opensWithVerb ||
      words > LONGEST_NAME ||
      (words > 2 && /[.!?]$/.test(line.text) && !/^[^.]*[(:–—-]/.test(line.text));
    const isAside = last !== undefined && !line.bulleted && /^\p{Ll}/u.test(name) && /^\p{Lu}/u.test(last.item.name);
    const isProse = (isSentence && !(line.bulleted && last?.bulleted !== false)) || (isAside && !/\d/.test(details));
    const isLabel = rest !== "" && findField.ability(label) !== undefined && findMeaning(label) !== "healing";
    // In a list with bullets, a line with neither a bullet nor a number is no item.
    const isOutside =
      last?.bulleted === true && !line.bulleted && !/\d/.test(line.text) && last.item.type !== "ability";
    if (last?.item.type === "ability" && isProse) readProse(this.#reader, last.item, line.text, line.row);
    else if (!list || isProse || isLabel || isOutside) this.#unknown(line, list && last ? last.item : this.#actor);
    else {
      const parts = splitItems(list.type, line.text);
      // An ability's line is often a sentence, whose commas part nothing.
      const texts = list.type === "ability" && !parts.every((part) => part.endsWith(")")) ? [line.text] : parts;
      for (const text of texts) this.#add(list, text, line, !line.bulleted || last?.bulleted === false);
    }
  }

  quote({ prose, row }: Line): void {
    addNote(this.item ?? this.#actor, restore(prose), row);
  }

  complete(): void {
    for (const { item, list, bare } of this.#listed) {
      // With no value of its own, it may be a heading or a remark.
      const isPlain = [...item.values].some(([path, value]) => !item.guesses.has(path) || DICE.test(String(value)));
      completeItem(item, list);
      if (
        bare &&
        (!isPlain || /^\p{Ll}.* .* /u.test(item.name)) &&
        item.type === list.type &&
        !item.guesses.has("type")
      )
        item.guesses.set("type", "unlabelled");
    }
  }
}
