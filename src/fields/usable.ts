// The fields of what can be used on someone: weapons, abilities and consumables.
import { AREA_SHAPES, ARMS_REACH, ATTACK_KINDS, isOneOf, LIMITS, REACTIONS, usualRange } from "../rules/index.ts";
import { AGAINST, attackKind, damage, POISON } from "./attacks.ts";
import { choice, choices, flag, formula, number, optionalNumber, optionsOf, type Description } from "./description.ts";
import { statusOptions } from "./terms.ts";

const MOST_ACTIONS = 9;
const AIMED = { use: ["attack", "support"] };
const HAS_AREA = { ...AIMED, "area.shape": AREA_SHAPES };

type Use = "attack" | "support" | "movement" | "passive";

const USE_SYNONYMS: Partial<Record<Use, string>> = { support: "apoio", passive: "passivo" };

export function useOf<const Name extends Use>(names: readonly Name[], initial: NoInfer<Name>): Description<Name> {
  const options = optionsOf<Name>(names, "AH.Sheet.Use.", USE_SYNONYMS);
  return choice(options, { initial, label: "AH.Sheet.Use.label", sheet: { topic: "use" } });
}

/** The range of an item that states none. What is left out is a new item's, and a weapon has no `use`. */
export function usualRangeOf(use: unknown = "attack", kind: unknown = "melee"): number | null {
  return use === "attack" && isOneOf(ATTACK_KINDS, kind) ? usualRange(kind) : null;
}

/** A1–A3 */
export const REACH = {
  /** Metres. Null is not checked. */
  range: optionalNumber({
    initial: ARMS_REACH,
    whole: false,
    label: "AH.Transfer.field.range",
    sheet: {
      topic: "reach",
      label: "AH.Sheet.range",
      placeholder: "AH.Ability.any",
      hint: "AH.Sheet.rangeHint",
      absolute: true,
      when: { ...AIMED, "area.shape": ["", "circle"] },
    },
  }),
  /** Null is any number. */
  targets: optionalNumber({
    initial: 1,
    min: 1,
    max: LIMITS.targets,
    label: "AH.Ability.targets",
    sheet: { topic: "area", placeholder: "AH.Ability.any", absolute: true, when: { ...AIMED, "area.shape": [""] } },
  }),
  area: {
    shape: choice(optionsOf(["", ...AREA_SHAPES], "AH.Ability.Area."), {
      initial: "",
      label: "AH.Ability.Area.label",
      sheet: { topic: "area", when: AIMED },
    }),
    size: number({
      initial: 2,
      whole: false,
      label: "AH.Ability.Area.size",
      sheet: { topic: "area", label: "AH.Ability.Area.meters", absolute: true, when: HAS_AREA },
    }),
    foesOnly: flag({ label: "AH.Ability.Area.foesOnly", sheet: { topic: "area", when: HAS_AREA } }),
  },
  halfOnMiss: flag({ label: "AH.Ability.halfOnMiss", sheet: { topic: "damageRules", when: { use: ["attack"] } } }),
};

/** A10: a consumable can do all that an ability can. */
export const USABLE = {
  kind: attackKind(ATTACK_KINDS),
  against: { ...AGAINST, also: "resistencia vs" },
  /** On one for support, this is damage that is not an attack (E12). */
  damage: damage({ formula: "", flat: 0, raw: false, element: "" }),
  addWeapon: flag({
    label: "AH.Transfer.field.addWeapon",
    sheet: { topic: "damageRules", label: "AH.Sheet.addWeapon" },
  }),
  healing: formula({
    label: "AH.Action.healing",
    also: "heal heals",
    sheet: { topic: "healing", label: "AH.Sheet.restores", terms: { pool: "AH.Stat.hp" } },
  }),
  /** What cures `poisoned` is an antidote. */
  cures: () =>
    choices(statusOptions(), {
      open: true,
      label: "AH.Transfer.field.cures",
      sheet: { topic: "cures", label: "AH.Sheet.cures" },
    }),
  poison: POISON,
  cost: number({
    label: "AH.Transfer.field.cost",
    also: "sp karma mana custosp custodesp spcost",
    sheet: {
      topic: "cost",
      label: "AH.Sheet.cost",
      terms: { pool: "AH.Stat.sp" },
      when: { use: ["attack", "support", "movement"] },
    },
  }),
  actions: number({
    initial: 1,
    max: MOST_ACTIONS,
    label: "AH.Sheet.actions",
    also: "acao action",
    sheet: { topic: "cost", needs: "actions", when: AIMED },
  }),
  /** E6: it also works outside its user's turn, and then costs `offTurnActions`. */
  offTurn: flag({
    label: "AH.Sheet.offTurn",
    sheet: { topic: "timing", needs: "actions", when: { ...AIMED, reaction: [""] } },
  }),
  offTurnActions: number({
    max: MOST_ACTIONS,
    label: "AH.Sheet.offTurnActions",
    sheet: {
      topic: "timing",
      needs: "actions",
      when: { ...AIMED, offTurn: [true] },
      alsoWhen: { ...AIMED, reaction: REACTIONS },
    },
  }),
  /** A8. It costs `offTurnActions`, whenever it is used. */
  reaction: choice(optionsOf(["", ...REACTIONS], "AH.Ability.Reaction."), {
    initial: "",
    label: "AH.Ability.Reaction.label",
    sheet: { topic: "reaction", when: AIMED },
  }),
  /** What a guard adds, or a softening takes off. */
  reactionAmount: formula({
    initial: "2",
    label: "AH.Ability.Reaction.amount",
    sheet: { topic: "reaction", required: true, when: { ...AIMED, reaction: ["guard", "soften"] } },
  }),
  ...REACH,
  /** E8: how far a Movimento ability goes. */
  meters: number({
    whole: false,
    label: "AH.Transfer.field.meters",
    also: "meters",
    sheet: { topic: "reach", label: "AH.Sheet.meters", absolute: true, when: { use: ["movement"] } },
  }),
};
