import { LIMITS, PERIODS } from "../rules/index.ts";
import { CHARACTER } from "./actors.ts";
import { element } from "./attacks.ts";
import { choice, choices, flag, formula, groupOf, number, optionalNumber, optionsOf } from "./description.ts";
import { ATTRIBUTE_OPTIONS, STAT_OPTIONS, statusOptions } from "./terms.ts";

/** Unlike the others, these paths are not stored ones: the interface turns them into an ActiveEffect. */
export const EFFECT_FIELDS = {
  bonuses: groupOf([...ATTRIBUTE_OPTIONS, ...STAT_OPTIONS], (names) =>
    number({ ...names, min: -LIMITS.amount, whole: false, bonus: true }),
  ),
  statuses: () => choices(statusOptions(), { label: "AH.Sheet.Effect.statuses", also: "condicoes statuses" }),
  /** A4: each value is one ADD change, on `system.weak` and so on. */
  weak: CHARACTER.weak,
  resistant: CHARACTER.resistant,
  immune: CHARACTER.immune,
  /** A7 */
  each: {
    damage: formula({ label: "AH.Lasting.damage" }),
    element,
    raw: flag({ label: "AH.Sheet.raw", also: "bruto danobruto raw rawdamage" }),
    healing: formula({ label: "AH.Lasting.healing", also: "regeneracao regenera regeneration regenerates" }),
    /** Metres. Null for one that is no aura. */
    radius: optionalNumber({ whole: false, label: "AH.Lasting.radius", also: "aura radius" }),
  },
  delivery: choice(optionsOf(["bearer", "hit", "miss", "user"], "AH.Sheet.Effect."), {
    initial: "bearer",
    label: "AH.Sheet.Effect.delivery",
  }),
  turns: number({
    label: "AH.Transfer.field.turns",
    sheet: { label: "AH.Sheet.Effect.turns", save: "turns" },
  }),
  /** A5. The blank one is stored as null, or not at all. */
  until: choice(optionsOf(["", ...PERIODS], "AH.Lasting.Until."), { initial: "", label: "AH.Lasting.Until.label" }),
  atHalf: flag({ label: "AH.Lasting.atHalf" }),
  /** A5: a condition of the GM's own. */
  onToken: flag({ label: "AH.Lasting.onToken" }),
  active: flag({ initial: true, label: "AH.Sheet.Effect.active" }),
};
