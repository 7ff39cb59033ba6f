// All that an action card asks of actors: what it costs, what it does, and the same for each reaction on it.
import type { EffectEvent } from "../../rules/history/index.ts";
import { flagsIn, statusesIn } from "../effects.ts";
import { dataFor, isGroupAttack, type Action, type ActionData, type Target } from "./action.ts";
import { doseOfPoison, effectChange, wantPools, type Change, type Wanted } from "./change.ts";
import { outcomeOf } from "./outcome.ts";

/** The purpose of the cost that a card's own user pays. */
export const OWN_TURN = "turn";

/** One actor can have several parts on one card, and each needs purposes of its own. */
function within(part: string | undefined, wanted: Wanted[]): Wanted[] {
  return part ? wanted.map((each) => ({ ...each, purpose: `${part} ${each.purpose}` })) : wanted;
}

/** The purpose of what a row does to its target's HP. */
export const hpPurposeOf = ({ blow }: Target): string => (blow ? `${blow.by.actor} hp` : "hp");

function wantEffect(actor: string, purpose: string, effect: EffectEvent): Wanted {
  return { purpose, actor, change: effectChange(effect) };
}

function wantCures(actor: string, statuses: readonly string[], why: string): Wanted[] {
  return statuses.map((status) => wantEffect(actor, `${why} ${status}`, { does: "cure", status }));
}

function wantGifts(actor: string, effects: Action["effects"]): Wanted[] {
  return effects.map(({ id, data, turns }) => {
    const { until } = flagsIn(data);
    const counts = { turns, ...(until && { until }) };
    return wantEffect(actor, id, { does: "give", id, statuses: statusesIn(data), counts, data });
  });
}

function costOf({ action, combatant }: Pick<ActionData, "action" | "combatant">, actor: string): Wanted[] {
  const { sp, consumes, ammunition, uses, cost } = action;
  const wanted = wantPools(actor, { sp: -sp }, "cost ");
  const add = (purpose: string, change: Change): number => wanted.push({ purpose, actor, change });
  if (consumes) add("supply", { kind: "quantity", item: consumes, amount: -1 });
  const shot = ammunition?.item;
  // An arrow that is used as a consumable is itself what the bow shoots.
  if (shot && shot !== consumes) add("ammunition", { kind: "quantity", item: shot, amount: -1 });
  if (uses) add("use", { kind: "uses", item: uses, amount: -1 });
  if (cost) add(OWN_TURN, { kind: "cost", combatant, cost });
  return wanted;
}

const goingTo = ({ effects }: Action, to: "hit" | "user"): Action["effects"] => effects.filter(({ on }) => on === to);

function askedOfUser(data: ActionData, user: string): Wanted[] {
  const cost = costOf(data, user);
  if (data.stage !== "rolled") return cost;
  return [...cost, ...wantCures(user, data.ends ?? [], "ends"), ...wantGifts(user, goingTo(data.action, "user"))];
}

function doneTo(data: ActionData, target: Target): Wanted[] {
  const { actor, state, guard, maxHp = 0 } = target;
  const outcome = state === "applied" ? outcomeOf(data, target) : null;
  const { cures = [], effects = [], dose } = outcome?.conditions ?? {};
  // C9: surprise ends with the first attack, whether or not its damage has been applied yet.
  const isSurprised = data.action.attack && guard.penalty !== null && state !== "undone";
  return [
    ...wantPools(actor, outcome?.pools ?? {}),
    ...(isSurprised ? [wantEffect(actor, "surprise", { does: "cure", status: "surprised" })] : []),
    ...wantCures(actor, cures, "cure"),
    ...wantGifts(actor, effects),
    ...(dose ? [wantEffect(actor, "dose", doseOfPoison(dose, maxHp))] : []),
  ];
}

/** A8. The reaction's own effects go to its user, or to the one whom it protected. */
function askedByReaction({ reaction, actor }: Target): Wanted[] {
  if (!reaction) return [];
  const { action, by, spared } = reaction;
  const helped = spared?.actor ?? actor;
  // One whose blow was taken can be made a target again, and helped again.
  return within(`${spared ? "spared" : "reaction"} ${helped}`, [
    ...costOf(reaction, by.actor),
    ...wantGifts(by.actor, goingTo(action, "user")),
    ...wantGifts(helped, goingTo(action, "hit")),
  ]);
}

/** Everything that the card, as it now stands, should have done. `user` is the actor who pays for it. */
export function wantedBy(data: ActionData, user: string): Wanted[] {
  if (data.stage === "undone") return [];
  const ofRow = (target: Target): Wanted[] => {
    const attacker = target.blow?.by.actor;
    const own = dataFor(data, target);
    return within(attacker, [
      ...(attacker ? askedOfUser(own, attacker) : []),
      ...askedByReaction(target),
      ...(data.stage === "rolled" ? doneTo(own, target) : []),
    ]);
  };
  return [...(isGroupAttack(data) ? [] : askedOfUser(data, user)), ...data.targets.flatMap(ofRow)];
}
