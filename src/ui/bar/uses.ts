// The bar's middle: attacks, abilities and consumables and, outside a fight, tests.
import { attackOf, isOneBlow } from "../../commands/action/group-attack.ts";
import { isToHand, optionsOf, trialContext, type Obstacles, type Option } from "../../commands/options.ts";
import { actionTitle, equippedWeapons, onlyReacts } from "../../data/actions.ts";
import { actorOf, isOut } from "../../data/combatant.ts";
import { usesOf } from "../../data/item/ability.ts";
import { isInTurn, type Slot } from "../../data/slot.ts";
import { equippedAfterPosts } from "../../data/tally.ts";
import { whyNot } from "../../engine/refusal.ts";
import { localize } from "../../foundry/i18n.ts";
import { attributeKey, statKey } from "../../foundry/labels.ts";
import { combatUses } from "../../rules/index.ts";
import { profile } from "../../settings.ts";
import { hitsAnsweredBy } from "../cards/offers.ts";
import { clickGroupAttack } from "../dialogs/group-attack.ts";
import { clickAction, clickTest } from "../rolls.ts";
import { itemSentence } from "../summary/item.ts";
import { actionsLeft } from "../tracker/row.ts";
import type { Control } from "./control.ts";
import type { Subject } from "./subject.ts";

const PIPS_SHOWN = 3;
/** The rest are in the menu, and are checked and drawn only while it is open. */
const USES_SHOWN = 16;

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

function ownControl(option: Option, subject: Subject, obstacles: Obstacles): Control {
  return {
    ...face(option, subject),
    reason: reasonAgainst(option, obstacles),
    use: async (click) => clickAction(subject.actor, option.action, option.usable, click),
  };
}

/** Fists are on the bar only in a fight, for one with no weapon in hand. */
const hasFistsInMenu = ({ actor, slot }: Subject): boolean => slot === null || equippedWeapons(actor).length > 0;

const isFists = ({ usable }: Option): boolean => usable.attack === "unarmed";

function optionsToHand(subject: Subject): Option[] {
  return optionsOf(subject.actor).filter((option) =>
    isFists(option) ? !hasFistsInMenu(subject) : !option.item || isToHand(option.item, equippedAfterPosts(option.item)),
  );
}

export function ownUses(subject: Subject, obstacles: Obstacles): Control[] {
  return optionsToHand(subject)
    .slice(0, USES_SHOWN)
    .map((option) => ownControl(option, subject, obstacles));
}

export function usesInMenu(subject: Subject, obstacles: Obstacles): Control[] {
  return optionsToHand(subject)
    .slice(USES_SHOWN)
    .map((option) => ownControl(option, subject, obstacles));
}

export function fistsInMenu(subject: Subject, obstacles: Obstacles): Control[] {
  const fists = hasFistsInMenu(subject) ? optionsOf(subject.actor).filter(isFists) : [];
  return fists.map((option) => ownControl(option, subject, obstacles));
}

/** One member who can is enough, so a large group is seldom checked whole. */
function whyNoMemberCan(members: readonly Slot[], itemName: string | undefined): string {
  const withActions = members.filter((member) => isInTurn(member) && actionsLeft(member));
  const context = trialContext();
  let reason = "";
  for (const member of withActions.length > 0 ? withActions : members.slice(0, 1)) {
    const own = whyNot(() => attackOf(member, itemName, context));
    if (!own) return "";
    reason ||= own;
  }
  return reason;
}

/** M2: each attack that any member has, once. All else is for one member alone. */
export function groupUses(subject: Subject, slot: Slot, group: readonly Slot[]): Control[] {
  const standing = group.filter(({ combatant }) => !isOut(combatant));
  const attacks = new Map<string | undefined, { option: Option; holders: Slot[] }>();
  for (const member of standing) {
    const actor = actorOf(member.combatant);
    for (const option of actor ? optionsOf(actor).filter(({ action }) => isOneBlow(action)) : []) {
      const attack = attacks.get(option.item?.name) ?? { option, holders: [] };
      attack.holders.push(member);
      attacks.set(option.item?.name, attack);
    }
  }
  return [...attacks].map(([name, { option, holders }]) => ({
    ...face(option, subject),
    key: `groupAttack ${name ?? ""}`,
    reason: whyNoMemberCan(holders, name),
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
