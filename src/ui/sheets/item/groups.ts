// The headings of each type's sheet, and the topics under each.
import type { Section } from "../fields.ts";

type Sections = Record<Item.Known["type"], Section[]>;

const ATTACKS = { use: ["attack"] };
const SUPPORTS = { use: ["support"] };
const AIMED = { use: ["attack", "support"] };

const CARRYING: Section = { title: "AH.Sheet.carrying", topics: ["worn", "stock"] };
const WHAT_IT_DOES: Section[] = [
  { title: "AH.Stat.attack", topics: ["attack", "reach", "damage"], when: ATTACKS },
  { title: "AH.Sheet.Use.support", topics: ["healing", "reach"], when: SUPPORTS },
  { title: "AH.Sheet.Use.movement", topics: ["reach"], when: { use: ["movement"] } },
];

/** What most items of a type need. */
export const BASIC: Sections = {
  weapon: [{ title: "AH.Stat.attack", topics: ["attack", "reach", "damage"] }, CARRYING],
  armor: [CARRYING],
  gear: [CARRYING],
  consumable: [{ title: "AH.Sheet.whenUsed", topics: ["use"] }, ...WHAT_IT_DOES, CARRYING],
  ability: [{ title: "AH.Sheet.useAndCost", topics: ["use", "cost"] }, ...WHAT_IT_DOES],
};

const AIMED_EXTRAS: Section[] = [
  { title: "AH.Sheet.Fold.area", topics: ["area"] },
  { title: "AH.Sheet.Fold.damageRules", topics: ["damageRules"], when: ATTACKS },
  { title: "AH.Sheet.Poison.label", topics: ["poison"], when: AIMED },
];
const USABLE_EXTRAS: Section[] = [
  ...AIMED_EXTRAS,
  { title: "AH.Sheet.Fold.cures", topics: ["cures"], when: SUPPORTS },
  { title: "AH.Sheet.aura", topics: ["damage", "damageRules"], when: SUPPORTS },
  { title: "AH.Ability.Reaction.label", topics: ["reaction", "timing"] },
];

/** What opens on demand. */
export const EXTRA: Sections = {
  weapon: AIMED_EXTRAS,
  armor: [],
  gear: [],
  consumable: [...USABLE_EXTRAS, { title: "AH.Sheet.Fold.cost", topics: ["cost"] }],
  ability: [
    ...USABLE_EXTRAS,
    { title: "AH.Sheet.Fold.uses", topics: ["uses"] },
    { title: "AH.Sheet.price", topics: ["stock"] },
  ],
};
