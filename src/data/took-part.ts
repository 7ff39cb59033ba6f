// A GM clears the bodies off the map, or takes a hero off the tracker, long before the fight ends. Their combatants
// go with them, so the encounter remembers them.
import { findActor } from "../foundry/lookup.ts";
import { isRunning, type Defeat, type Encounter } from "../rules/encounter/index.ts";
import { toCents } from "../rules/index.ts";
import { encounterOf } from "./combat.ts";
import { actorOf, isOut, membersOf, type Member } from "./combatant.ts";
import { hasFled, isDown } from "./statuses.ts";

type Attendance = Map<string, Defeat | null>;

function defeatOf(member: Member, actor: Actor.Known): Defeat | null {
  if (actor.type !== "monster" || actor.hasPlayerOwner || !isOut(member)) return null;
  const { xp, money } = actor.system.details;
  return { name: member.name, xp, cents: hasFled(actor, member.parent) ? 0 : toCents(money) };
}

function presentIn(combat: Combat): Attendance {
  const present: Attendance = new Map();
  for (const member of membersOf(combat)) {
    // A deleted token's combatant outlives it by a moment, and stands meanwhile for the actor in the sidebar.
    const actor = member.tokenId && !member.token ? null : actorOf(member);
    if (actor) present.set(actor.uuid, defeatOf(member, actor));
  }
  return present;
}

/** An unlinked token's actor, which goes when its token does. */
export const isOnMapOnly = (actor: string): boolean => actor.startsWith("Scene.");

/** Leaves out the monsters on the map that still stand, which can be a hundred. */
export function noteWhoTookPart(state: Encounter, combat: Combat): void {
  if (!isRunning(state)) return;
  const all = new Map([...Object.entries(state.tookPart ?? {}), ...presentIn(combat)]);
  state.tookPart = Object.fromEntries([...all].filter(([actor, defeat]) => defeat || !isOnMapOnly(actor)));
}

/** By actor: all who are in the fight or are remembered, each with what they are worth if they are defeated. */
export function whoTookPart(combat: Combat): Attendance {
  const remembered = Object.entries(encounterOf(combat).tookPart ?? {}).map(([uuid, defeat]) => {
    const actor = findActor(uuid);
    const isUpAgain = actor && !isDown(actor) && !hasFled(actor, combat);
    return [uuid, isUpAgain ? null : defeat] as const;
  });
  return new Map([...remembered, ...presentIn(combat)]);
}
