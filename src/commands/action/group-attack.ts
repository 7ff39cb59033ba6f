// M2: each member of a group that can spends an action and rolls its own dice, all on one card.
import * as v from "valibot";
import * as input from "../../engine/input.ts";
import type { Action, ActionData } from "../../data/card/action.ts";
import { participantOf, type Participant } from "../../data/card/participant.ts";
import type { Modifier } from "../../data/card/test.ts";
import { actorOf, isOut, participantOfCombatant } from "../../data/combatant.ts";
import { groupName } from "../../data/groups.ts";
import { isOutOfRange, metersBetween } from "../../data/positions.ts";
import { combatKindOf, fightOf, groupOf, type Slot } from "../../data/slot.ts";
import { defineCommand } from "../../engine/command.ts";
import { keepFromPlayers, type Context } from "../../engine/context.ts";
import { Refusal, refuse, whyNot } from "../../engine/refusal.ts";
import { findActor, findItem, findToken } from "../../foundry/lookup.ts";
import { LIMITS, spreadOver } from "../../rules/index.ts";
import { ROLLS_ATTACHED } from "../cards.ts";
import { ownCombatant } from "../draft/guards.ts";
import { existingActor } from "../guards.ts";
import { preUse } from "../hooks.ts";
import { typedModifier } from "../test.ts";
import { postAction } from "./card.ts";
import { checkAction, chosenAction, type Chosen } from "./chosen.ts";
import { titleOf } from "./formulas.ts";
import { overreach } from "./reach.ts";
import { rollAction } from "./roll.ts";
import { targetOf } from "./targets.ts";
import { sceneModifiers } from "./use.ts";

export interface Attacker extends Chosen {
  by: Participant;
  combatant: string;
}

export const isOneBlow = ({ attack, reach }: Action): boolean => attack !== null && !reach?.area;

function nameOf(item: string | undefined): string | undefined {
  return item === undefined ? undefined : (findItem(item) ?? refuse("AH.Refusal.itemGone")).name;
}

/** With an item, each member uses its own of that name. With none, its basic attack. */
export function attackOf(member: Slot, itemName: string | undefined, context: Context): Attacker {
  const actor = actorOf(member.combatant) ?? refuse("AH.Refusal.actorGone");
  const item = actor.items.find(({ name }) => name === itemName);
  if (itemName !== undefined && !item) refuse("AH.Refusal.itemGone");
  const chosen = chosenAction(item ? { item: item.uuid } : { actor: actor.uuid }, context);
  const { action } = chosen;
  if (!isOneBlow(action)) refuse("AH.GroupAttack.Refusal.notOneBlow", { name: titleOf(action) });
  checkAction(chosen, context);
  // Of a linked actor's tokens, the one whose turn was checked is the one that pays.
  const { combatant } = fightOf(actor) ?? member;
  return { ...chosen, by: participantOfCombatant(combatant), combatant: combatant.uuid };
}

/** Leaves out those for whom `check` refuses. If that is all of them, it throws the first refusal. */
function thoseWhoCan<Member, Checked>(members: readonly Member[], check: (member: Member) => Checked): Checked[] {
  const refusals: Refusal[] = [];
  const passed = members.flatMap((member) => {
    try {
      return [check(member)];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.push(error);
      return [];
    }
  });
  if (passed.length === 0 && refusals[0]) throw refusals[0];
  return passed;
}

/** The members that could attack now. If none could, it refuses with the reason of one that is standing. */
export function attackersOf(slot: Slot, item: string | undefined, context: Context): Attacker[] {
  const name = nameOf(item);
  const standing = groupOf(slot).filter(({ combatant }) => !isOut(combatant));
  const attackers = thoseWhoCan(standing, (member) => attackOf(member, name, context));
  if (attackers.length > LIMITS.targets) refuse("AH.GroupAttack.Refusal.tooMany", { limit: LIMITS.targets });
  if (attackers.length === 0) refuse("AH.Encounter.Refusal.defeated", { name: slot.combatant.name });
  // A linked actor has one set of costs and effects, however many tokens stand for it.
  return [...new Map(attackers.map((each) => [each.actor, each])).values()];
}

export function reaches({ by, action }: Attacker, target: string): boolean {
  return findActor(target)?.uuid !== by.actor && !isOutOfRange(by.uuid, target, action.reach?.range ?? null);
}

/** Each attacker's target, or null for one that reaches nobody. */
export function spreadAttackers(attackers: readonly Attacker[], targets: readonly string[]): (string | null)[] {
  const distances = attackers.map((attacker) =>
    targets.map((target) => (reaches(attacker, target) ? (metersBetween(attacker.by.uuid, target) ?? 0) : null)),
  );
  return spreadOver(distances).map((at) => (at === null ? null : (targets[at] ?? null)));
}

interface Pair {
  member: Slot;
  target: string | null;
}

/** By its combatant's UUID, its token's or its actor's. */
function memberNamed(slot: Slot, uuid: string): Slot {
  const isNamed = ({ combatant }: Slot): boolean =>
    [combatant.uuid, combatant.token?.uuid, combatant.actor?.uuid].includes(uuid);
  return groupOf(slot).find(isNamed) ?? refuse("AH.GroupAttack.Refusal.notAMember");
}

