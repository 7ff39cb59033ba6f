// The lines of a player's own: an age, a deity, a home town.
import { TRAIT } from "../../../fields/actors.ts";
import { fieldsOf } from "../../../fields/description.ts";
import { localize } from "../../../foundry/i18n.ts";
import { fieldView } from "../fields.ts";
import type { SheetAction } from "../layout.ts";
import { confirmDeletion, control } from "../rows.ts";
import { write } from "../save.ts";

export const TRAIT_ACTIONS: Record<string, SheetAction<Actor.Known>> = {
  async addTrait(actor, _target, _event, view) {
    const { traits } = actor.system;
    await write(actor, "system.traits", [...traits, { name: localize("AH.Character.newTrait") }]);
    const field = (await view.redraw()).querySelector<HTMLInputElement>(`[name="system.traits.${traits.length}.name"]`);
    field?.focus();
    field?.select();
  },
  async deleteTrait(actor, target) {
    const trait = actor.system.traits[Number(target.closest<HTMLElement>("[data-trait]")?.dataset["trait"])];
    if (!trait || (trait.text !== "" && !(await confirmDeletion(trait.name, target)))) return;
    // The list may have changed while the question was open.
    const { traits } = actor.system;
    const index = traits.findIndex(({ name, text }) => name === trait.name && text === trait.text);
    if (index >= 0) await write(actor, "system.traits", traits.toSpliced(index, 1));
  },
};

export function traitsContext(actor: Actor.Known): object {
  const traits = actor.system.traits.map(({ name }, index) => ({
    index,
    fields: fieldsOf(TRAIT, `system.traits.${index}.`).map(([path, field]) => fieldView(actor, path, field)),
    remove: control("deleteTrait", "fa-trash", "AH.Sheet.delete", name),
  }));
  return { traits };
}
