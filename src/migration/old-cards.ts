// The format-1 cards of the log, with what only the rest of the world can tell about them.
import type { ActionData } from "../data/card/action.ts";
import { poolChange, wantPools, type Shortfall } from "../data/card/change.ts";
import { anyCardOf, type Card } from "../data/card/model.ts";
import type { SituationData } from "../data/card/situation.ts";
import { shortfallKey, wantedByCard, type StoredShortfall } from "../data/card/wanted.ts";
import { runningCombats } from "../data/combat.ts";
import { membersOf } from "../data/combatant.ts";
import type { LedgerLine, Leftovers } from "../data/format-1/card.ts";
import { slotAt, type Slot } from "../data/slot.ts";
import { findActor } from "../foundry/lookup.ts";
import { FORMAT } from "../foundry/system.ts";
import { hasSpent } from "../rules/encounter/index.ts";
import { sum, type PoolName } from "../rules/index.ts";

export interface OldCard {
  message: ChatMessage.Stored;
  card: Card;
  ledger: LedgerLine[];
  effectIds: [old: string, id: string][];
}

/** Oldest first. */
export function oldCards(): OldCard[] {
  const found = game.messages.contents.flatMap((message) => {
    const card = anyCardOf(message);
    const { leftovers }: Leftovers = card?.data ?? {};
    return card && leftovers ? { message, card, ...leftovers } : [];
  });
  return found.toSorted((a, b) => a.message.timestamp - b.message.timestamp);
}

/** A spend has its card's id. Failing that, a declaration belongs to the fight that its user is in. */
function payerOf({ message, card }: OldCard): string {
  const slots = runningCombats().flatMap((combat) => membersOf(combat).map((combatant) => slotAt(combat, combatant)));
  const own = slots.filter(({ combatant }) => combatant.actor?.uuid === card.source.actor);
  const paid = ({ state, combatant }: Slot): boolean => {
    const fighter = state.fighters[combatant.id];
    return fighter !== undefined && hasSpent(fighter, message.id);
  };
  return (own.find(paid) ?? own[0])?.combatant.uuid ?? "";
}

function dataOf(old: OldCard): object {
  const { leftovers: _, ...data }: Leftovers & Partial<ActionData & SituationData> = foundry.utils.deepClone(
    old.card.data,
  );
  if (data.action?.cost) data.combatant = payerOf(old);
  for (const target of data.action?.dose ? (data.targets ?? []) : []) {
    target.maxHp = findActor(target.actor)?.system.hp.max ?? 0;
  }
  for (const change of data.title ? (data.rows ?? []).flatMap((row) => Object.values(row.changes)) : []) {
    if (change.kind === "cost") change.combatant = payerOf(old);
  }
  return data;
}

const isCost = (name: string): boolean => name.startsWith("cost");

/** What a card really did to one pool: less than it asked where it was clamped, or where a closed tab left it undone. */
function poolShortfall({ ledger }: OldCard, actor: string, purpose: string, pool: PoolName): Shortfall {
  const lines = ledger.filter((line) => line.actor === actor && isCost(line.key) === isCost(purpose));
  const receipts = findActor(actor)?.system.steps ?? [];
  const unwritten = sum(
    lines.map(({ pending }) => (pending && !receipts.includes(pending.id) && pending.change[pool]) || 0),
  );
  const took = -sum(lines.map(({ undo }) => undo[pool] ?? 0)) - unwritten;
  return { blocked: unwritten !== 0, stands: poolChange(pool, took) };
}

/** The card's `system` in today's format. */
export function convertedCard(old: OldCard): Card {
  const { mode, roller, source, concerns } = old.card;
  const card = {
    format: FORMAT,
    mode,
    roller,
    source,
    concerns,
    data: dataOf(old),
    steps: [],
    narrations: [],
    fight: "",
  };
  const wanted = wantedByCard(old.message.type, card);
  const leftUndone = old.ledger.flatMap(({ key, actor, pending }) =>
    wantPools(actor, pending?.change ?? {}, isCost(key) ? "cost " : ""),
  );
  const shortfalls = [...leftUndone, ...wanted].flatMap(({ actor, purpose, change }) => {
    if (change.kind !== "pool") return [];
    const shortfall: StoredShortfall = { actor, purpose, ...poolShortfall(old, actor, purpose, change.pool) };
    const asAsked = !shortfall.blocked && JSON.stringify(shortfall.stands) === JSON.stringify(change);
    return asAsked ? [] : [[shortfallKey(shortfall), JSON.stringify(shortfall)]];
  });
  return { ...card, shortfalls: Object.fromEntries(shortfalls) };
}
