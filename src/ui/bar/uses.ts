// The bar's middle: attacks, abilities and consumables and, outside a fight, tests.
import { attackersOf, isOneBlow } from "../../commands/action/group-attack.ts";
import { optionsOf, trialContext, whyNot, type Obstacles, type Option } from "../../commands/options.ts";
import { actionTitle, onlyReacts } from "../../data/actions.ts";
import { usesOf } from "../../data/item/ability.ts";
import type { Slot } from "../../data/slot.ts";
import { localize } from "../../foundry/i18n.ts";
import { attributeKey, statKey } from "../../foundry/labels.ts";
import { combatUses } from "../../rules/index.ts";
import { profile } from "../../settings.ts";
import { hitsAnsweredBy } from "../cards/offers.ts";
import { clickGroupAttack } from "../dialogs/group-attack.ts";
import { clickAction, clickTest } from "../rolls.ts";
import { itemSentence } from "../summary/item.ts";
import type { Control } from "./control.ts";
import type { Subject } from "./subject.ts";

const PIPS_SHOWN = 3;

/** A weapon that is put away is drawn from the menu, and what is unlearned or left behind stays on the sheet. */
function isToHand({ item }: Option, actor: Actor.Known): boolean {
  if (!item) return true;
  if (item.type === "ability") return item.system.learning.stage === "known";
  if (item.system.carry === "dropped") return false;
  return item.type !== "weapon" || actor.type === "monster" || item.system.equipped;
}

function costText({ action: { sp, ammunition }, item }: Option, actor: Actor.Known): string {
  const left = item && usesOf(item);
  const stack = ammunition ? actor.items.get(ammunition.item) : item?.type === "consumable" && item;
  const parts = [
    sp > 0 && `${sp} ${localize(statKey("sp"))}`,
    left && `${left.value}/${left.max}`,
    (stack || ammunition) && `×${(stack && stack.system.quantity) || 0}`,
  ];
  return parts.filter(Boolean).join(" · ");
}

/** In d6 combat everything is the one manoeuvre. */
function pipsOf({ action: { cost } }: Option, slot: Slot | null): string {
  const count = slot && combatUses(slot.state.kind, "actions") ? (cost?.actions ?? 0) : 0;
  return count > PIPS_SHOWN ? `◆×${count}` : "◆".repeat(count);
}

function face(option: Option, { actor, slot }: Subject): Omit<Control, "use"> {
  const { usable, action, item } = option;
  return {
    key: `use ${usable.item ?? `${usable.actor} ${usable.attack}`}`,
    label: actionTitle(action),
    img: action.img,
    detail: costText(option, actor),
    pips: onlyReacts(action) ? "" : pipsOf(option, slot),
    hint: () => (item ? itemSentence(item) : ""),
  };
}

function reasonAgainst(option: Option, obstacles: Obstacles): string {
  const { action, item } = option;
  if (!item || !onlyReacts(action)) return obstacles.toUse(option);
  if (hitsAnsweredBy(item.uuid).length > 0) return "";
  return obstacles.toUse(option) || localize("AH.Ability.Refusal.onlyReacts", { name: item.name });
}

export function ownUses(subject: Subject, obstacles: Obstacles): Control[] {
  const { actor, slot } = subject;
  // Outside a fight nobody looks for their fists.
  const isWanted = (option: Option): boolean => slot !== null || option.usable.attack !== "unarmed";
  return optionsOf(actor)
    .filter((option) => isToHand(option, actor) && isWanted(option))
    .map((option) => ({
      ...face(option, subject),
      reason: reasonAgainst(option, obstacles),
      use: async (click) => clickAction(actor, option.action, option.usable, click),
    }));
}

/** M2: each attack that any member has, once. All else is for one member alone. */
export function groupUses(subject: Subject, slot: Slot, members: readonly Actor.Known[]): Control[] {
  const attacks = new Map<string | undefined, Option>();
  for (const option of members.flatMap(optionsOf)) {
    if (isOneBlow(option.action) && !attacks.has(option.item?.name)) attacks.set(option.item?.name, option);
  }
  return [...attacks.values()].map((option) => ({
    ...face(option, subject),
    key: `groupAttack ${option.item?.name ?? ""}`,
    reason: whyNot(() => attackersOf(slot, option.usable.item, trialContext())),
    use: async (click) => clickGroupAttack(slot, option.usable.item, click),
  }));
}

export function attributeTests(actor: Actor.Known): Control[] {
  return profile().attributes.map((attribute) => ({
    key: `test ${actor.uuid} ${attribute}`,
    label: localize(attributeKey(attribute)),
    detail: String(actor.system.attributes[attribute].total),
    hint: () => localize("AH.Card.testOf", { attribute: { key: attributeKey(attribute) } }),
    use: async (click) => clickTest(actor, attribute, click),
  }));
}

export function skillTests(actor: Actor.Known): Control[] {
  const skills = actor.system.skills.filter(({ name }) => name);
  return skills.map(({ name, attribute }) => ({
    key: `skill ${actor.uuid} ${name}`,
    label: name,
    use: async (click) => clickTest(actor, attribute, click, name),
  }));
}
