// The tables to download and fill in, with the world's own terms and a row or two as examples.
import Papa from "papaparse";
import type { Value } from "../../fields/description.ts";
import { COMBATS, combatUses, DEFENSES, PROFILES } from "../../rules/index.ts";
import { attributePath, labelOf, statPath, type Dialect } from "../fields/field.ts";
import { DESCRIPTION, fieldAt, NAME, TYPE, typeName, type DraftType } from "../fields/index.ts";
import { writeValue } from "../values.ts";
import { say } from "../words.ts";

export const TEMPLATES = ["monsters", "items", "abilities"] as const;
export type Template = (typeof TEMPLATES)[number];

interface Example {
  type: DraftType;
  /** A null leaves the column's cell blank. */
  values: Record<string, Value>;
}

function examplesOf(template: Template, { ruleset }: Dialect): Example[] {
  const { attributes, startingAttribute, combat } = PROFILES[ruleset];
  const damage = (prefix = ""): Example["values"] =>
    combatUses(combat, "flatDamage") ? { [`${prefix}damage.flat`]: 2 } : { [`${prefix}damage.formula`]: "1d6+2" };
  if (template === "abilities") {
    const attack = {
      use: "attack",
      kind: "spiritual",
      ...(combatUses(combat, "defenses") && { against: "fortitude" }),
    };
    const blow = { ...attack, ...damage(), "damage.element": "fire", healing: null, cost: 3, actions: 1 };
    const reach = { range: 8, targets: 1, "area.shape": null, "area.size": null, "uses.max": null, "uses.per": null };
    return [{ type: "ability", values: { ...blow, ...reach } }];
  }
  if (template === "items") {
    return [
      { type: "weapon", values: { quantity: 1, kind: "melee", ...damage(), range: 1.5 } },
      { type: "armor", values: { quantity: 1, protection: 2 } },
      { type: "consumable", values: { quantity: 3, healing: "2d6" } },
      { type: "gear", values: { quantity: 1 } },
    ];
  }
  const automatic = (["sp", "attack", ...DEFENSES, "movement"] as const).filter((stat) =>
    COMBATS[combat].stats.includes(stat),
  );
  const values = {
    ...Object.fromEntries(attributes.map((name) => [attributePath(name), startingAttribute])),
    [statPath("hp")]: 4 * startingAttribute,
    [statPath("armor")]: 1,
    ...Object.fromEntries(automatic.map((name) => [statPath(name), null])),
    "basicAttack.name": null,
    ...damage("basicAttack."),
  };
  return [{ type: "monster", values }];
}

export function writeTemplate(template: Template, dialect: Dialect): string {
  const examples = examplesOf(template, dialect);
  const columns = new Map(
    examples.flatMap(({ type, values }) => Object.keys(values).map((path) => [path, fieldAt(type, path) ?? NAME])),
  );
  const rows = examples.map(({ type, values }) => [
    say(`AH.Transfer.example.${type}`, dialect.language),
    typeName(type, dialect),
    ...[...columns].map(([path, field]) => (values[path] == null ? "" : writeValue(field, values[path], dialect))),
    "",
  ]);
  const header = [NAME, TYPE, ...columns.values(), DESCRIPTION].map((column) => labelOf(column, dialect));
  // Excel reads UTF-8 only after a byte-order mark, and in Brazil it parts cells with semicolons.
  return `\ufeff${Papa.unparse([header, ...rows], { delimiter: dialect.language === "pt-BR" ? ";" : "," })}\r\n`;
}
