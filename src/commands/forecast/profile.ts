// Reads an actor, as it is now, into the plain data that a forecast plays with.
import { attackStat, givenEffects, innateAction, isHarmful, itemAction } from "../../data/actions.ts";
import { outfitOf } from "../../data/actor/derive.ts";
import { holdsAtHalf } from "../../data/actor/half.ts";
import { englishName, formulaValue } from "../../data/actor/roll-data.ts";
import type { Action } from "../../data/card/action.ts";
import { eachTurnOf, trackedEffects, type Delivery } from "../../data/effects.ts";
import { usesOf } from "../../data/item/ability.ts";
import { isDown } from "../../data/statuses.ts";
import { isOurItem } from "../../foundry/lookup.ts";
import { totalNamed } from "../../rules/forecast/form.ts";
import type { Effect, Move, Profile } from "../../rules/forecast/index.ts";
import { AFFINITIES, ATTRIBUTES, byName, isOneOf, STATS, type CombatKind } from "../../rules/index.ts";
import { formulasOf, readAmount, titleOf, withUsersValues } from "../action/formulas.ts";
import { itemObstacle, lackingWeapon } from "../action/readiness.ts";
import { effectOf, effectOfDose } from "./effects.ts";

interface Ready {
  action: Action;
  item?: Item.Known;
}

function readyActions(actor: Actor.Known): Ready[] {
  const items = actor.items.contents.filter(isOurItem).filter((item) => !itemObstacle(item, actor));
  return [
    { action: innateAction(actor, "basic") },
    { action: innateAction(actor, "unarmed") },
    ...items.map((item) => ({ action: itemAction(actor, item), item })),
  ].flatMap(({ action, ...rest }) => {
    const isReady = action?.reach && action.ammunition?.item !== "" && !lackingWeapon(actor, action);
    return isReady ? { action, ...rest } : [];
  });
}

const suppliesOf = ({ uses, consumes, ammunition }: Action): string[] =>
  [...new Set([uses, consumes, ammunition?.item])].flatMap((id) => id || []);

/** Ammunition goes on to the next stack of its name. */
function stockOf(actor: Actor.Known, id: string): number {
  const items = actor.items.contents.filter(isOurItem);
  const item = items.find((each) => each.id === id);
  if (item?.type === "ability") return usesOf(item)?.value ?? 0;
  const stacks = items.filter((each) => each === item || (each.type === "gear" && each.name === item?.name));
  return stacks.reduce((count, { system }) => count + (system.carry === "dropped" ? 0 : (system.quantity ?? 0)), 0);
}

/** A broken formula is refused by name, as it would be in play. */
function moveOf(actor: Actor.Known, { action, item }: Ready, supplies: string[], combat: CombatKind): Move {
  const { attack, damage, healing, restoring, cures, dose, sp, cost, reach, reaction } = action;
  const formula = formulasOf(action, actor, combat).damage?.text ?? "";
  if (reaction?.amount) readAmount(reaction.amount, titleOf(action), actor);
  const [sources, given] = [item ? givenEffects(item) : [], withUsersValues(action, actor)];
  const goingTo = (to: Delivery): Effect[] =>
    given.flatMap(({ id, on, data }, at) => {
      const source = sources[at]?.effect;
      return source && on === to ? effectOf(source, id, eachTurnOf(data)) : [];
    });
  return {
    attack: attack && { ...attack, stat: attackStat(actor, attack.kind) },
    damage: damage && { element: "", halfOnMiss: false, ...damage, formula },
    healing,
    restoring,
    effects: {
      hit: [...goingTo("hit"), ...(dose ? [effectOfDose(dose)] : [])],
      miss: goingTo("miss"),
      user: goingTo("user"),
    },
    cures,
    harmful: isHarmful(action),
    reach: reach ?? { range: null, targets: 1, area: null },
    reaction: reaction ? { ...reaction, actions: cost?.offTurnActions ?? 0 } : null,
    sp,
    actions: cost?.actions ?? 1,
    supplies: suppliesOf(action).map((id) => supplies.indexOf(id)),
  };
}

/** Those that hold now, and those that only wait for half HP. */
function bornEffects(actor: Actor.Known): ActiveEffect[] {
  return [...actor.allApplicableEffects()].filter(
    (effect) => (effect.active || holdsAtHalf(effect)) && !effect.statuses.has("fallen"),
  );
}

function namesIn(actor: Actor.Known, formulas: readonly (string | undefined)[]): Profile["names"] {
  const names = [...formulas.join(" ").matchAll(/@([\p{L}\d.]+)/gu)].map(([, name = ""]) => name);
  return byName(names, (name) => {
    const total = /^(?:attributes|stats)\.(\w+)\.total$/.exec(name)?.[1] ?? name;
    const found = [...ATTRIBUTES, ...STATS].find((each) => isOneOf([total, englishName(total)], each));
    return found ?? formulaValue(actor.system, name) ?? 0;
  });
}

export function profileOf(actor: Actor.Known, combat: CombatKind): Profile {
  const { system } = actor;
  const ready = readyActions(actor);
  const supplies = [...new Set(ready.flatMap(({ action }) => suppliesOf(action)))];
  const moves = ready.map((each) => moveOf(actor, each, supplies, combat));
  const ids = new Map([...trackedEffects(actor)].map(([id, effect]) => [effect, id]));
  const totals = {
    attributes: byName(ATTRIBUTES, (name) => ({ ...system.attributes[name] })),
    stats: byName(STATS, (name) => ({ ...system.stats[name] })),
  };
  const [worn, held]: [Effect[], Effect[]] = [[], []];
  const formulas = moves.flatMap((move) => [move.damage?.formula, move.healing, move.restoring, move.reaction?.amount]);
  for (const source of bornEffects(actor)) {
    const effect = effectOf(source, ids.get(source) ?? `${source.parent?.id} ${source.id}`);
    (ids.has(source) ? held : worn).push(effect);
    // The forecast adds these back, for as long as the effect holds.
    if (source.active) for (const [name, amount] of effect.bonuses) totalNamed(totals, name).bonus -= amount;
    for (const text of [effect.each?.damage, effect.each?.healing]) {
      if (text) formulas.push(readAmount(text, source.name, actor).text);
    }
  }
  return {
    totals,
    affinities: byName(AFFINITIES, (name) => [...actor._source.system[name]]),
    outfit: { ...outfitOf(system, actor.items), ranks: { ...system.ranks } },
    worn,
    held,
    hp: isDown(actor) ? 0 : system.hp.value,
    sp: system.sp.value,
    morale: system.morale,
    penalty: system.penalty,
    dodges: system.answer !== "defend",
    moves,
    stock: supplies.map((id) => stockOf(actor, id)),
    names: namesIn(actor, formulas),
  };
}
