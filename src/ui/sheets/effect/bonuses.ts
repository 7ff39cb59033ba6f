// The editor's list of what an effect adds to numbers.
import { addition, changesOf, changesUpdate, type EffectChange } from "../../../compat.ts";
import { editableNumber, localize } from "../../../foundry/i18n.ts";
import { LIMITS, usedStats, uses } from "../../../rules/index.ts";
import { profile } from "../../../settings.ts";
import type { FieldView } from "../fields.ts";
import type { Saver, SheetAction, SheetPart } from "../layout.ts";
import { control } from "../rows.ts";
import { readNumber } from "../save.ts";
import { affinityOf, bonusPath, targetName } from "./changes.ts";

type Effect = ActiveEffect.Implementation;

/** Nobody would look for the loss of an action under "extra actions". */
function optionName(path: string): string {
  if (path !== bonusPath("extraActions")) return targetName(path);
  return localize(uses(profile(), "actions") ? "AH.Sheet.Effect.actions" : "AH.Sheet.Effect.manoeuvre");
}

function changeFields({ key, value }: EffectChange, index: number): FieldView[] {
  const stats = [...usedStats(profile(), "character"), ...usedStats(profile(), "monster"), "extraActions"] as const;
  const paths = new Set([...[...profile().attributes, ...stats].map(bonusPath), key]);
  const options = [...paths].map((path) => ({ value: path, label: optionName(path), chosen: path === key }));
  const amount = Number.isFinite(Number(value)) ? editableNumber(Number(value)) : String(value);
  return [
    {
      name: `changes.${index}.key`,
      label: localize("AH.Sheet.Effect.target"),
      type: "select",
      options,
      save: "target",
    },
    {
      name: `changes.${index}.value`,
      label: localize("AH.Sheet.bonus"),
      type: "number",
      value: amount,
      save: "amount",
    },
  ];
}

export const bonusesPart: SheetPart<Effect> = {
  template: "sheets/effect-changes",
  context(effect) {
    const changes = changesOf(effect).flatMap((change, index) => {
      const remove = control("deleteChange", "fa-trash", "AH.Sheet.delete", targetName(change.key));
      return affinityOf(change) ? [] : { index, fields: changeFields(change, index), remove };
    });
    return { changes };
  },
};

/** `edit` gives what takes the place of the change in whose row `target` is. */
async function editChange(
  effect: Effect,
  target: HTMLElement,
  edit: (change: EffectChange) => EffectChange[],
): Promise<unknown> {
  const index = Number(target.closest<HTMLElement>("[data-change]")?.dataset["change"]);
  return effect.update(
    changesUpdate(changesOf(effect).flatMap((change, at) => (at === index ? edit(change) : change))),
  );
}

export const BONUS_ACTIONS: Record<string, SheetAction<Effect>> = {
  addChange: async (effect) => effect.update(changesUpdate([...changesOf(effect), addition(bonusPath("strength"), 1)])),
  deleteChange: async (effect, target) => editChange(effect, target, () => []),
};

export const BONUS_SAVERS: Record<string, Saver<Effect>> = {
  target: async (effect, { target, value }) => editChange(effect, target, (change) => [{ ...change, key: value }]),
  async amount(effect, entry) {
    const value = String(readNumber(entry, { min: -LIMITS.modifier, max: LIMITS.modifier }));
    return editChange(effect, entry.target, (change) => [{ ...change, value }]);
  },
};
