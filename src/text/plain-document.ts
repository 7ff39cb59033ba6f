// From a draft to the data that creates a document.
import type { Value } from "../fields/description.ts";
import {
  ATTACK_KINDS,
  ATTRIBUTES,
  automaticStats,
  byName,
  isOneOf,
  PROFILES,
  STATS,
  statTotal,
  sum,
  type Ruleset,
  type Stat,
} from "../rules/index.ts";
import type { Draft } from "./draft.ts";
import { attributePath, statPath } from "./fields/field.ts";
import { fieldAt, isActorType, ITEM_TYPES, type DraftType } from "./fields/index.ts";

export interface PlainDocument {
  name: string;
  type: DraftType;
  system: Record<string, unknown>;
  items?: PlainDocument[];
  effects?: PlainDocument[];
}

type Values = Pick<Draft, "type" | "values">;

export function valueAt({ type, values }: Values, path: string): Value {
  return (values.has(path) ? values.get(path) : fieldAt(type, path)?.initial) ?? null;
}

/** Each stat as it is with no override and no effect. */
export function automaticOf(actor: Draft, ruleset: Ruleset): Record<Stat, number> {
  const worn = actor.items.filter(
    (item) => valueAt(item, "equipped") && valueAt(item, "carry") !== "dropped" && valueAt(item, "quantity"),
  );
  const total = (path: string): number => sum(worn.map((item) => Number(valueAt(item, path))));
  const start = PROFILES[ruleset].startingAttribute;
  const automatic = automaticStats(ruleset, {
    attributes: byName(ATTRIBUTES, (name) => Number(actor.values.get(attributePath(name)) ?? start)),
    protection: total("protection"),
    speed: total("speed"),
    ranks: byName(ATTACK_KINDS, (kind) => Number(valueAt(actor, `ranks.${kind}`))),
    hasPath: valueAt(actor, "details.path") !== "",
  });
  return byName(STATS, (name) => statTotal(name, { automatic: automatic[name], override: null, bonus: 0 }));
}

/** Only a typed stat that differs from its automatic value is an override. */
export function dropAutomatic(actor: Draft, ruleset: Ruleset): void {
  if (!isActorType(actor.type)) return;
  const automatic = automaticOf(actor, ruleset);
  for (const name of STATS) {
    const path = statPath(name);
    if (actor.values.get(path) === automatic[name] && !actor.fixed.has(path)) actor.values.delete(path);
  }
}

function toHtml(notes: readonly string[]): string {
  const lines = notes.flatMap((note) => note.split("\n")).map((line) => line.trim());
  const escaped = (line: string): string =>
    line.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  return lines.map((line) => line && `<p>${escaped(line)}</p>`).join("");
}

function nested(values: Iterable<[string, Value]>): Record<string, unknown> {
  interface Tree {
    [key: string]: Tree | Value;
  }
  const root: Tree = {};
  for (const [path, value] of values) {
    const keys = path.split(".");
    const last = keys.pop() ?? "";
    // Paths come from our own fields, where no path goes through another's value.
    keys.reduce((tree, key) => (tree[key] ??= {}) as Tree, root)[last] = value;
  }
  return root;
}

export function plainDocumentOf(draft: Draft): PlainDocument {
  const { name, type, notes } = draft;
  const system = nested(draft.values);
  const effects = draft.items.filter((item) => item.type === "effect").map(plainDocumentOf);
  if (!isActorType(type)) return { name, type, system: { ...system, description: toHtml(notes) }, effects };
  const skills = draft.items.filter((item) => item.type === "skill");
  const traits = draft.items.filter((item) => item.type === "trait");
  const items = draft.items.filter((item) => isOneOf(ITEM_TYPES, item.type));
  return {
    name,
    type,
    system: {
      ...system,
      skills: skills.map((skill) => ({
        name: skill.name,
        attribute: valueAt(skill, "attribute"),
        bonus: valueAt(skill, "bonus"),
      })),
      traits: traits.map((trait) => ({ name: trait.name, text: valueAt(trait, "text") })),
      notes: toHtml(notes),
    },
    items: items.map(plainDocumentOf),
    effects,
  };
}
