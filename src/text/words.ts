// A reader takes both languages at once, whichever its user has loaded, so it holds the dictionaries itself.
import enAbilities from "../../lang/en/abilities.json";
import enSheets from "../../lang/en/sheets.json";
import enTerms from "../../lang/en/terms.json";
import enTransfer from "../../lang/en/transfer.json";
import ptAbilities from "../../lang/pt-BR/abilities.json";
import ptSheets from "../../lang/pt-BR/sheets.json";
import ptTerms from "../../lang/pt-BR/terms.json";
import ptTransfer from "../../lang/pt-BR/transfer.json";
import type { Named } from "../fields/description.ts";
import { PROFILES, termKey } from "../rules/index.ts";

export const LANGUAGES = ["pt-BR", "en"] as const;
export type Language = (typeof LANGUAGES)[number];

function flatten(tree: object, prefix = ""): [string, string][] {
  return Object.entries(tree).flatMap(([key, value]: [string, string | object]) =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

const DICTIONARIES: Record<Language, Map<string, string>> = {
  "pt-BR": new Map([ptTerms, ptSheets, ptTransfer, ptAbilities].flatMap((file) => flatten(file))),
  en: new Map([enTerms, enSheets, enTransfer, enAbilities].flatMap((file) => flatten(file))),
};

let translate = (key: string): string => key;

/** For the names that modules add, which only the user's own language has. */
export function translateOthersWith(localize: typeof translate): void {
  translate = localize;
}

export function say(key: string, language: Language): string {
  return DICTIONARIES[language].get(key) ?? translate(key);
}

/** Drops case, accents, spaces and punctuation: `Ações extras` and `ACOES_EXTRAS` are the same word. */
export function fold(text: string): string {
  if (/^[a-z]*$/.test(text)) return text;
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll(/[^\p{L}\d]+/gu, "");
}

export type Glossary<Each> = (text: string) => Each | undefined;

/** Finds an entry by any of its names. Where two share one, the first has it. */
export function glossary<Each extends Named>(entries: readonly Each[]): Glossary<Each> {
  const index = new Map<string, Each>();
  for (const entry of entries.toReversed()) {
    const keys = new Set([entry.label, ...Object.values(PROFILES).map((profile) => termKey(profile, entry.label))]);
    const names = [...keys].flatMap((key) => LANGUAGES.map((language) => fold(say(key, language))));
    for (const name of [...names, ...(entry.also?.split(" ") ?? [])]) index.set(name, entry);
  }
  return (text) => index.get(fold(text));
}
