// R2: what a fight's defeated monsters leave, and whether it has been paid out.
import { findActor } from "../foundry/lookup.ts";
import { sum, toCents, type Earnings } from "../rules/index.ts";
import { cardOf } from "./card/model.ts";
import type { Fight } from "./card/situation.ts";
import { actorOf, isOut, membersOf } from "./combatant.ts";
import { isThing, type Thing } from "./stacks.ts";
import { hasFled } from "./statuses.ts";

export interface Spoils extends Earnings {
  fight: Fight;
  /** The names of the defeated, and of those left out because another fight has paid for them. */
  defeated: string[];
  paidFor: string[];
  /** Actors' UUIDs: those whose gear is left behind, and the characters who fought. */
  bodies: string[];
  fighters: string[];
}

/** Those whose card has a row that stands. */
function paidFights(): Fight[] {
  return game.messages.contents.flatMap((message) => {
    const { fight, rows = [] } = cardOf(message, "situation")?.data ?? {};
    return fight && message.author?.isGM && rows.some(({ undone }) => !undone) ? fight : [];
  });
}

export const isPaid = ({ id }: Fight): boolean => paidFights().some((each) => each.id === id);

/** To be read as the combat ends: who has fled is cleared just after. */
export function spoilsOf(combat: Combat): Spoils {
  const members = new Map(
    membersOf(combat).contents.flatMap((member) => {
      const actor = actorOf(member);
      return actor ? [[actor, member] as const] : [];
    }),
  );
  const beaten = [...members].filter(
    ([actor, member]) => actor.type === "monster" && !actor.hasPlayerOwner && isOut(member),
  );
  // A body may be left on the map and join the next fight. A sheet in the directory is made to fight again.
  const paid = new Set(paidFights().flatMap(({ foes }) => foes));
  const isPaidFor = (actor: Actor): boolean => actor.isToken && paid.has(actor.uuid);
  const foes = beaten.map(([actor]) => actor).filter((actor) => !isPaidFor(actor));
  const bodies = foes.filter((actor) => !hasFled(actor, combat));
  return {
    fight: { id: combat.id ?? "", foes: foes.map(({ uuid }) => uuid) },
    xp: sum(foes.map(({ system }) => system.details.xp)),
    cents: sum(bodies.map(({ system }) => toCents(system.details.money))),
    defeated: beaten.flatMap(([actor, { name }]) => (isPaidFor(actor) ? [] : name)),
    paidFor: beaten.flatMap(([actor, { name }]) => (isPaidFor(actor) ? name : [])),
    bodies: bodies.map(({ uuid }) => uuid),
    fighters: [...members.keys()].flatMap(({ type, uuid }) => (type === "character" ? uuid : [])),
  };
}

/** What the bodies still carry. */
export function lootOf({ bodies }: Spoils): Thing[] {
  const items = bodies.flatMap((uuid): unknown[] => findActor(uuid)?.items.contents ?? []);
  return items.filter(isThing).filter(({ system }) => system.quantity > 0);
}
