// A described field as the text formats see it.
import {
  fieldsOf,
  type Description,
  type Descriptions,
  type Named,
  type NumberKind,
  type Option,
  type Value,
} from "../../fields/description.ts";
import { LIMITS, PROFILES, termKey, type Attribute, type Ruleset, type Stat } from "../../rules/index.ts";
import { glossary, say, type Glossary, type Language } from "../words.ts";

export interface ChoiceKind {
  kind: "choice" | "choices";
  options: readonly Option<string | boolean>[];
  find: Glossary<Option<string | boolean>>;
}

type Kind = NumberKind | ChoiceKind | { kind: "text" | "formula" };

/** One stored value, as it reads in a sheet's line or a table's column. */
export type Field = Named & Kind & { path: string; initial: Value };

export interface Dialect {
  language: Language;
  ruleset: Ruleset;
}

export const attributePath = (name: Attribute): string => `attributes.${name}.value`;
export const statPath = (name: Stat): string => `stats.${name}.override`;

export function labelOf({ label }: Named, { language, ruleset }: Dialect): string {
  return say(termKey(PROFILES[ruleset], label), language);
}

export function wholeNumber(min = 0, max: number = LIMITS.amount): NumberKind {
  return { kind: "number", min, max, whole: true };
}

function choiceKind(kind: ChoiceKind["kind"], options: ChoiceKind["options"]): ChoiceKind {
  return { kind, options, find: glossary(options) };
}

export const NONE: Option = { value: "", label: "AH.Transfer.word.none", also: "nenhuma nao no" };

export const ANY: Named = { label: "AH.Ability.any", also: "qualquer ilimitado ilimitados unlimited nolimit" };

export const FLAG = choiceKind("choice", [
  { value: true, label: "AH.Transfer.word.yes", also: "s y x 1 true verdadeiro" },
  { value: false, label: "AH.Transfer.word.no", also: "n 0 false falso" },
]);

function kindOf(field: Description): Kind {
  if (field.kind === "number") return field;
  if ("options" in field)
    return choiceKind(
      field.kind,
      field.options.map((option) => (option.value ? option : NONE)),
    );
  return field.kind === "flag" ? FLAG : { kind: field.kind };
}

export function textFields(descriptions: Descriptions): Field[] {
  return fieldsOf(descriptions).flatMap(([path, field]) => {
    const { label, also } = field;
    // What depends on the ruleset is filled in when the document is created.
    const initial = typeof field.initial === "function" ? null : field.initial;
    return label ? { ...kindOf(field), label, ...(also && { also }), path, initial } : [];
  });
}

/** Whether a text may have to say "any" for it: blank is a value of its own, and not always what silence means. */
export function canBeCleared(field: Field): boolean {
  return field.kind === "number" && field.nullable === true && (field.initial !== null || field.path === "range");
}
