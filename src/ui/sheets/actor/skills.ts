import type { Skill } from "../../../data/actor/schema.ts";
import { SKILL } from "../../../fields/actors.ts";
import { fieldsOf } from "../../../fields/description.ts";
import { localize, signed } from "../../../foundry/i18n.ts";
import { attributeModifier } from "../../../rules/index.ts";
import { profile } from "../../../settings.ts";
import { clickTest } from "../../rolls.ts";
import { fieldView } from "../fields.ts";
import type { SheetAction } from "../layout.ts";
import { confirmDeletion, control } from "../rows.ts";
import { write } from "../save.ts";
import type { Shortcut } from "../shortcuts.ts";

/** A test finds its skill by name, so no two may share one. */
export function hasSkill(skills: readonly Skill[], name: string): boolean {
  return skills.some((skill) => skill.name.localeCompare(name.trim(), "pt", { sensitivity: "base" }) === 0);
}

function skillAt({ system }: Actor.Known, target: HTMLElement): Skill | undefined {
  return system.skills[Number(target.closest<HTMLElement>("[data-skill]")?.dataset["skill"])];
}

export const SKILL_ACTIONS: Record<string, SheetAction<Actor.Known>> = {
  async testSkill(actor, target, event) {
    const skill = skillAt(actor, target);
    if (skill) await clickTest(actor, skill.attribute, event, skill.name);
  },
  async addSkill(actor, _target, _event, view) {
    const { skills } = actor.system;
    let number = skills.length + 1;
    while (hasSkill(skills, localize("AH.Sheet.newSkill", { number }))) number += 1;
    await write(actor, "system.skills", [...skills, { name: localize("AH.Sheet.newSkill", { number }) }]);
    const field = (await view.redraw()).querySelector<HTMLInputElement>(`[name="system.skills.${skills.length}.name"]`);
    field?.focus();
    field?.select();
  },
  async deleteSkill(actor, target) {
    const skill = skillAt(actor, target);
    if (!skill || !(await confirmDeletion(skill.name, target))) return;
    await write(
      actor,
      "system.skills",
      actor.system.skills.filter(({ name }) => name !== skill.name),
    );
  },
};

/** What the dice must stay within, or what is added to them. */
function skillTotal(attribute: number, bonus: number): string {
  return profile().tests === "d6" ? `≤ ${attribute + bonus}` : signed(bonus + attributeModifier({ value: attribute }));
}

export function skillsContext(actor: Actor.Known): object {
  const skills = actor.system.skills.map(({ name, attribute, bonus }, index) => ({
    index,
    name,
    shortcut: JSON.stringify({ actor: actor.uuid, skill: name } satisfies Shortcut),
    total: skillTotal(actor.system.attributes[attribute].total, bonus),
    fields: fieldsOf(SKILL, `system.skills.${index}.`).map(([path, field]) => fieldView(actor, path, field)),
    remove: control("deleteSkill", "fa-trash", "AH.Sheet.delete", name),
  }));
  return { skills };
}
