import { isOurActor } from "../foundry/lookup.ts";
import type { Rank, TurnStats } from "../rules/encounter/index.ts";
import { isForbidden } from "../rules/index.ts";
import { hidesNumbers, type Participant } from "./card/participant.ts";
import { hasFled, isDown } from "./statuses.ts";
import * as field from "./fields.ts";

interface CombatantSource {
  format: number;
  ties: number[];
  /** The initiative that `ties` settled. Once another is typed or rolled, they no longer count. */
  tiedAt: number | null;
}

type CombatantSchema = field.Schema<CombatantSource>;

export class CombatantModel extends foundry.abstract.TypeDataModel<CombatantSchema, Combatant.Implementation> {
  static override defineSchema(): CombatantSchema {
    return {
      format: field.format(),
      ties: field.list(field.signedInteger()),
      tiedAt: field.optionalNumber({ whole: false }),
    };
  }
}

/** A combatant in a combat: it has an id, and core has given it its token's or actor's name. */
export type Member = Combatant & { id: string; name: string };

export function membersOf(combat: Combat): foundry.utils.Collection<Member> {
  // The typings allow for one that is not yet stored or prepared.
  return combat.combatants as unknown as foundry.utils.Collection<Member>;
}

/** Null for one who has no initiative, or whose initiative was typed since we gave them a place. */
export function settledTies(combatant: Combatant): number[] | null {
  const system: unknown = combatant.system;
  const initiative = combatant.initiative ?? null;
  return system instanceof CombatantModel && initiative !== null && system.tiedAt === initiative ? system.ties : null;
}

export function rankOf(combatant: Combatant): Rank {
  return { id: combatant.id ?? "", initiative: combatant.initiative ?? null, ties: settledTies(combatant) ?? [] };
}

/** A combatant outlives its actor, and a module may give it one of another type. */
export function actorOf({ actor }: Combatant): Actor.Known | null {
  return isOurActor(actor) ? actor : null;
}

/** E22: fallen, dead, fled or so marked. */
export function isOut(combatant: Combatant): boolean {
  const actor = actorOf(combatant);
  return combatant.isDefeated || (actor !== null && (isDown(actor) || hasFled(actor, combatant.parent)));
}

export function turnStatsOf(combatant: Combatant): TurnStats {
  const actor = actorOf(combatant);
  if (!actor) return { extraActions: 0, movement: 0 };
  const { extraActions, movement } = actor.system.stats;
  return {
    extraActions: extraActions.total,
    movement: movement.total,
    prone: isForbidden("walking", actor.statuses),
    grappled: isForbidden("moving", actor.statuses),
  };
}

export function initiativeBonus(combatant: Combatant): number {
  return actorOf(combatant)?.system.stats.initiative.total ?? 0;
}

export function participantOfCombatant(combatant: Combatant): Participant {
  const actor = actorOf(combatant);
  return {
    uuid: combatant.token?.uuid ?? actor?.uuid ?? "",
    actor: actor?.uuid ?? "",
    name: combatant.name ?? "",
    hidden: combatant.hidden || combatant.token?.hidden === true,
    monster: actor?.type === "monster",
    secret: actor !== null && hidesNumbers(actor),
  };
}
