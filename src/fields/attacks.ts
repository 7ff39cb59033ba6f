// The fields that weapons, abilities and a monster's basic attack share.
import { DEFENSES, ELEMENTS, POISON_KINDS, type AttackKind, type Damage } from "../rules/index.ts";
import { choice, flag, formula, number, optionsOf, type Description, type Option } from "./description.ts";

const KIND_SYNONYMS: Partial<Record<AttackKind, string>> = {
  melee: "armabranca branca corpoacorpo fisico physical",
  ranged: "adistancia longoalcance",
  spiritual: "magia magico magic",
};

export const DEFENSE_SYNONYMS = { defense: "def", fortitude: "fort", spiritDefense: "defesaespiritual spiritdefence" };

export function attackKind<Kind extends AttackKind>(kinds: readonly Kind[]): Description<Kind | "melee"> {
  return choice(optionsOf<Kind | "melee">(kinds, "AH.Stat.", KIND_SYNONYMS), {
    initial: "melee",
    label: "AH.Transfer.field.kind",
    also: "tipodeataque attackkind",
    sheet: { topic: "attack", label: "AH.Sheet.kind" },
  });
}

export const AGAINST = choice(optionsOf(DEFENSES, "AH.Stat.", DEFENSE_SYNONYMS), {
  initial: "defense",
  label: "AH.Sheet.against",
  sheet: { topic: "attack", needs: "defenses" },
});

/** Call it late: modules add elements during `init`. */
export function elementOptions(): Option[] {
  return Object.entries(ELEMENTS).map(([value, { label, also = [] }]) => ({
    value,
    label,
    also: [value.toLowerCase(), ...also].join(" "),
  }));
}

export const element = (): Description<string> =>
  choice([{ value: "", label: "AH.Ability.noElement" }, ...elementOptions()], {
    initial: "",
    open: true,
    label: "AH.Ability.element",
    sheet: { topic: "damage" },
  });

type DamageFields = { [Key in "formula" | "flat" | "raw"]: Description<Damage[Key]> } & { element: typeof element };

/** What starts with a formula must keep one. */
export function damage(initial: Damage): DamageFields {
  return {
    formula: formula({
      initial: initial.formula,
      label: "AH.Action.damage",
      also: "dmg formula",
      sheet: { topic: "damage", needs: "damageDice", required: initial.formula !== "" },
    }),
    flat: number({
      initial: initial.flat,
      bonus: true,
      label: "AH.Transfer.field.flat",
      also: "flat",
      sheet: { topic: "damage", needs: "flatDamage", label: "AH.Action.damage" },
    }),
    raw: flag({
      initial: initial.raw,
      label: "AH.Sheet.raw",
      also: "bruto danobruto raw rawdamage",
      sheet: { topic: "damageRules", needs: "damageDice" },
    }),
    element,
  };
}

export const POISON_OPTIONS = optionsOf(POISON_KINDS, "AH.Sheet.Poison.");

/** A blank kind is no poison. */
export const POISON = {
  kind: choice(optionsOf(["", ...POISON_KINDS], "AH.Sheet.Poison."), {
    initial: "",
    label: "AH.Sheet.Poison.label",
    sheet: { topic: "poison" },
  }),
  amount: number({
    initial: 1,
    min: 1,
    label: "AH.Sheet.Poison.amount",
    sheet: { topic: "poison", when: { "poison.kind": ["custom"] } },
  }),
};