/** A member that is given a target must attack. Of the rest, a GM's `force` brings in the unable only if all are. */
function takingPart(slot: Slot, item: string | undefined, pairs: readonly Pair[], context: Context): Attacker[] {
  const named = pairs.flatMap(({ member, target }) => (target ? attackOf(member, nameOf(item), context) : []));
  const unforced = { ...context, force: false };
  const needsForce = context.force && whyNot(() => attackersOf(slot, item, unforced)) !== "";
  const able = attackersOf(slot, item, needsForce ? context : unforced);
  return [...new Map([...able, ...named].map((each) => [each.actor, each])).values()];
}

function pairUp(
  attackers: readonly Attacker[],
  targets: string[],
  pairs: readonly Pair[],
  context: Context,
): [Attacker, string][] {
  const pairOf = ({ actor }: Attacker): Pair | undefined =>
    pairs.find(({ member }) => member.combatant.actor === actor);
  const free = attackers.filter((attacker) => !pairOf(attacker));
  const spread = spreadAttackers(free, targets);
  return attackers.flatMap((attacker): [Attacker, string][] => {
    const target = pairOf(attacker)?.target ?? spread[free.indexOf(attacker)];
    if (target && !reaches(attacker, target)) {
      const names = { name: attacker.by.name, target: participantOf(existingActor(target), findToken(target)).name };
      overreach(context, "AH.GroupAttack.Refusal.outOfRange", names);
    }
    return target ? [[attacker, target]] : [];
  });
}

interface Striker extends Attacker {
  target: string;
  /** The modifiers that modules gave this member. */
  added: Modifier[];
}

/** One whom a module refuses sits the attack out, as one who cannot pay does. */
function allowedByModules(pairs: readonly [Attacker, string][], modifier: number, context: Context): Striker[] {
  return thoseWhoCan(pairs, ([attacker, target]) => {
    const { action, added } = preUse(attacker, { targets: [target], modifier }, context);
    checkAction({ ...attacker, action }, context);
    return { ...attacker, action, target, added };
  });
}

async function rollBlow(card: ActionData, striker: Striker, context: Context): Promise<Roll[]> {
  const { actor, action, by, combatant, target: uuid, added } = striker;
  const modified = added.length > 0 && { modifiers: [...card.modifiers, ...added] };
  const target = targetOf(uuid, action, combatKindOf(actor), card.targets);
  const own: ActionData = { ...card, ...modified, action, targets: [target] };
  const rolls = await context.dice.unseenIf(by.hidden, async () => rollAction(actor, own, context));
  const { rolled, ends, turn = "" } = own;
  // Alike members attack alike, but for the item that each does it with.
  const isAlike = JSON.stringify({ ...action, item: "" }) === JSON.stringify({ ...card.action, item: "" });
  const blow = { by, combatant, rolled, ...modified, ...(ends && { ends }), ...(!isAlike && { action }) };
  card.targets.push({ ...target, blow });
  card.turn = turn;
  return by.hidden ? [] : rolls;
}

export const groupAttack = defineCommand({
  name: "groupAttack",
  input: v.object({
    combatant: input.uuid,
    targets: v.optional(input.uuids, []),
    item: v.optional(input.uuid),
    modifier: input.modifier,
    /** Who attacks whom, for those that are not to be spread. A null target sits this attack out. */
    pairs: v.optional(
      v.pipe(v.array(v.object({ attacker: input.uuid, target: v.nullable(input.uuid) })), v.maxLength(LIMITS.targets)),
      [],
    ),
  }),
  async plan({ combatant, targets, item, modifier, ...request }, context) {
    const slot = ownCombatant(context, combatant);
    const pairs = request.pairs.map(({ attacker, target }) => ({ member: memberNamed(slot, attacker), target }));
    const attackers = takingPart(slot, item, pairs, context);
    if (targets.length + pairs.length === 0) refuse("AH.Refusal.noTargets");
    for (const target of targets) existingActor(target);
    const blows = allowedByModules(pairUp(attackers, [...new Set(targets)], pairs, context), modifier, context);
    const seen = blows.filter(({ by }) => !by.hidden);
    const leader = seen[0] ?? blows[0] ?? refuse("AH.GroupAttack.Refusal.nobody.outOfRange");
    const { actor, action, by } = leader;
    if (by.hidden) keepFromPlayers(context);
    const modifiers = [...sceneModifiers(actor, action), ...typedModifier(modifier)];
    const data: ActionData = {
      action,
      stage: "rolled",
      modifiers,
      combatant: "",
      morale: null,
      rolled: null,
      targets: [],
    };
    const rolls: Roll[] = [];
    for (const blow of blows) rolls.push(...(await rollBlow(data, blow, context)));
    const source = { ...by, name: seen.length > 1 ? groupName(seen.map((blow) => blow.by)) : by.name };
    return postAction({ source, data, rolls: rolls.slice(0, ROLLS_ATTACHED) }, context);
  },
});
