// What each type of item stores. A text lists the fields in this order.
import {
  ATTACK_KINDS,
  CARRY_PLACES,
  LEARNING_STAGES,
  LIMITS,
  NEW_WEAPON_DAMAGE,
  SUCCESSES_TO_LEARN,
  WEAPON_KINDS,
} from "../rules/index.ts";
import { AGAINST, attackKind, damage, POISON } from "./attacks.ts";
import { choice, choices, flag, formula, number, optionsOf } from "./description.ts";
import { GIVEN_STATUSES, STATUS_OPTIONS } from "./terms.ts";

const MOST_ACTIONS = 9;
const NOT_MOVEMENT = { use: ["attack", "support"] };

/** Metres. */
const range = number({
  initial: 1,
  whole: false,
  label: "AH.Transfer.field.range",
  sheet: { topic: "reach", label: "AH.Sheet.range", when: NOT_MOVEMENT },
});

const actions = number({
  initial: 1,
  max: MOST_ACTIONS,
  label: "AH.Sheet.actions",
  also: "acao action",
  sheet: { topic: "timing", needs: "actions", when: NOT_MOVEMENT },
});

const healing = formula({
  label: "AH.Action.healing",
  also: "heal heals",
  sheet: { topic: "healing", label: "AH.Sheet.restores", terms: { pool: "AH.Stat.hp" } },
});

/** What cures `poisoned` is an antidote. */
const cures = choices(STATUS_OPTIONS, {
  label: "AH.Transfer.field.cures",
  sheet: { topic: "cures", label: "AH.Sheet.cures", offers: () => GIVEN_STATUSES },
});

/** R3: of one, in the money of a character's sheet. At 0 it is not for sale. */
const price = number({ whole: false, label: "AH.Sheet.price", sheet: { topic: "stock" } });

export const PHYSICAL = {
  quantity: number({
    initial: 1,
    label: "AH.Transfer.field.quantity",
    also: "qtd qtde quant qty",
    sheet: { topic: "stock", label: "AH.Input.amount" },
  }),
  /** S5: where it is, unless it is equipped. */
  carry: choice(optionsOf(CARRY_PLACES, "AH.Transfer.word."), { initial: "bag", label: "AH.Transfer.field.carry" }),
  price,
};

export const GEAR = {
  ...PHYSICAL,
  /** Eri-Gor's Rapidez, added to initiative while equipped. */
  speed: number({
    min: -LIMITS.amount,
    bonus: true,
    label: "AH.Transfer.field.speed",
    sheet: { topic: "worn", label: "AH.Sheet.Term.speed", needs: "speed" },
  }),
  equipped: flag({ label: "AH.Sheet.equipped", also: "equipada", sheet: { topic: "stock", save: "equipped" } }),
};

export const WEAPON = {
  kind: attackKind(WEAPON_KINDS),
  damage: damage(NEW_WEAPON_DAMAGE),
  range,
  poison: POISON,
  ...GEAR,
};

export const ARMOR = {
  protection: number({
    initial: 1,
    bonus: true,
    label: "AH.Sheet.protection",
    also: "prot armadura armor armour",
    sheet: { topic: "worn" },
  }),
  ...GEAR,
};

export const CONSUMABLE = {
  healing,
  restoring: formula({
    label: "AH.Transfer.field.restoring",
    sheet: { topic: "healing", label: "AH.Sheet.restores", terms: { pool: "AH.Stat.sp" } },
  }),
  cures,
  actions,
  ...PHYSICAL,
};

export const ABILITY = {
  use: choice(optionsOf(["attack", "support", "movement"], "AH.Sheet.Use.", { support: "apoio" }), {
    initial: "attack",
    label: "AH.Sheet.Use.label",
    sheet: { topic: "use" },
  }),
  kind: attackKind(ATTACK_KINDS),
  against: { ...AGAINST, also: "resistencia vs" },
  /** On a support ability this is an aura: damage that is not an attack (E12). */
  damage: damage({ formula: "", flat: 0, raw: false }),
  addWeapon: flag({ label: "AH.Transfer.field.addWeapon", sheet: { topic: "damage", label: "AH.Sheet.addWeapon" } }),
  healing,
  cures,
  poison: POISON,
  cost: number({
    label: "AH.Transfer.field.cost",
    also: "sp karma mana custosp custodesp spcost",
    sheet: { topic: "use", label: "AH.Sheet.cost", terms: { pool: "AH.Stat.sp" } },
  }),
  actions,
  /** E6: it also works outside its user's turn, and then costs `offTurnActions`. */
  offTurn: flag({ label: "AH.Sheet.offTurn", sheet: { topic: "timing", needs: "actions", when: NOT_MOVEMENT } }),
  offTurnActions: number({
    max: MOST_ACTIONS,
    label: "AH.Sheet.offTurnActions",
    sheet: { topic: "timing", needs: "actions", when: { ...NOT_MOVEMENT, offTurn: [true] } },
  }),
  range,
  /** E8: how far a Movimento ability goes. */
  meters: number({
    whole: false,
    label: "AH.Transfer.field.meters",
    also: "meters",
    sheet: { topic: "reach", label: "AH.Sheet.meters", when: { use: ["movement"] } },
  }),
  price,
  learning: {
    stage: choice(optionsOf(LEARNING_STAGES, "AH.Transfer.word."), {
      initial: "known",
      label: "AH.Transfer.field.learning",
    }),
    successes: number({ max: SUCCESSES_TO_LEARN, label: "AH.Transfer.field.successes" }),
    tried: flag({}),
  },
};

export const ITEM_FIELDS = { weapon: WEAPON, armor: ARMOR, ability: ABILITY, consumable: CONSUMABLE, gear: GEAR };
