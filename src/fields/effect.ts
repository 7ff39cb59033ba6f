import { LIMITS } from "../rules/index.ts";
import { choice, choices, flag, groupOf, number, optionsOf } from "./description.ts";
import { ATTRIBUTE_OPTIONS, GIVEN_STATUSES, STAT_OPTIONS, STATUS_OPTIONS } from "./terms.ts";

/** Unlike the others, these paths are not stored ones: the interface turns them into an ActiveEffect. */
export const EFFECT_FIELDS = {
  bonuses: groupOf([...ATTRIBUTE_OPTIONS, ...STAT_OPTIONS], (names) =>
    number({ ...names, min: -LIMITS.amount, whole: false, bonus: true }),
  ),
  statuses: choices(STATUS_OPTIONS, {
    label: "AH.Sheet.Effect.statuses",
    also: "condicoes statuses",
    sheet: { offers: () => GIVEN_STATUSES },
  }),
  delivery: choice(optionsOf(["bearer", "hit", "miss", "user"], "AH.Sheet.Effect."), {
    initial: "bearer",
    label: "AH.Sheet.Effect.delivery",
  }),
  turns: number({
    label: "AH.Transfer.field.turns",
    sheet: { label: "AH.Sheet.Effect.turns", placeholder: "AH.Sheet.Effect.untilRemoved", save: "turns" },
  }),
  active: flag({ initial: true, label: "AH.Sheet.Effect.active" }),
};
