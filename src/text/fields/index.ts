import { ACTOR_FIELDS, SKILL, TRAIT } from "../../fields/actors.ts";
import { optionsOf, type Named, type Option } from "../../fields/description.ts";
import { EFFECT_FIELDS } from "../../fields/effect.ts";
import { ITEM_FIELDS } from "../../fields/items.ts";
import { byName, isOneOf } from "../../rules/index.ts";
import { glossary, type Glossary } from "../words.ts";
import { labelOf, textFields, type Dialect, type Field } from "./field.ts";

export const ACTOR_TYPES = ["character", "monster"] as const;
export const ITEM_TYPES = ["weapon", "armor", "ability", "consumable", "gear"] as const;
export const DOCUMENT_TYPES = [...ACTOR_TYPES, ...ITEM_TYPES];
/** A note is what the user makes of a line that was taken for an item and is none. */
export const DRAFT_TYPES = [...DOCUMENT_TYPES, "skill", "trait", "effect", "note"] as const;
export type ActorType = (typeof ACTOR_TYPES)[number];
export type ItemType = (typeof ITEM_TYPES)[number];
export type DraftType = (typeof DRAFT_TYPES)[number];

const DESCRIBED = { ...ACTOR_FIELDS, ...ITEM_FIELDS, skill: SKILL, trait: TRAIT, effect: EFFECT_FIELDS, note: {} };

export const FIELDS: Record<DraftType, Field[]> = byName(DRAFT_TYPES, (type) => textFields(DESCRIBED[type]));

const TYPE_OPTIONS: Option<DraftType>[] = [
  ...optionsOf(ACTOR_TYPES, "TYPES.Actor.", {
    character: "personagens characters pj pc heroi hero",
    monster: "monstros monsters npc pdm criatura creature inimigo enemy",
  }),
  ...optionsOf(ITEM_TYPES, "TYPES.Item.", {
    weapon: "armas weapons",
    armor: "armaduras armors armours escudo shield",
    ability: "habilidades abilities magia magias feitico feiticos spell spells tecnica tecnicas poder poderes powers",
    consumable: "consumiveis consumables pocao pocoes potion potions",
    gear: "equipamentos equipment item itens items inventario inventory mochila bolsa bag",
  }),
  { value: "skill", label: "AH.Transfer.field.skill", also: "pericias skills" },
  { value: "trait", label: "AH.Transfer.field.trait" },
  { value: "effect", label: "AH.Transfer.field.effect" },
  { value: "note", label: "AH.Transfer.field.note" },
];

/** One that belongs to the document, not to its `system`. */
const ownField = (path: string, names: Named): Field => ({ ...names, kind: "text", path, initial: "" });

export const NAME = ownField("name", { label: "AH.Sheet.name", also: "nomedopersonagem charactername" });
export const TYPE = ownField("type", { label: "AH.Transfer.field.type", also: "categoria category" });

export const NOTES: Named = {
  label: "AH.Sheet.notes",
  also: "nota notas note obs observacoes historia history background biografia biography bio",
};
export const DESCRIPTION: Named = { label: "AH.Sheet.description", also: "desc efeito effect" };

export const findType = glossary(TYPE_OPTIONS);
export const findIdentity = glossary([NAME, TYPE]);
export const findProse = glossary([NOTES, DESCRIPTION]);

export const findField: Record<DraftType, Glossary<Field>> = byName(
  TYPE_OPTIONS.map(({ value }) => value),
  (type) => glossary(FIELDS[type]),
);

/** Call it once modules have added their elements. */
export function refreshFields(): void {
  for (const type of DRAFT_TYPES) {
    FIELDS[type] = textFields(DESCRIBED[type]);
    findField[type] = glossary(FIELDS[type]);
  }
}

export function fieldAt(type: DraftType, path: string): Field | undefined {
  return FIELDS[type].find((each) => each.path === path);
}

export function isActorType(type: unknown): type is ActorType {
  return isOneOf(ACTOR_TYPES, type);
}

export function typeName(type: DraftType, dialect: Dialect): string {
  return labelOf(TYPE_OPTIONS.find(({ value }) => value === type) ?? TYPE, dialect);
}
