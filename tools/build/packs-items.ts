import * as v from "valibot";
import { SYSTEM_ID } from "../../src/foundry/system.ts";
import { allStatuses, ATTRIBUTES, ELEMENTS, isOneOf, PERIODS, STATS } from "../../src/rules/index.ts";
import {
  described,
  folder,
  icon,
  identity,
  idOf,
  readEntries,
  scaleFolders,
  SCALES,
  type PackDocument,
  type PackLanguage,
} from "./packs-source.ts";

/** Each file in packs/items, with its items' type and its folder's name. */
const SHELVES = [
  { file: "weapons", type: "weapon", pt: "Armas", en: "Weapons" },
  { file: "armor", type: "armor", pt: "Armaduras", en: "Armour" },
  { file: "consumables", type: "consumable", pt: "Consumíveis", en: "Consumables" },
  { file: "gear", type: "gear", pt: "Equipamento", en: "Gear" },
  { file: "abilities", type: "ability", pt: "Habilidades", en: "Abilities" },
  { file: "monster-abilities", type: "ability", pt: "Habilidades de monstros", en: "Monster abilities" },
] as const;

const eachTurn = v.partial(
  v.strictObject({
    damage: v.string(),
    healing: v.string(),
    element: v.picklist(Object.keys(ELEMENTS)),
    raw: v.boolean(),
    radius: v.number(),
  }),
);

const effect = v.strictObject({
  /** Who gets it: the item's bearer, or its user, or a target that is hit or missed. */
  on: v.optional(v.picklist(["bearer", "user", "hit", "miss"]), "hit"),
  turns: v.optional(v.number()),
  until: v.optional(v.picklist(PERIODS)),
  atHalf: v.optional(v.boolean()),
  each: v.optional(eachTurn),
  status: v.optional(v.picklist(allStatuses())),
  add: v.optional(v.record(v.picklist([...ATTRIBUTES, ...STATS]), v.number()), {}),
});

const item = v.strictObject({ ...described, icon: icon("items"), effects: v.optional(v.array(effect), []) });

export type ItemEntry = v.InferOutput<typeof item> & { key: string; type: string; file: string };

export function readItems(language: PackLanguage): ItemEntry[] {
  return SHELVES.flatMap(({ file, type }) =>
    readEntries(`items/${file}`, item, language).map(([key, entry]) => ({ ...entry, key, type, file })),
  );
}

const ADD = 2;

/** In v13's shape, which v14 migrates; v13 cannot read v14's. */
function effectData({ on, status, add, ...lasting }: v.InferOutput<typeof effect>): object {
  const changes = Object.entries(add).map(([name, amount]) => ({
    key: `system.${isOneOf(ATTRIBUTES, name) ? "attributes" : "stats"}.${name}.bonus`,
    mode: ADD,
    value: String(amount),
  }));
  const transfer = on === "bearer";
  const flags = { [SYSTEM_ID]: transfer ? lasting : { on, ...lasting } };
  return { changes, transfer, statuses: status ? [status] : [], flags };
}

const SCALED_NUMBERS = ["damage", "healing", "restoring", "protection", "cost"];

/** Whom a sheet's picker offers it to. A rope has no number that a scale would change, and so suits both. */
function pickerFlags({ scale, system, effects, file }: ItemEntry): object {
  const isScaled = SCALED_NUMBERS.some((name) => name in system) || effects.some(({ each, atHalf }) => each ?? atHalf);
  const suitsBoth = scale === "d6" && !isScaled;
  return { [SYSTEM_ID]: { ...(!suitsBoth && { scale }), ...(file === "monster-abilities" && { forMonsters: true }) } };
}

/** On its own or, given an actor's key, as that actor's copy. */
export function itemDocument(entry: ItemEntry, ...owner: [string] | []): PackDocument {
  const { key, name, type, icon: img, description, system } = entry;
  const collection = owner.length > 0 ? "actors.items" : "items";
  const effects = entry.effects.map((each, index) => ({
    ...identity(`${collection}.effects`, ...owner, key, `${key} ${index}`),
    name,
    img,
    ...effectData(each),
  }));
  return {
    ...identity(collection, ...owner, key),
    name,
    type,
    img,
    system: { ...system, description },
    effects,
    flags: pickerFlags(entry),
  };
}

export function itemPack(items: ItemEntry[], language: PackLanguage): PackDocument[] {
  const shelves = SCALES.flatMap((scale) =>
    SHELVES.map((shelf) => folder(`${scale} ${shelf.file}`, shelf[language], "Item", scale)),
  );
  const documents = items.map((entry) => ({ ...itemDocument(entry), folder: idOf(`${entry.scale} ${entry.file}`) }));
  return [...scaleFolders("Item", language), ...shelves, ...documents];
}
