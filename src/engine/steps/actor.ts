// An actor's pools, effects and lessons. One update writes its history, with the pools' values and the operation's
// receipt. The effects and abilities that the history has changed are written after it.
import { hasSecondPhase } from "../../data/actor/half.ts";
import { TYPED } from "../../data/card/change.ts";
import { effectData, trackedEffects } from "../../data/effects.ts";
import {
  effectRecords,
  learningOf,
  lessonRecords,
  poolHistory,
  poolUpdate,
  SECOND_PHASE,
  storedPoolHistory,
  type Due,
} from "../../data/history.ts";
import { findActor } from "../../foundry/lookup.ts";
import {
  amountTaken,
  redoTime,
  replayEffects,
  reviseEffects,
  revisePool,
  sameCounts,
  shortenEffects,
  shortenLessons,
  timesHalved,
  undoTime,
  withoutResize,
  type EffectRecord,
  type LessonRecord,
  type PoolHistory,
  type Time,
} from "../../rules/history/index.ts";
import { byName, POOLS, type PoolName } from "../../rules/index.ts";
import { damageOptions, type Damaged } from "../after-hooks.ts";
import { byEngine, withReceipt, type Step, type StepKind } from "../operation.ts";
import { writesAfterHistory } from "./after-history.ts";
import { cardUuid } from "./card.ts";
import { historyKey, ownsActor, type ChangeStep } from "./change.ts";
import { earningsUpdate } from "./earnings.ts";

/** U4: switches a turn's record off or on again. */
export interface TimeStep {
  kind: "time";
  actor: string;
  key: string;
  time: Time;
  undone: boolean;
}

declare module "../operation.ts" {
  interface Steps {
    time: TimeStep;
  }
}

export type ActorStep =
  ChangeStep<"pool"> | ChangeStep<"effect"> | ChangeStep<"lesson"> | ChangeStep<"earnings"> | TimeStep;

function revisedPools(actor: Actor.Known, steps: readonly ActorStep[]): Partial<Record<PoolName, PoolHistory>> {
  const histories: Partial<Record<PoolName, PoolHistory>> = {};
  for (const step of steps) {
    const pool = step.kind === "pool" && (step.change ?? step.was)?.pool;
    if (!pool || step.kind !== "pool") continue;
    const history = histories[pool] ?? poolHistory(actor, pool);
    histories[pool] = revisePool(history, historyKey(step), step.change?.amount ?? 0, step.was?.amount);
  }
  return histories;
}

/** The effect records as these steps leave them. */
export function recordsAfter(records: readonly EffectRecord[], steps: readonly Step[]): EffectRecord[] {
  return steps.reduce<EffectRecord[]>(
    (revised, step) => {
      if (step.kind === "time") return (step.undone ? undoTime : redoTime)(revised, step.key, step.time);
      return step.kind === "effect" ? reviseEffects(revised, historyKey(step), step.change?.effect ?? null) : revised;
    },
    [...records],
  );
}

function revisedEffects(
  actor: Actor.Known,
  steps: readonly ActorStep[],
): { records: EffectRecord[]; due: string[]; resize: string } {
  const records = effectRecords(actor);
  const revised = recordsAfter(records, steps);
  const [before, after, documents] = [replayEffects(records), replayEffects(revised), trackedEffects(actor)];
  const due = [...new Set([...before.keys(), ...after.keys()])].filter((id) => {
    const [was, now, document] = [before.get(id), after.get(id), documents.get(id)];
    const giver = was?.givers.at(-1);
    const replaced = giver?.key !== now?.givers.at(-1)?.key;
    // An undo then brings it back as it was, with any edit made to it since it was given.
    if (replaced && giver && document) giver.data = effectData(document);
    return replaced || !was || !now || !sameCounts(was, now);
  });
  const cameOrWent = due.filter((id) => before.has(id) !== after.has(id));
  return { records: shortenEffects(revised), due, resize: cameOrWent.toSorted().join() };
}

