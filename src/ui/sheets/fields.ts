// What `partials/field.hbs` draws. Every value comes from the stored source, never from a total.
import { readFormula } from "../../commands/action/formulas.ts";
import { Refusal } from "../../engine/refusal.ts";
import { ACTOR_FIELDS } from "../../fields/actors.ts";
import {
  fieldsOf,
  type Condition,
  type Description,
  type OnSheet,
  type Option,
  type Topic,
} from "../../fields/description.ts";
import { ITEM_FIELDS } from "../../fields/items.ts";
import { editableCount, editableNumber, localize } from "../../foundry/i18n.ts";
import { isOurActor } from "../../foundry/lookup.ts";
import { termKey, uses } from "../../rules/index.ts";
import { profile } from "../../settings.ts";

export interface OptionView {
  value: string;
  label: string;
  chosen: boolean;
}

export interface FieldView {
  name: string;
  /** In the user's language, as are the hint and the fault. */
  label: string;
  type: "text" | "number" | "formula" | "check" | "checks" | "select";
  value?: string | boolean;
  options?: OptionView[];
  placeholder?: string;
  required?: boolean;
  hint?: string;
  fault?: string;
  /** The name of its `Saver`. */
  save?: string;
  wide?: boolean;
  /** A signed entry is a change to its number. */
  adds?: boolean;
  /** It holds something other than what a new document does. */
  filled?: boolean;
}

export interface FieldGroup {
  /** A language key. */
  title: string;
  fields: FieldView[];
}

type Maybe<Each> = Each | false;

export function group(title: string, fields: Maybe<FieldView>[]): FieldGroup[] {
  const shown = fields.filter((field) => field !== false);
  return shown.length > 0 ? [{ title, fields: shown }] : [];
}

export function optionViews<Name extends string>(
  names: readonly Name[],
  keyOf: (name: Name) => string,
  chosen: unknown,
): OptionView[] {
  return names.map((value) => ({ value, label: localize(keyOf(value)), chosen: [chosen].flat().includes(value) }));
}

/** What is wrong with a formula, or "". An item that nobody holds is read against a blank character. */
export function formulaFault(formula: string, name: string, actor: Actor.Known | null): string {
  const standIn = (): Actor.Known => new Actor.implementation({ name, type: "character" }) as Actor.Known;
  try {
    readFormula(formula, name, actor ?? (formula.includes("@") ? standIn() : null));
    return "";
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return localize(error.reason.key, error.reason.data);
  }
}

const term = (key: string): string => localize(termKey(profile(), key));

function optionsFor(
  { options, sheet, open }: Description & { options: Option[]; open?: boolean },
  chosen: unknown,
): OptionView[] {
  const offered = sheet?.offers?.(profile());
  // What a module added stays in sight once the module is off, so that it can be cleared.
  const isUnlisted = (held: unknown): held is string =>
    typeof held === "string" && held !== "" && !options.some(({ value }) => value === held);
  const left = open ? [chosen].flat().filter(isUnlisted) : [];
  return [...options, ...left.map((value) => ({ value, label: value }))]
    .filter(({ value }) => value === chosen || (offered?.includes(value) ?? true))
    .map(({ value, label }) => ({ value, label: term(label), chosen: [chosen].flat().includes(value) }));
}

function holderOf(document: object): Actor.Known | null {
  const parent: unknown = foundry.utils.getProperty(document, "parent");
  return isOurActor(document) ? document : parent instanceof Object ? holderOf(parent) : null;
}

function isFilled(stored: unknown, { initial }: Description): boolean {
  return Array.isArray(stored) ? stored.length > 0 : stored !== undefined && stored !== initial;
}

/** `name` is the field's whole path in the document. */
export function fieldView(document: { _source: object }, name: string, field: Description): FieldView {
  const { label: key = field.label ?? "", terms = {}, hint, placeholder, required, save } = field.sheet ?? {};
  const words = Object.entries(terms).map(([placeholder, each]) => [placeholder, term(each)] as const);
  const label = localize(termKey(profile(), key), Object.fromEntries(words));
  const stored: unknown = foundry.utils.getProperty(document._source, name);
  const texts = { label, hint: hint && localize(hint), placeholder: placeholder && localize(placeholder) };
  const view = { ...texts, name, save, filled: isFilled(stored, field) };
  if ("options" in field) {
    return { ...view, type: field.kind === "choice" ? "select" : "checks", options: optionsFor(field, stored) };
  }
  if (field.kind === "flag") return { ...view, type: "check", value: stored === true };
  if (field.kind === "number") {
    const value = typeof stored === "number" ? (field.bonus ? editableNumber : editableCount)(stored) : "";
    return { ...view, type: "number", value, adds: !field.bonus && !field.sheet?.absolute };
  }
  const value = typeof stored === "string" ? stored : "";
  if (field.kind === "text") return { ...view, type: "text", value, required };
  // A broken formula is saved and marked, so that it can be mended in place.
  const fault = value === "" && !required ? "" : formulaFault(value, label, holderOf(document));
  return { ...view, type: "formula", value, placeholder: "—", fault };
}

type Described = Actor.Known | Item.Known;

const DESCRIPTIONS = { ...ACTOR_FIELDS, ...ITEM_FIELDS };

function meets({ system }: Described, condition: Condition = {}): boolean {
  return Object.entries(condition).every(([path, values]) => {
    const held: unknown = foundry.utils.getProperty(system, path);
    return held === undefined || values.some((value) => value === held);
  });
}

function shows(document: Described, { needs, gmOnly, when, alsoWhen }: OnSheet): boolean {
  if (alsoWhen && meets(document, alsoWhen)) return true;
  return (!needs || uses(profile(), needs)) && (!gmOnly || game.user.isGM) && meets(document, when);
}

/** The fields on these topics that count for the document as it is, in this world and for this user. */
export function fieldsOn(document: Described, topics: readonly Topic[]): FieldView[] {
  const fields = fieldsOf(DESCRIPTIONS[document.type], "system.");
  return topics.flatMap((topic) =>
    fields
      .filter(([, { sheet }]) => sheet?.topic === topic && shows(document, sheet))
      .map(([name, field]) => fieldView(document, name, field)),
  );
}

export interface Section {
  /** A language key. */
  title: string;
  topics: Topic[];
  when?: Condition;
}

export function groupsOf(document: Described, sections: readonly Section[]): FieldGroup[] {
  return sections.flatMap(({ title, topics, when }) =>
    meets(document, when) ? group(title, fieldsOn(document, topics)) : [],
  );
}
