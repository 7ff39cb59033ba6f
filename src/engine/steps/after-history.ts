// Brings an actor's documents in line with the history that an operation has just written.
import { hasSecondPhase, isAtHalfHp } from "../../data/actor/half.ts";
import { countsOn, flagsIn, trackedEffects, type EffectData, type EffectFlags } from "../../data/effects.ts";
import {
  dueOn,
  learningOf,
  poolOf,
  poolUpdate,
  SECOND_PHASE,
  storedEffectRecords,
  storedLessonRecords,
  storedPoolHistory,
} from "../../data/history.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import {
  addPoolChange,
  catchUpPool,
  countsIn,
  replayEffects,
  replayLessons,
  replayPool,
  sameCounts,
  sameLearning,
  type HeldEffect,
  type PoolHistory,
} from "../../rules/history/index.ts";
import { POOLS, type PoolName } from "../../rules/index.ts";
import { isFallenIconWrong, mirrorFallen } from "../fallen-icon.ts";
import { byEngine, type Write } from "../operation.ts";
import type { ActorStep } from "./actor.ts";

function countsUpdate(effect: HeldEffect): { disabled: boolean; flags: { [SYSTEM_ID]: EffectFlags } } {
  // With nulls, since an update merges.
  const { disabled, ...counts } = countsIn(effect);
  return { disabled, flags: { [SYSTEM_ID]: counts } };
}

/** Null for an effect that was added by hand, and that we have never had to remove. */
function wholeEffect(id: string, effect: HeldEffect): EffectData | null {
  const giver = effect.givers.at(-1);
  if (!giver?.data) return null;
  const { mergeObject, deepClone } = foundry.utils;
  const marks = { _id: id, flags: { [SYSTEM_ID]: { givenBy: giver.key } } };
  // The history holds an effect's data as a plain object.
  return mergeObject(mergeObject(deepClone(giver.data), countsUpdate(effect)), marks) as EffectData;
}

/** A6. An update merges, so what the old effect did and the new one does not say is blanked. */
function inPlaceOf(old: ActiveEffect, effect: EffectData): EffectData {
  const { each, atHalf } = flagsIn(old);
  const blanks: EffectFlags = {
    ...(each && { each: { damage: "", healing: "", element: "", raw: false, radius: null } }),
    ...(atHalf && { atHalf: false }),
  };
  const data = foundry.utils.deepClone(effect);
  return { ...data, flags: { ...data.flags, [SYSTEM_ID]: foundry.utils.mergeObject(blanks, flagsIn(data)) } };
}

function effectWrites(actor: Actor.Known, steps: readonly ActorStep[]): Write<ActorStep>[] {
  const due = dueOn(actor).effects;
  if (due.length === 0) return [];
  const [held, documents] = [replayEffects(storedEffectRecords(actor)), trackedEffects(actor)];
  const [fresh, gone]: [EffectData[], string[]] = [[], []];
  const writes: Write<ActorStep>[] = [];
  const add = (name: string, send: () => Promise<unknown>): void => void writes.push({ name, steps, send });
  for (const id of due) {
    const [effect, document] = [held.get(id), documents.get(id)];
    const whole = effect && wholeEffect(id, effect);
    if (!effect && document) gone.push(id);
    if (whole && !document) fresh.push(whole);
    if (!effect || !document) continue;
    const isAnother = whole && (document.flags[SYSTEM_ID]?.givenBy ?? "") !== effect.givers.at(-1)?.key;
    if (isAnother) add(id, async () => document.update(inPlaceOf(document, whole), byEngine()));
    else if (!sameCounts(effect, countsOn(document)))
      add(id, async () => document.update(countsUpdate(effect), byEngine()));
  }
  if (gone.length > 0) add("gone", async () => actor.deleteEmbeddedDocuments("ActiveEffect", gone, byEngine()));
  if (fresh.length > 0) {
    add("fresh", async () => actor.createEmbeddedDocuments("ActiveEffect", fresh, { ...byEngine(), keepId: true }));
  }
  return writes;
}

function lessonWrites(actor: Actor.Known, steps: readonly ActorStep[]): Write<ActorStep>[] {
  return dueOn(actor).lessons.flatMap((id) => {
    const [learning, now] = [replayLessons(storedLessonRecords(actor), id), learningOf(actor, id)];
    if (!learning || !now || sameLearning(learning, now)) return [];
    return { name: id, steps, send: async () => actor.items.get(id)?.update({ system: { learning } }, byEngine()) };
  });
}

/** Records a maximum that the effects have moved. What a falling one cuts off must not come back when it rises. */
function resizeWrites(actor: Actor.Known): Write<ActorStep>[] {
  const { effects, resize } = dueOn(actor);
  const histories: Partial<Record<PoolName, PoolHistory>> = {};
  for (const pool of effects.length > 0 || hasSecondPhase(actor) ? POOLS : []) {
    const [history, now] = [storedPoolHistory(actor, pool), poolOf(actor, pool)];
    if (!history || replayPool(history).max === now.max) continue;
    const key = resize || (effects.length === 0 && isAtHalfHp(actor) ? SECOND_PHASE : undefined);
    histories[pool] = catchUpPool(addPoolChange(history, { max: now.max, follows: false }, key), now);
  }
  if (Object.keys(histories).length === 0) return [];
  return [{ name: "resize", steps: [], send: async () => actor.update({ system: poolUpdate(histories) }, byEngine()) }];
}

export function writesAfterHistory(actor: Actor.Known, steps: readonly ActorStep[]): Write<ActorStep>[] {
  const ofKind = (...kinds: ActorStep["kind"][]): ActorStep[] => steps.filter(({ kind }) => kinds.includes(kind));
  const icon = isFallenIconWrong(actor) ? [{ name: "icon", steps: [], send: async () => mirrorFallen(actor) }] : [];
  const effects = effectWrites(actor, ofKind("effect", "time"));
  return [...(effects.length > 0 ? effects : resizeWrites(actor)), ...lessonWrites(actor, ofKind("lesson")), ...icon];
}