function revisedLessons(actor: Actor.Known, steps: readonly ActorStep[]): { records: LessonRecord[]; due: string[] } {
  const lessons = steps.filter((step) => step.kind === "lesson");
  const due = lessons.flatMap(({ change, was }) => (change ?? was)?.item ?? []);
  const records = lessons.reduce(
    (revised, step): LessonRecord[] => {
      const [key, item] = [historyKey(step), (step.change ?? step.was)?.item ?? ""];
      const others = revised.filter((each) => each.key !== key);
      if (step.change) return [...others, { key, item, success: step.change.success }];
      // Turns leave no record on an ability that is known, and an undo must not cost it this turn's test.
      return learningOf(actor, item)?.tried ? others : [...others, { key: "", item, newTurn: true }];
    },
    lessonRecords(actor, due),
  );
  return { records: shortenLessons(records), due };
}

const takesBack = (step: ActorStep): boolean =>
  step.kind === "time" ? step.undone : step.kind === "effect" && !step.change;

/** U1: what a second phase did to the maximum of SP is taken back with the blow that began it. */
function withoutUndonePhases(actor: Actor.Known, hp: PoolHistory, sp: PoolHistory): PoolHistory {
  const undone = timesHalved(poolHistory(actor, "hp")) - timesHalved(hp);
  let history = sp;
  for (let count = 0; count < undone; count++) history = withoutResize(history, SECOND_PHASE);
  return history;
}

/** For `system` in the actor's update. */
function historyUpdate(actor: Actor.Known, steps: readonly ActorStep[], id: string): object {
  const effects = steps.some(({ kind }) => kind === "effect" || kind === "time") ? revisedEffects(actor, steps) : null;
  const lessons = steps.some(({ kind }) => kind === "lesson") ? revisedLessons(actor, steps) : null;
  // An effect may be about to move a maximum, and the history must hold the pool as it was before that.
  const mayResize = Boolean(effects?.due.length) || hasSecondPhase(actor);
  const untouched = mayResize ? byName(POOLS, (pool) => poolHistory(actor, pool)) : {};
  const pools: Partial<Record<PoolName, PoolHistory>> = { ...untouched, ...revisedPools(actor, steps) };
  const due: Due = { effects: effects?.due ?? [], lessons: lessons?.due ?? [], resize: effects?.resize ?? "" };
  // U1, U4: what an effect's coming or going did to a maximum is taken back with it.
  for (const pool of steps.some(takesBack) ? POOLS : []) pools[pool] &&= withoutResize(pools[pool], due.resize);
  const revisesPool = steps.some((step) => step.kind === "pool" && step.was);
  if (revisesPool && pools.hp && pools.sp) pools.sp = withoutUndonePhases(actor, pools.hp, pools.sp);
  const { history, ...values } = poolUpdate(pools);
  if (effects) history.effects = JSON.stringify(effects.records);
  if (lessons) history.lessons = JSON.stringify(lessons.records);
  history.due = due.effects.length + due.lessons.length > 0 ? JSON.stringify(due) : "";
  const earnings = earningsUpdate(
    actor,
    steps.filter((step) => step.kind === "earnings"),
  );
  return { ...values, ...earnings, history, steps: withReceipt(actor.system.steps, id) };
}

/** The HP that cards take in these steps. */
function damageIn(steps: readonly ActorStep[]): Damaged[] {
  return steps.flatMap((step) => {
    if (step.kind !== "pool" || step.change?.pool !== "hp" || step.purpose.startsWith(TYPED)) return [];
    const [amount, previous] = [-step.change.amount, Math.max(0, -(step.was?.amount ?? 0))];
    return amount > 0 ? { message: cardUuid(step.source), amount, previous } : [];
  });
}

export const actorSteps: StepKind<ActorStep> = {
  document: ({ actor }) => actor,
  isOpenTo: ownsActor,
  writes(steps, id) {
    const actor = findActor(steps[0]?.actor ?? "");
    if (!actor) return [];
    const receipts = actor.system.steps;
    if (receipts.includes(id)) return receipts.at(-1) === id ? writesAfterHistory(actor, steps) : [];
    const send = async (): Promise<unknown> =>
      actor.update({ system: historyUpdate(actor, steps, id) }, { ...byEngine(), ...damageOptions(damageIn(steps)) });
    return [{ name: "history", steps, send }];
  },
  stands(step) {
    if (step.kind !== "pool" || !step.change) return step.kind === "time" ? null : step.change;
    const actor = findActor(step.actor);
    const history = actor && storedPoolHistory(actor, step.change.pool);
    return { ...step.change, amount: (history && amountTaken(history, historyKey(step))) ?? step.change.amount };
  },
};
