// What the start of an actor's turn does: their poison (S6), their air (S1) and their effects (A7), as rows of a card.
import { effectChange, poolChange, type Change } from "../../data/card/change.ts";
import type { Participant } from "../../data/card/participant.ts";
import { wantedByRows, type Note, type SituationRow } from "../../data/card/situation.ts";
import type { RolledTest } from "../../data/card/test.ts";
import { eachTurnOf } from "../../data/effects.ts";
import { effectRecords, poolOf } from "../../data/history.ts";
import { airlessAmong, airOf, poisonOf, toughnessOf } from "../../data/situations.ts";
import { isDown } from "../../data/statuses.ts";
import type { Context } from "../../engine/context.ts";
import type { Step } from "../../engine/operation.ts";
import { Refusal } from "../../engine/refusal.ts";
import { recordsAfter } from "../../engine/steps/actor.ts";
import { changeSteps } from "../../engine/steps/change.ts";
import { documentOf } from "../../engine/steps/index.ts";
import { statKey } from "../../foundry/labels.ts";
import { findActor } from "../../foundry/lookup.ts";
import { heldInPool, replayEffects, type HeldEffect } from "../../rules/history/index.ts";
import {
  airAfter,
  isFallen,
  poisonAmong,
  poisonDamage,
  poisonTick,
  ticksAs,
  type Condition,
  type Poison,
  type Pool,
} from "../../rules/index.ts";
import { profile } from "../../settings.ts";
import { tickDamage } from "../hooks.ts";
import { joinRows, rowFor, situationTest } from "../situation-card.ts";
import { eachTurnRows, turnEffectsOf, type Occasion } from "./each-turn.ts";

export interface Tick {
  /** Whose turn it is. The rows of an aura are other people's. */
  of: Participant;
  title: Note;
  rows: SituationRow[];
}

interface Part {
  note: Note;
  changes: Record<string, Change>;
}

async function poisonTurn(actor: Actor.Known, poison: Poison, context: Context): Promise<Part & { test?: RolledTest }> {
  const request = { attribute: profile().toughnessAttribute, difficulty: poison.difficulty ?? undefined };
  const tested = await situationTest(actor, request, context).catch((error: unknown) => {
    if (error instanceof Refusal) return error;
    throw error;
  });
  // A module that refuses the test must not stop the turn from changing.
  if (tested instanceof Refusal) return { changes: {}, note: { key: tested.reason.key, data: tested.reason.data } };
  const { test, success } = tested;
  const full = isDown(actor) ? 0 : poisonDamage(poison, actor.system.hp.max);
  const { damage: amount, cured } = poisonTick({ damage: full, streak: poison.streak, resisted: success });
  const changes: Part["changes"] = { poison: effectChange({ does: "resist", success }) };
  if (success) return { test, changes, note: { key: cured ? "AH.Poison.cured" : "AH.Poison.resisted" } };
  const damage = amount && tickDamage(actor, { source: null, element: "", affinity: null, amount }, context);
  if (damage === 0) return { test, changes, note: { key: "AH.Poison.lingers" } };
  const note = { key: "AH.Poison.costs", data: { damage, pool: { key: statKey("hp") } }, veiled: "AH.Poison.hurts" };
  return { test, changes: { ...changes, hp: poolChange("hp", -damage) }, note };
}

function airTurn(actor: Actor.Known, turns: number): Part & { out: boolean } {
  const { left, out } = airAfter({ resistance: toughnessOf(actor), turns });
  const counting = { key: left === 0 ? "AH.Air.last" : "AH.Air.left", data: { left } };
  const note: Note = out ? { key: "AH.Air.out", tone: "failure" } : counting;
  return { out, note: { ...note, veiled: "AH.Status.breathless" }, changes: { air: effectChange({ does: "gasp" }) } };
}

/** Whether a turn's start has anything to do to the actor. */
export function hasTicks(actor: Actor.Known): boolean {
  return Boolean(poisonOf(actor) ?? airOf(actor)) || actor.appliedEffects.some((effect) => eachTurnOf(effect));
}

async function conditionsTick(
  participant: Participant,
  actor: Actor.Known,
  held: readonly HeldEffect[],
  context: Context,
): Promise<Tick | null> {
  const ticking = (tick: Condition["eachTurn"]): HeldEffect[] =>
    held.filter(({ statuses }) => statuses.some((status) => ticksAs(tick, status, actor.system.immune)));
  const [dose, airless] = [poisonAmong(ticking("poison"), actor.system.hp.max), airlessAmong(ticking("air"))];
  const poison =
    dose && (await context.dice.unseenIf(participant.hidden, async () => poisonTurn(actor, dose, context)));
  const air = airless === null ? null : airTurn(actor, airless + 1);
  if (!poison && !air) return null;
  const row = rowFor(participant, {
    test: poison?.test ?? null,
    notes: [poison, air].flatMap((each) => each?.note ?? []),
    changes: { ...poison?.changes, ...air?.changes },
    undoBy: "owner",
    offer: air?.out ? "suffocate" : null,
  });
  const title = { key: dose ? (air ? "AH.Poison.andAir" : `AH.Poison.${dose.kind}`) : "AH.Air.title" };
  return { of: participant, title, rows: [row] };
}

function hpAfter(actor: Actor.Known, steps: readonly Step[]): Pool {
  const pool = poolOf(actor, "hp");
  for (const step of steps) {
    const isOwnHp = step.kind === "pool" && step.actor === actor.uuid && step.change?.pool === "hp";
    if (isOwnHp) pool.value = heldInPool(pool.value + (step.change?.amount ?? 0), pool);
  }
  return pool;
}

/** What these ticks will do, for a later one on the same card to count with. */
export function stepsOfTicks(ticks: readonly Tick[]): Step[] {
  return changeSteps("", wantedByRows(ticks.flatMap(({ rows }) => rows)));
}

/** `earlier` are steps of the same operation, which may give or end an effect before it ticks, or fell its bearer. */
export async function tickOf(
  participant: Participant,
  during: Occasion["during"],
  earlier: readonly Step[],
  context: Context,
): Promise<Tick | null> {
  const actor = findActor(participant.actor);
  if (!actor || actor.statuses.has("dead")) return null;
  const own = earlier.filter((step) => documentOf(step) === actor.uuid);
  if (!hasTicks(actor) && own.length === 0) return null;
  const held = new Map(
    [...replayEffects(recordsAfter(effectRecords(actor), own))].filter(([, { disabled }]) => !disabled),
  );
  const effects = isDown(actor) || isFallen(hpAfter(actor, own)) ? [] : turnEffectsOf(actor, held);
  const rows = await eachTurnRows(participant, effects, { during, hpOf: (each) => hpAfter(each, earlier) }, context);
  const conditions = await conditionsTick(participant, actor, [...held.values()], context);
  if (rows.length === 0) return conditions;
  const title = { key: "AH.Ability.Turn.card" };
  return { of: participant, title, rows: joinRows([...rows, ...(conditions?.rows ?? [])]) };
}
