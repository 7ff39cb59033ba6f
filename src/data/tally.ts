// P2: an actor's means as this player's waiting posts leave them. A GM has no posts, and so gets what is stored.
import { LIMITS } from "../rules/index.ts";
import type { Change } from "./card/change.ts";
import { ownWaitingPosts } from "./posts.ts";

/** Whether an item is in use is counted apart from how many there are. */
const wielding = (item: string | null): string => `${item} equipped`;

/** What a change adds to, and how much. Null for one that no later post depends on. */
export function counted(change: Change): [of: string, amount: number] | null {
  switch (change.kind) {
    case "pool":
      return [change.pool, change.amount];
    case "quantity":
    case "uses":
      return [change.item, change.amount];
    case "earnings":
      return ["cents", change.cents];
    case "item":
      return change.data ? null : [change.item, -LIMITS.amount];
    case "itemFields":
      return "equipped" in change.to ? [wielding(change.item), Number(change.to.equipped)] : null;
    default:
      return null;
  }
}

/** Oldest first. */
export function postedAmounts(actor: string | undefined, of: string | null): number[] {
  const tallies = ownWaitingPosts().flatMap(({ data }) => data.tally);
  return tallies.flatMap((each) => (each.actor === actor && each.of === of ? each.amount : []));
}

export function afterPosts(actor: Actor | null, of: string | null, stored: number): number {
  return postedAmounts(actor?.uuid, of).reduce((left, amount) => Math.max(0, left + amount), stored);
}

export function quantityAfterPosts({ actor, id, system }: Exclude<Item.Known, { type: "ability" }>): number {
  return afterPosts(actor, id, system.quantity);
}

export function equippedAfterPosts({ actor, id, system }: Item.Known): boolean {
  return Boolean(postedAmounts(actor?.uuid, wielding(id)).at(-1) ?? system.equipped);
}
