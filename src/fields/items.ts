// What each type of item stores. A text lists the fields in this order.
import {
  CARRY_PLACES,
  LEARNING_STAGES,
  LIMITS,
  NEW_WEAPON_DAMAGE,
  PERIODS,
  SUCCESSES_TO_LEARN,
  WEAPON_KINDS,
} from "../rules/index.ts";
import { attackKind, damage, POISON } from "./attacks.ts";
import { choice, flag, formula, number, optionalNumber, optionsOf, text } from "./description.ts";
import { REACH, USABLE, useOf } from "./usable.ts";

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
  ...REACH,
  /** A10: the name of the item that each attack takes one of. */
  ammunition: text({
    label: "AH.Ability.ammunition",
    also: "ammo",
    sheet: { topic: "reach", when: { kind: ["ranged"] } },
  }),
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

const anyRange: typeof USABLE.range = { ...USABLE.range, initial: null };

export const CONSUMABLE = {
  use: useOf(["attack", "support", "movement"], "support"),
  ...USABLE,
  range: anyRange,
  restoring: formula({
    label: "AH.Transfer.field.restoring",
    sheet: { topic: "healing", label: "AH.Sheet.restores", terms: { pool: "AH.Stat.sp" } },
  }),
  ...PHYSICAL,
};

const USED = { use: ["attack", "support", "movement"] };

export const ABILITY = {
  use: useOf(["attack", "support", "movement", "passive"], "attack"),
  ...USABLE,
  /** A10 */
  uses: {
    /** Null is no limit. */
    max: optionalNumber({
      label: "AH.Ability.Uses.max",
      sheet: { topic: "uses", placeholder: "AH.Ability.any", absolute: true, when: USED },
    }),
    per: choice(optionsOf(PERIODS, "AH.Ability.Uses.", { fight: "luta combate combat", rest: "descanso" }), {
      initial: "fight",
      label: "AH.Ability.Uses.per",
      sheet: { topic: "uses", when: USED },
    }),
    /** Those left. Null is all of them. */
    value: optionalNumber({
      label: "AH.Ability.Uses.value",
      sheet: { topic: "uses", placeholder: "AH.Sheet.allUses", when: USED },
    }),
  },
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
