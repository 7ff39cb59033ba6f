// What a card asks of actors is read from its data. It stores only where the result fell short of that.
import type { Card } from "./model.ts";
import { derivedId } from "../../foundry/ids.ts";
import type { ActionData } from "./action.ts";
import type { Shortfall, Wanted } from "./change.ts";
import { wantedBy } from "./action-changes.ts";
import { wantedByRows, type SituationData } from "./situation.ts";

export function wantedByCard(type: string, { source, data }: Pick<Card, "source" | "data">): Wanted[] {
  // Foundry stores `data` as a plain object; the message's type says which.
  if (type === "action") return wantedBy(data as ActionData, source.actor);
  return type === "situation" ? wantedByRows((data as SituationData).rows) : [];
}

/** A key of `shortfalls`. It has no dots, which Foundry would read as a path. */
export function shortfallKey({ actor, purpose }: Pick<Wanted, "actor" | "purpose">): string {
  return derivedId(actor, purpose);
}

export type StoredShortfall = Shortfall & Pick<Wanted, "actor" | "purpose">;

export function shortfallsOf({ shortfalls }: Pick<Card, "shortfalls">): StoredShortfall[] {
  return Object.values(shortfalls).flatMap((text) => (text ? JSON.parse(text) : []));
}

/** Whether something that the card asks of this actor, or has taken back, did not land. */
export function isBlockedFor(card: Card, actor: string): boolean {
  return shortfallsOf(card).some((each) => each.blocked && each.actor === actor);
}
