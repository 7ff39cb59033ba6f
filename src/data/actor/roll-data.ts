import { ATTRIBUTES, byName, ELEMENTS, STATS } from "../../rules/index.ts";
import type { PreparedActor } from "./schema.ts";

/** The short names that a formula may use: `@strength`, `@melee`, `@level`, `@fire`. */
function shortNames(system: PreparedActor): Record<string, number> {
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

const plainName = (name: string): string => name.normalize("NFD").replaceAll(/\p{M}/gu, "").toLowerCase();

/** An attribute's short name, from either language. */
export function englishName(name: string): string {
  return PORTUGUESE.get(plainName(name)) ?? plainName(name);
}

/** The short names in both languages, the Portuguese ones without their accents. */
export function formulaNames(system: PreparedActor): Record<string, number | undefined> {
  const names = shortNames(system);
  const elements = Object.entries(ELEMENTS).flatMap(([name, row]) => row?.also?.map((also) => [also, name]) ?? []);
  const others = [...elements, ...PORTUGUESE].map(([other, name = ""]) => [other, names[name]]);
  return { ...Object.fromEntries(others), ...names };
}

/** The value of `@name`: a short name in either language, or a path such as `attributes.strength.total`. */
export function formulaValue(system: PreparedActor, name: string): number | undefined {
  const data = { ...system, ...formulaNames(system) };
  const found: unknown = foundry.utils.getProperty(data, name) ?? foundry.utils.getProperty(data, plainName(name));
  return typeof found === "number" ? found : undefined;
}
