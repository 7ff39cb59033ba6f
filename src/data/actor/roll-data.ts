import { ATTRIBUTES, byName, ELEMENTS, STATS } from "../../rules/index.ts";
import type { PreparedActor } from "./schema.ts";

/** The short names that a formula may use: `@strength`, `@melee`, `@level`, `@fire`. */
export function shortNames(system: PreparedActor): Record<string, number> {
  return {
    ...system.elements,
    ...byName(ATTRIBUTES, (name) => system.attributes[name].total),
    ...byName(
      STATS.filter((name) => name !== "hp" && name !== "sp"),
      (name) => system.stats[name].total,
    ),
    level: system.details.level,
  };
}

const PORTUGUESE = new Map([
  ["forca", "strength"],
  ["porte", "strength"],
  ["destreza", "dexterity"],
  ["inteligencia", "intelligence"],
  ["intelecto", "intelligence"],
  ["resistencia", "resistance"],
  ["espirito", "spirit"],
  ["nivel", "level"],
]);

/** The English short name for one in either language. */
export function englishName(name: string): string {
  const plain = name.normalize("NFD").replaceAll(/\p{M}/gu, "").toLowerCase();
  return PORTUGUESE.get(plain) ?? Object.keys(ELEMENTS).find((each) => ELEMENTS[each]?.also?.includes(plain)) ?? plain;
}

/** The value of `@name`: a short name in either language, or a path such as `attributes.strength.total`. */
export function formulaValue(system: PreparedActor, name: string): number | undefined {
  const data = { ...system, ...shortNames(system) };
  const found: unknown = foundry.utils.getProperty(data, name) ?? foundry.utils.getProperty(data, englishName(name));
  return typeof found === "number" ? found : undefined;
}
