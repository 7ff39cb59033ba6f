import { isHarmful } from "../../data/actions.ts";
import { dataFor, type Action, type ActionData, type Target } from "../../data/card/action.ts";
import { participantOf } from "../../data/card/participant.ts";
import { statusesIn, type Delivery } from "../../data/effects.ts";
import { xOf } from "../../data/slot.ts";
import { isDefenseless } from "../../data/statuses.ts";
import { refuse } from "../../engine/refusal.ts";
import { findActor, findToken } from "../../foundry/lookup.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { affinityTo, guardFrom, type CombatKind, type Guard } from "../../rules/index.ts";
import { requireKnownFormat } from "../guards.ts";

export function guardOf(actor: Actor.Known, action: Action, combat: CombatKind, wasAttacked = false): Guard {
  return guardFrom(actor.system, {
    combat,
    attack: action.attack,
    raw: action.damage?.raw ?? false,
    statuses: actor.statuses,
    penalty: isDefenseless(actor, wasAttacked) ? actor.system.penalty : null,
    skill: xOf(actor),
  });
}

/** Help lands at once. Harm follows the world's setting. */
function appliesAtOnce(actor: Actor.Known, action: Action): boolean {
  const setting = game.settings.get(SYSTEM_ID, "autoApply");
  return !isHarmful(action) || setting === "everyone" || (setting === "monsters" && actor.type === "monster");
}

/** A4 */
export function resistanceOf({ system }: Actor.Known, action: Action): Pick<Target, "affinity" | "immune"> {
  const affinity = affinityTo(action.damage?.element, system);
  const given = action.effects.flatMap(({ on, data }) => (on === "user" ? [] : statusesIn(data)));
  const immune = [...new Set([...given, ...(action.dose ? ["poisoned"] : [])])].filter((status) =>
    system.immune.includes(status),
  );
  return { ...(affinity && { affinity }), ...(immune.length > 0 && { immune }) };
}

/** A4, for effects that are given with no row on the card to say so: to an action's user, or by a reaction. */
export function withoutImmune(effects: Action["effects"], to: Delivery, actor: Actor.Known | null): Action["effects"] {
  const isImmune = (status: string): boolean => actor?.system.immune.includes(status) ?? false;
  return effects.filter(({ on, data }) => on !== to || !statusesIn(data).some(isImmune));
}

/** By a token's UUID, or an actor's where there is no map. `earlier` are the blows before it in a group's attack. */
export function targetOf(uuid: string, action: Action, combat: CombatKind, earlier: readonly Target[] = []): Target {
  const actor = findActor(uuid) ?? refuse("AH.Refusal.targetGone");
  requireKnownFormat(actor);
  return {
    ...participantOf(actor, findToken(uuid) ?? undefined),
    guard: guardOf(
      actor,
      action,
      combat,
      earlier.some((each) => each.actor === actor.uuid),
    ),
    ...resistanceOf(actor, action),
    ...(action.dose && { maxHp: actor.system.hp.max }),
    answer: null,
    state: appliesAtOnce(actor, action) ? "applied" : "waiting",
    scale: "full",
    symbolic: 0,
    ruledHit: false,
  };
}

/** Two tokens of one linked actor are one target. */
export function targetsOf(uuids: readonly string[], action: Action, combat: CombatKind): Target[] {
  const targets = uuids.map((uuid) => targetOf(uuid, action, combat));
  return [...new Map(targets.map((target) => [target.actor, target])).values()];
}

/** A new row for a card that is in play, with the dice of the row that it replaces, if any. */
export function targetInPlaceOf(data: ActionData, old: Target | undefined, uuid: string): Target {
  const { action, rolled } = dataFor(data, old ?? {});
  const target = targetOf(uuid, action, rolled?.attack?.combat ?? "2d10");
  if (old?.blow) return { ...target, blow: old.blow };
  if (data.targets.some((each) => each !== old && each.actor === target.actor)) {
    refuse("AH.Refusal.alreadyATarget", { name: target.name });
  }
  return target;
}
