// What using an item, or an attack that needs none, would do. Sheets show this, and cards keep a copy of it.
import { POISON } from "../fields/attacks.ts";
import type { Stored } from "../fields/description.ts";
import { REACH } from "../fields/usable.ts";
import { localize } from "../foundry/i18n.ts";
import { isOurItem } from "../foundry/lookup.ts";
import { iconPath, SYSTEM_ID } from "../foundry/system.ts";
import {
  UNARMED_DAMAGE,
  uses,
  usualRange,
  withWeapon,
  type AttackKind,
  type Damage,
  type Dose,
  type Reach,
} from "../rules/index.ts";
import { profile } from "../settings.ts";
import type { Action, InnateAttack } from "./card/action.ts";
import { abilityEffectId, effectData, turnsOf } from "./effects.ts";
import { usesOf } from "./item/ability.ts";
import { equippedAfterPosts, quantityAfterPosts } from "./tally.ts";

export function plainAction(parts: Partial<Action>): Action {
  return {
    name: "",
    label: "",
    img: "",
    attack: null,
    damage: null,
    healing: "",
    restoring: "",
    effects: [],
    cures: [],
    dose: null,
    sp: 0,
    consumes: "",
    cost: { actions: 1, offTurnActions: null, meters: null },
    ...parts,
  };
}

export function actionTitle({ name, label }: Action): string {
  return name || localize(label);
}

const isToHand = (item: unknown): boolean =>
  isOurItem(item) && item.type !== "ability" && quantityAfterPosts(item) > 0 && item.system.carry !== "dropped";

export function equippedWeapons(actor: Actor): Item.OfType<"weapon">[] {
  return actor.itemTypes.weapon.filter((weapon) => equippedAfterPosts(weapon) && isToHand(weapon));
}

/** The Combate that a 2d10 attack adds. A monster's Ataque stands for all four. */
export function attackStat(actor: Actor, kind: AttackKind): AttackKind | "attack" {
  return actor.type === "monster" ? "attack" : kind;
}

function doseOf({ kind, amount }: Stored<typeof POISON>): Dose | null {
  return kind ? { kind, amount } : null;
}

/** An item's effects either stay with its bearer, or go to its targets, where each has the id given here. */
export function givenEffects(item: Item): { effect: ActiveEffect; id: string }[] {
  const given = item.effects.filter((effect) => !effect.transfer && !effect.disabled);
  return given.map((effect, at) => {
    const nth = given.slice(0, at).filter(({ name }) => name === effect.name).length;
    return { effect, id: abilityEffectId(item.name, effect.name, nth) };
  });
}

function targetEffects(item: Item): Action["effects"] {
  return givenEffects(item).map(({ effect, id }) => ({
    id,
    data: effectData(effect),
    turns: turnsOf(effect),
    on: effect.getFlag(SYSTEM_ID, "on") ?? "hit",
  }));
}

function reachOf({ range, targets, area }: Stored<typeof REACH>): Reach {
  return { range, targets, area: area.shape ? { ...area, shape: area.shape } : null };
}

/** Cards are sent to everyone, so they leave out what is blank. */
function damageOf({ element, ...damage }: Damage, halfOnMiss = false): Action["damage"] {
  return { ...damage, ...(element && { element }), ...(halfOnMiss && { halfOnMiss }) };
}

/** A10: the first stack of that name that is to hand. */
function ammunitionFor(actor: Actor, weapon: Item.OfType<"weapon"> | undefined): Pick<Action, "ammunition"> {
  const name = weapon?.system.kind === "ranged" ? weapon.system.ammunition.trim() : "";
  if (!name) return {};
  const isNamed = (item: Item): boolean => item.name.trim().localeCompare(name, "pt", { sensitivity: "base" }) === 0;
  return { ammunition: { name, item: actor.items.find((item) => isNamed(item) && isToHand(item))?.id ?? "" } };
}

type Usable = Item.OfType<"ability"> | Item.OfType<"consumable">;

