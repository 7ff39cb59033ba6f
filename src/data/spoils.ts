// R2: what a fight's defeated monsters leave, and whether it has been paid out.
import { findActor } from "../foundry/lookup.ts";
import { sum, type Earnings } from "../rules/index.ts";
import { cardOf } from "./card/model.ts";
import type { Fight } from "./card/situation.ts";
import { isThing, type Thing } from "./stacks.ts";
import { hasFled } from "./statuses.ts";
import { isOnMapOnly, whoTookPart } from "./took-part.ts";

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
  const tookPart = [...whoTookPart(combat)];
  const beaten = tookPart.flatMap(([uuid, defeat]) => (defeat ? { uuid, ...defeat } : []));
  // A body may be left on the map and join the next fight. A sheet in the directory is made to fight again.
  const paid = new Set(paidFights().flatMap(({ foes }) => foes.filter(isOnMapOnly)));
  const foes = beaten.filter(({ uuid }) => !paid.has(uuid));
  const bodies = foes.flatMap(({ uuid }) => findActor(uuid) ?? []).filter((actor) => !hasFled(actor, combat));
  return {
    fight: { id: combat.id ?? "", foes: foes.map(({ uuid }) => uuid) },
    xp: sum(foes.map(({ xp }) => xp)),
    cents: sum(foes.map(({ cents }) => cents)),
    defeated: foes.map(({ name }) => name),
    paidFor: beaten.flatMap(({ uuid, name }) => (paid.has(uuid) ? name : [])),
    bodies: bodies.map(({ uuid }) => uuid),
    fighters: tookPart.flatMap(([uuid]) => (findActor(uuid)?.type === "character" ? uuid : [])),
  };
}

/** What the bodies still carry. */
export function lootOf({ bodies }: Spoils): Thing[] {
  const items = bodies.flatMap((uuid): unknown[] => findActor(uuid)?.items.contents ?? []);
  return items.filter(isThing).filter(({ system }) => system.quantity > 0);
}
