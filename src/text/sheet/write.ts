// A sheet as lines that people can read, and that `readSheets` turns back into the same actor.
import type { Value } from "../../fields/description.ts";
import { isOneOf, POOLS, PROFILES, STATS, usedStats, type Stat } from "../../rules/index.ts";
import { blankDraft, FIXED, WITHOUT_EFFECTS, type Draft } from "../draft.ts";
import { automaticOf, valueAt, type PlainDocument } from "../plain-document.ts";
import { canBeCleared, labelOf, statPath, type Dialect, type Field } from "../fields/field.ts";
import { FIELDS, findType, NAME, NOTES, TYPE, typeName, type DraftType } from "../fields/index.ts";
import { essentialPaths } from "../essentials.ts";
import { protect, tidy } from "../literal.ts";
import type { Block, Run } from "../markup.ts";
import { copyStatesTargets, isUnusedDefault, unstatedRange } from "../reach.ts";
import { COUNTED, writeNumber, writeValue } from "../values.ts";

const PER_LINE = 4;

/** Keeps a user's punctuation from reading as the sheet's own. */
const literal = (text: string): string => tidy(text).replaceAll(/[;,:=()/–—·•-]/g, protect);

function written({ kind }: Field, text: string): string {
  if (kind === "number") return text;
  // With its escape dropped by a forum, a comma would end the list.
  return literal(kind === "choices" ? text.replaceAll(", ", " + ") : text);
}

function at(system: unknown, path: string): unknown {
  return path.split(".").reduce((tree, key): unknown => Reflect.get(Object(tree), key), system);
}

/** From stored data. */
export function draftOf(
  { name, type, system, items = [], effects = [] }: PlainDocument,
  paragraphsOf: (html: string) => string[],
): Draft {
  const paths = [...FIELDS[type].map(({ path }) => path), ...POOLS.map((pool) => `${pool}.value`)];
  // The data models hold a Value at each of these paths, and a name in each line of a list.
  const values = paths.map((path): [string, Value] => [path, (at(system, path) ?? null) as Value]);
  const clearable = FIELDS[type].filter(canBeCleared).map(({ path }) => path);
  const listed = (key: string, lineType: DraftType): PlainDocument[] =>
    ((system[key] ?? []) as { name: string; text?: string }[])
      .filter((line) => line.name && line.text?.trim() !== "")
      .map((line) => ({ name: line.name, type: lineType, system: line }));
  const prose = system["notes"] ?? system["description"];
  return {
    ...blankDraft(type, name),
    values: new Map(values.filter(([path, value]) => value !== null || clearable.includes(path))),
    notes: typeof prose === "string" ? paragraphsOf(prose) : [],
    items: [...effects, ...items, ...listed("skills", "skill"), ...listed("traits", "trait")].map((item) =>
      draftOf(item, paragraphsOf),
    ),
  };
}

function usualStats({ type }: Draft, { ruleset }: Dialect): readonly Stat[] {
  return usedStats(PROFILES[ruleset], type).filter((stat) => stat !== "extraActions" && stat !== "bag");
}

/** The fields that show even at their initial value. */
function usualPaths(draft: Draft, { ruleset }: Dialect): string[] {
  const usual: Partial<Record<DraftType, string[]>> = {
    character: ["details.level"],
    weapon: ["equipped"],
    armor: ["equipped"],
    consumable: ["quantity"],
    gear: ["quantity"],
  };
  const counted = COUNTED.test(draft.name) ? ["quantity"] : [];
  return [...essentialPaths(draft, ruleset), ...(usual[draft.type] ?? []), ...counted];
}

/** What a copy means by leaving a field out. */
function unstated(draft: Draft, { path, initial }: Field): Value {
  if (path === "range") return unstatedRange(draft);
  return path === "targets" && copyStatesTargets(draft) ? null : initial;
}

/** By a field's path: the number that the sheet shows for an attribute or a stat, with every effect in it. */
export type Totals = ReadonlyMap<string, number>;

/** Each field that is worth showing, with its value as text. */
export function shownValues(draft: Draft, dialect: Dialect, totals?: Totals): { field: Field; text: string }[] {
  const profile = PROFILES[dialect.ruleset];
  const usual = [...usualPaths(draft, dialect), ...usualStats(draft, dialect).map(statPath)];
  let automatic: Record<Stat, number> | undefined;
  return FIELDS[draft.type].flatMap((field) => {
    if (isUnusedDefault(draft, field.path)) return [];
    const isAttribute = field.path.startsWith("attributes.");
    const initial = isAttribute ? profile.startingAttribute : field.initial;
    const value = draft.values.has(field.path) ? valueAt(draft, field.path) : initial;
    const isPlain =
      String(value) === String(isAttribute ? initial : unstated(draft, field)) && !usual.includes(field.path);
    if (isPlain && !totals?.has(field.path)) return [];
    const stat = STATS.find((name) => statPath(name) === field.path);
    if (!stat && !isAttribute) return { field, text: writeValue(field, value, dialect) };

    const byRule = stat && (automatic ??= automaticOf(draft, dialect.ruleset))[stat];
    const own = Number(value ?? byRule);
    const total = totals?.get(field.path) ?? own;
    if (isPlain && total === own) return [];
    const current = isOneOf(POOLS, stat) ? `${Number(draft.values.get(`${stat}.value`) ?? total)}/` : "";
    const marks = [
      ...(total === own ? [] : [labelOf(WITHOUT_EFFECTS, dialect), writeNumber(own, dialect)]),
      ...(value === byRule ? [labelOf(FIXED, dialect)] : []),
    ];
    return { field, text: current + writeNumber(total, dialect) + (marks.length > 0 ? ` (${marks.join(" ")})` : "") };
  });
}

export function writeSheet(actor: Draft, dialect: Dialect, totals?: Totals): Block[] {
  const pair = (label: string, text: string): Run[] => [
    { text: `${label}:`, style: "bold" },
    { text, forImport: true },
  ];
  const quoted = ({ notes }: Draft): Block[] => (notes.length > 0 ? [{ quote: notes }] : []);
  const shown = (draft: Draft): { field: Field; label: string; text: string }[] =>
    shownValues(draft, dialect, totals).map(({ field, text }) => ({
      field,
      label: labelOf(field, dialect),
      text: written(field, text),
    }));

  // Numbers of one group share a line.
  const lines: Run[][] = [];
  let group = "";
  for (const { field, label, text } of shown(actor)) {
    const own = field.kind === "number" ? field.path.replace(/\..*/, "") : "";
    const last = lines.at(-1);
    // At the start of a line, `Armour:` or `Bag:` could open a list of items.
    if (own && own === group && last && (last.length < PER_LINE * 3 - 1 || findType(label)))
      last.push({ text: "·" }, ...pair(label, text));
    else lines.push(pair(label, text));
    group = own;
  }

  const itemLines = (item: Draft): Block[] => {
    const details = shown(item).map(({ label, text }) => `${label}: ${text}`);
    return [
      pair(typeName(item.type, dialect), `${literal(item.name)} (${details.join("; ")})`),
      ...quoted(item),
      ...item.items.flatMap(itemLines),
    ];
  };
  const items = actor.items.flatMap(itemLines);
  const notes: Block[] =
    actor.notes.length > 0 ? [[], [{ text: labelOf(NOTES, dialect), style: "bold" }], ...quoted(actor)] : [];
  return [
    pair(labelOf(NAME, dialect), literal(actor.name)),
    pair(labelOf(TYPE, dialect), typeName(actor.type, dialect)),
    ...lines,
    ...(items.length > 0 ? [[], ...items] : []),
    ...notes,
  ];
}
