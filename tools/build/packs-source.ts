// Reads packs/*.yml. Any { pt, en } pair in them is a text, and becomes the language that is asked for.
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import * as v from "valibot";
import { parse } from "yaml";
import { FORMAT, iconPath, SYSTEM_ID } from "../../src/foundry/system.ts";
import manifest from "../../system.json" with { type: "json" };

export const PACK_LANGUAGES = ["pt", "en"] as const;
export type PackLanguage = (typeof PACK_LANGUAGES)[number];
export type Text = Record<PackLanguage, string>;

export const SCALES = ["d6", "erigor"] as const;
export type Scale = (typeof SCALES)[number];

export interface PackDocument {
  _id: string;
  _key: string;
  name: string;
  [field: string]: unknown;
}

function translate(value: unknown, language: PackLanguage): unknown {
  if (Array.isArray(value)) return value.map((each) => translate(each, language));
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value);
  if (!PACK_LANGUAGES.some((each) => each in value)) {
    return Object.fromEntries(entries.map(([key, each]) => [key, translate(each, language)]));
  }
  // A bare comma inside { } starts a third key, and would cut the text short.
  if (!v.is(v.strictObject({ pt: v.string(), en: v.string() }), value)) {
    throw new Error(`A text needs exactly "pt" and "en": ${JSON.stringify(value)}`);
  }
  return value[language];
}

export function readEntries<Entry>(
  name: string,
  schema: v.GenericSchema<unknown, Entry>,
  language: PackLanguage,
): [string, Entry][] {
  const file = `packs/${name}.yml`;
  const result = v.safeParse(v.record(v.string(), schema), translate(parse(readFileSync(file, "utf8")), language));
  if (!result.success) throw new Error(`${file}\n${v.summarize(result.issues)}`);
  return Object.entries(result.output);
}

export function icon(folder: string): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.check((name) => existsSync(`assets/icons/${folder}/${name}.svg`), `No such icon in assets/icons/${folder}.`),
    v.transform((name) => iconPath(`${folder}/${name}`)),
  );
}

export const paragraph = (text: string): string => `<p>${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</p>`;

/** What items and actors have in common. */
export const described = {
  name: v.string(),
  description: v.pipe(v.string(), v.transform(paragraph)),
  scale: v.optional(v.picklist(SCALES), "d6"),
  system: v.pipe(
    v.optional(v.record(v.string(), v.unknown()), {}),
    v.transform((system): Record<string, unknown> => ({ format: FORMAT, ...system })),
  ),
};

/** Links in users' worlds depend on these ids, so an entry's key must never change. */
export function idOf(key: string): string {
  return createHash("sha256").update(key).digest("hex").slice(0, 16);
}

/** `collection` and `keys` run from the outermost document inwards, as in "actors.items" and ["orc", "bow"]. */
export function identity(collection: string, ...keys: string[]): { _id: string; _key: string; _stats: object } {
  const ids = keys.map(idOf);
  // Foundry cannot load a document stamped with a newer build than its own.
  const _stats = { coreVersion: manifest.compatibility.minimum, systemId: SYSTEM_ID, systemVersion: manifest.version };
  return { _id: ids.at(-1) ?? "", _key: `!${collection}!${ids.join(".")}`, _stats };
}

export function folder(key: string, name: string, type: "Actor" | "Item", parent?: string): PackDocument {
  return { ...identity("folders", key), name, type, sorting: "a", folder: parent ? idOf(parent) : null };
}

const SCALE_NAMES: Record<Scale, Text> = {
  d6: { pt: "Escala d6 (e Combinado)", en: "d6 scale (and Combined)" },
  erigor: { pt: "Escala Eri-Gor", en: "Eri-Gor scale" },
};

export function scaleFolders(type: "Actor" | "Item", language: PackLanguage): PackDocument[] {
  return SCALES.map((scale) => folder(scale, SCALE_NAMES[scale][language], type));
}
