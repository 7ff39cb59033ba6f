// A stored field is described once. Its schema, its control on a sheet and its place in text all follow from that.
import { LIMITS, type Feature, type RulesetProfile } from "../rules/index.ts";

export type Value = string | number | boolean | string[] | null;

/** Something that people name in several ways. */
export interface Named {
  /** The language key of the name that we write. */
  label: string;
  /** Abbreviations and synonyms that an import takes, folded, with spaces between. */
  also?: string;
}

export interface Option<Name = string> extends Named {
  value: Name;
}

/** A sheet puts topics under its headings, so a field that several types share finds its place on each. */
export type Topic =
  | "use"
  | "cost"
  | "reach"
  | "area"
  | "uses"
  | "reaction"
  | "timing"
  | "attack"
  | "poison"
  | "damage"
  | "damageRules"
  | "healing"
  | "cures"
  | "worn"
  | "stock"
  | "attackName"
  | "stance"
  | "progress"
  | "lineage"
  | "origin"
  | "ranks"
  | "affinities"
  | "mount"
  | "elements";

/** By path under `system`, the values that let something show. A path that the document lacks is no obstacle. */
export type Condition = Record<string, readonly Value[]>;

/** How a field shows on a sheet. Its texts are language keys. */
export interface OnSheet {
  /** Absent where a part of the sheet draws the field itself. */
  topic?: Topic;
  /** In place of the field's own. */
  label?: string;
  /** The label's placeholders. */
  terms?: Record<string, string>;
  hint?: string;
  placeholder?: string;
  needs?: Feature;
  when?: Condition;
  /** It also shows when this holds, whatever `needs` and `when` say. */
  alsoWhen?: Condition;
  /** A number that is set and never counted down, so `-2` is a negative value and not a change. */
  absolute?: boolean;
  gmOnly?: boolean;
  /** It may not be left blank. */
  required?: boolean;
  /** The choices to offer, if not all. */
  offers?: (profile: RulesetProfile) => readonly string[];
  /** The name of a `Saver`, for a field that needs more than a write. */
  save?: string;
}

/** With no `label` a field is left out of the text formats. */
export interface Presentation extends Partial<Named> {
  sheet?: OnSheet;
}

export interface NumberKind {
  kind: "number";
  min: number;
  max: number;
  whole: boolean;
  /** Blank is a value of its own, stored as null. */
  nullable?: boolean;
  /** People write it with its sign, so `+2` sets it. In any other number, `+2` adds. */
  bonus?: boolean;
}

interface ChoiceKind {
  kind: "choice" | "choices";
  options: Option[];
  /** Modules add options, so the schema keeps a value whose module has been switched off. */
  open?: boolean;
}

type Kind = NumberKind | ChoiceKind | { kind: "flag" | "text" | "formula" };

export type Description<Held = Value> = Presentation & Kind & { initial: Held | ((profile: RulesetProfile) => Held) };

/** Shaped like the stored data. A function is called when its part is needed, after modules have changed `CONFIG`. */
export interface Descriptions {
  [key: string]: Description | Descriptions | (() => Description | Descriptions);
}

/** The data that descriptions stand for. */
export type Stored<Part> = Part extends () => infer Result
  ? Stored<Result>
  : Part extends { kind: string; initial: infer Initial }
    ? Exclude<Initial, (profile: RulesetProfile) => unknown>
    : { [Key in keyof Part]: Stored<Part[Key]> };

type NumberDetails<Held> = Presentation &
  Partial<Omit<NumberKind, "kind" | "nullable"> & Pick<Description<Held>, "initial">>;

const COUNT = { kind: "number", min: 0, max: LIMITS.amount, whole: true } as const;

/** Unless the details say otherwise it is whole, starts at 0 and is never negative. */
export function number(details: NumberDetails<number>): Description<number> {
  return { ...COUNT, initial: 0, ...details };
}

export function optionalNumber(details: NumberDetails<number | null>): Description<number | null> {
  return { ...COUNT, nullable: true, initial: null, ...details };
}

export function flag(details: Presentation & { initial?: boolean }): Description<boolean> {
  return { kind: "flag", initial: false, ...details };
}

export function text(details: Presentation): Description<string> {
  return { kind: "text", initial: "", ...details };
}

export function formula(details: Presentation & { initial?: string }): Description<string> {
  return { kind: "formula", initial: "", ...details };
}

export function choice<Name extends string>(
  options: Option<Name>[],
  details: Presentation & { initial: NoInfer<Name>; open?: boolean },
): Description<Name> {
  return { kind: "choice", options, ...details };
}

export function choices<Name extends string>(
  options: Option<Name>[],
  details: Presentation & { open?: boolean },
): Description<Name[]> {
  return { kind: "choices", options, initial: [], ...details };
}

/** Each name under a language key's prefix. The blank name's key ends in `none`. */
export function optionsOf<const Name extends string>(
  names: readonly Name[],
  prefix: string,
  also: Partial<Record<Name, string>> = {},
): Option<Name>[] {
  return names.map((value) => ({
    value,
    label: prefix + (value || "none"),
    also: `${value.toLowerCase()} ${also[value] ?? ""}`.trim(),
  }));
}

/** A group may hold a field called `kind`, but that is no string. */
export function isField(part: Description | Descriptions): part is Description {
  return typeof part.kind === "string";
}

export function partsOf(descriptions: Descriptions): [key: string, part: Description | Descriptions][] {
  return Object.entries(descriptions).map(([key, part]) => [key, typeof part === "function" ? part() : part]);
}

/** Every field with its path, in the order of description. */
export function fieldsOf(descriptions: Descriptions, prefix = ""): [path: string, field: Description][] {
  return partsOf(descriptions).flatMap(([key, part]) =>
    isField(part) ? [[prefix + key, part]] : fieldsOf(part, `${prefix}${key}.`),
  );
}

/** A group with a part for each option, which takes the option's names. */
export function groupOf<Name extends string, Part>(
  options: Option<Name>[],
  partFor: (names: Named, name: Name) => Part,
): Record<Name, Part>;
export function groupOf(options: Option[], partFor: (names: Named, name: string) => unknown): Record<string, unknown> {
  return Object.fromEntries(options.map(({ value, ...names }) => [value, partFor(names, value)]));
}
