// What a card, or a change of turn, asks of an actor.
import type { EffectEvent } from "../../rules/history/index.ts";
import { POOLS, type Dose, type PoolName, type Status } from "../../rules/index.ts";
import type { EffectFlags } from "../effects.ts";
import { statusEffect, statusEffectId } from "../statuses.ts";

/** What a use takes from its user's turn. */
export interface UseCost {
  actions: number;
  /** E6: the cost outside the user's turn; null if it only works in it. */
  offTurnActions: number | null;
  /** E8: the metres that a Movimento ability puts in place of the move; null for any other use. */
  meters: number | null;
}

export interface ChangeKinds {
  /** Before clamping. */
  pool: { pool: PoolName; amount: number };
  effect: { effect: EffectEvent };
  lesson: { item: string; success: boolean };
  quantity: { item: string; amount: number };
  /** A10: an ability's uses, before clamping. */
  uses: { item: string; amount: number };
  /** `from` holds the same fields of the item's `system`, as they were. */
  itemFields: { item: string; to: object; from: object };
  /** A whole item to create or, with null, to delete. It cannot be taken out. */
  item: { item: string; data: object | null };
  /** An item that starts a stack of `amount`. Taking it out takes that many, and the stack if no others have joined. */
  newStack: { item: string; amount: number; data: object };
  /** Added to the actor's XP and money. */
  earnings: { xp: number; cents: number };
  /** `combatant` is a UUID, so that a refund goes to the combat that was charged. */
  cost: { combatant: string; cost: UseCost };
}

export type Change = { [Kind in keyof ChangeKinds]: { kind: Kind } & ChangeKinds[Kind] }[keyof ChangeKinds];

/** `purpose` tells one actor's changes apart, so that a revised card can be matched with the old one. */
export interface Wanted {
  purpose: string;
  actor: string;
  change: Change;
}

/** How a wanted change turned out, where that was not as asked. */
export interface Shortfall {
  /** A module or the server refused the write. */
  blocked: boolean;
  /** What is really in force. */
  stands: Change | null;
}

export const poolChange = (pool: PoolName, amount: number): Change => ({ kind: "pool", pool, amount });

export const effectChange = (effect: EffectEvent): Change => ({ kind: "effect", effect });

/** Starts the purpose of a change that was typed into a pool, and so has no card. */
export const TYPED = "typed ";

/** Leaves out those of 0. */
export function wantPools(actor: string, amounts: Partial<Record<PoolName, number>>, purpose = ""): Wanted[] {
  return POOLS.flatMap((pool) => {
    const amount = amounts[pool];
    return amount ? { purpose: purpose + pool, actor, change: poolChange(pool, amount) } : [];
  });
}

export function giveStatus(status: Status, flags: EffectFlags = {}): EffectEvent & { does: "give" } {
  return { does: "give", id: statusEffectId(status), statuses: [status], data: statusEffect(status, flags) };
}

export function doseOfPoison(dose: Dose, maxHp: number): EffectEvent {
  return { ...giveStatus("poisoned"), does: "dose", dose, maxHp };
}
