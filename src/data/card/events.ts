// The uses and tests that a card tells of, for the hooks `used` and `tested`.
import { findActor, findItem } from "../../foundry/lookup.ts";
import type { Attribute, Comparison } from "../../rules/index.ts";
import { dataFor, isGroupAttack, type Action, type ActionData, type Target } from "./action.ts";
import { cardOf } from "./model.ts";
import type { Participant } from "./participant.ts";
import { testResult, type TestData } from "./test.ts";

export interface Used {
  actor: Actor.Known | null;
  /** Null for an attack that needs none. */
  item: Item.Known | null;
  targets: string[];
  kind: "action" | "declaration" | "reaction";
}

export interface Tested {
  actor: Actor.Known | null;
  attribute: Attribute;
  total: number;
  outcome: Comparison | null;
}

/** `key` stays the same while the card is revised, and so tells a new event from one that was there. */
export type CardEvent = { key: string } & ({ hook: "used"; details: Used } | { hook: "tested"; details: Tested });

function used(key: string, by: Participant, action: Action, rows: Participant[], kind: Used["kind"]): CardEvent {
  const targets = rows.map(({ uuid }) => uuid);
  return {
    key,
    hook: "used",
    details: { actor: findActor(by.actor), item: findItem(action.item ?? ""), targets, kind },
  };
}

function usesOnRow(data: ActionData, row: Target): CardEvent[] {
  const { blow, reaction } = row;
  const attacker = blow?.by.actor ?? "";
  const reacted = reaction && `${reaction.by.actor} ${row.actor} ${attacker}`;
  return [
    ...(blow ? [used(attacker, blow.by, dataFor(data, row).action, [row], "action")] : []),
    ...(reacted ? [used(reacted, reaction.by, reaction.action, [reaction.spared ?? row], "reaction")] : []),
  ];
}

function usesOn(source: Participant, data: ActionData): CardEvent[] {
  const { action, targets, stage } = data;
  // The GM's own damage, healing and poison are nobody's use.
  const isUse = Boolean(action.item ?? action.attack) && !isGroupAttack(data);
  const own = isUse ? [used("use", source, action, targets, stage === "declared" ? "declaration" : "action")] : [];
  return [...own, ...targets.flatMap((row) => usesOnRow(data, row))];
}

function tested({ actor }: Participant, test: TestData | null | undefined): CardEvent[] {
  if (!test) return [];
  const details = { actor: findActor(actor), attribute: test.attribute, ...testResult(test) };
  return [{ key: actor, hook: "tested", details }];
}

export function eventsOn(message: ChatMessage): CardEvent[] {
  const [action, test] = [cardOf(message, "action"), cardOf(message, "test")];
  return [
    ...(action ? usesOn(action.source, action.data) : []),
    ...(test ? tested(test.source, test.data) : []),
    ...(cardOf(message, "request")?.data.rows.flatMap((row) => tested(row, row.result?.test)) ?? []),
    ...(cardOf(message, "situation")?.data.rows.flatMap((row) => tested(row, row.test)) ?? []),
  ];
}