/** C3: a flat 0 still hurts, and the d6 sheet has no formula to say so. An attack that does nothing else is a blow. */
function isPlainBlow(item: Usable): boolean {
  const { use, addWeapon, poison } = item.system;
  const doesMore = addWeapon || poison.kind !== "" || givenEffects(item).length > 0;
  return use === "attack" && !doesMore && uses(profile(), "flatDamage");
}

function usableParts(actor: Actor, item: Usable): Partial<Action> {
  const { system } = item;
  const { use, kind, against, reaction, reactionAmount } = system;
  const weapons = system.addWeapon ? equippedWeapons(actor) : [];
  const weapon = weapons.find((each) => each.system.kind === kind) ?? weapons[0];
  const damage: Damage = weapon ? withWeapon(system.damage, weapon.system.damage) : system.damage;
  const moves = use === "movement";
  const harms = !moves && (damage.formula !== "" || damage.flat > 0 || isPlainBlow(item));
  // An ability with only a flat value deals that in 2d10 combat too.
  const formula = damage.formula || String(damage.flat);
  return {
    attack: use === "attack" ? { kind, against } : null,
    damage: harms ? damageOf({ ...damage, formula }, use === "attack" && system.halfOnMiss) : null,
    healing: use === "support" ? system.healing : "",
    cures: use === "support" ? [...system.cures] : [],
    dose: moves ? null : (doseOf(system.poison) ?? (weapon ? doseOf(weapon.system.poison) : null)),
    sp: system.cost,
    cost: {
      actions: moves ? 0 : system.actions,
      offTurnActions: system.offTurn || reaction ? system.offTurnActions : null,
      meters: moves ? system.meters : null,
    },
    ...(!moves && reaction && { reaction: { kind: reaction, amount: reaction === "take" ? "" : reactionAmount } }),
    ...(!moves && { reach: reachOf(system), ...ammunitionFor(actor, weapon) }),
  };
}

/** Null for what is not used: armour, gear and passive abilities. */
export function itemAction(actor: Actor, item: Item.Known): Action | null {
  const id = item.id ?? "";
  const named = (parts: Partial<Action>): Action =>
    plainAction({ name: item.name, img: item.img ?? "", item: item.uuid, effects: targetEffects(item), ...parts });
  if (item.type === "ability" && item.system.use !== "passive") {
    return named({ ...usableParts(actor, item), ...(usesOf(item) && { uses: id }) });
  }
  if (item.type === "consumable") {
    const restoring = item.system.use === "support" ? item.system.restoring : "";
    return named({ ...usableParts(actor, item), restoring, consumes: id });
  }
  if (item.type !== "weapon") return null;
  const { kind, damage, halfOnMiss, poison } = item.system;
  return named({
    attack: { kind, against: "defense" },
    damage: damageOf(damage, halfOnMiss),
    dose: doseOf(poison),
    reach: reachOf(item.system),
    ...ammunitionFor(actor, item),
  });
}

/** Null for a character's basic attack: only monsters have one. */
export function innateAction(actor: Actor.Known, which: InnateAttack): Action | null {
  const unarmed = { name: "", kind: "unarmed", against: "defense", damage: UNARMED_DAMAGE, range: null } as const;
  const attack = which === "unarmed" ? unarmed : actor.type === "monster" && actor.system.basicAttack;
  if (!attack) return null;
  const { name, kind, against, damage, range } = attack;
  return plainAction({
    name,
    label: `AH.Action.${which}`,
    img: iconPath(which),
    attack: { kind, against },
    damage: damageOf(damage),
    reach: { range: range ?? usualRange(kind), targets: 1, area: null },
  });
}

/** Whether it is meant for foes. What is not is help. */
export function isHarmful({ attack, damage, dose }: Action): boolean {
  return attack !== null || damage !== null || dose !== null;
}

/** A8: with no hit to answer, it would cost its price and change nothing. */
export function onlyReacts(action: Action): boolean {
  const { reaction, healing, restoring, effects, cures } = action;
  return reaction !== undefined && !isHarmful(action) && !healing && !restoring && effects.length + cures.length === 0;
}
