// Keeping the list that `replayEffects` reads: true to the actor, open to undo, and short.
import {
  countsIn,
  replayEffects,
  sameCounts,
  type Counts,
  type EffectEvent,
  type EffectRecord,
  type HeldEffect,
  type Time,
} from "./effects.ts";

const RECORDS_KEPT = 60;
const MOST_RECORDS = 100;
const GIVERS_KEPT = 10;

/** An effect as the actor really has it. */
export interface FoundEffect {
  id: string;
  statuses: string[];
  counts: Counts;
  /** The key of the record that gave it. Blank for one that was added by hand. */
  giver: string;
  worn: boolean;
}

/** Records what people and modules have added, removed and edited. */
export function catchUpEffects(records: readonly EffectRecord[], found: readonly FoundEffect[]): EffectRecord[] {
  const held = replayEffects(records);
  const missed = found.flatMap(({ id, statuses, counts, giver, worn }): EffectRecord[] => {
    const known = held.get(id);
    held.delete(id);
    const given: EffectRecord = { key: giver, does: "give", id, statuses, counts, worn };
    if (!known) return [given];
    // It was cleared and set again by hand, so it no longer depends on the card that gave it.
    if (giver === "" && known.givers.at(-1)?.key !== "") return [{ key: "", does: "remove", id }, given];
    const same = sameCounts(known, counts) && known.statuses.join() === statuses.join();
    return same ? [] : [{ key: "", does: "edit", id, statuses, counts }];
  });
  const removed = [...held.keys()].map((id): EffectRecord => ({ key: "", does: "remove", id }));
  return [...records, ...removed, ...missed];
}

/** Null takes out what is under `key`. */
export function reviseEffects(
  records: readonly EffectRecord[],
  key: string,
  change: EffectEvent | null,
): EffectRecord[] {
  const others = records.filter((each) => each.key !== key);
  return change ? [...others, { ...change, key }] : others;
}

const isTimeOf = (record: EffectRecord, key: string): record is EffectRecord & Time =>
  record.key === key && record.does === "time";

/** U4: the turn's records keep their places, so what came after them stays after. A last one marks the step back. */
export function undoTime(records: readonly EffectRecord[], key: string, time: Time): EffectRecord[] {
  const undone = records.map((each) => (isTimeOf(each, key) ? { ...each, undone: true } : each));
  return [...undone, { ...time, key, undone: true, only: [] }];
}

/** What has been given since the step back came before this moment, which so passes for it now. */
export function redoTime(records: readonly EffectRecord[], key: string, time: Time): EffectRecord[] {
  const isMark = (record: EffectRecord): boolean => isTimeOf(record, key) && record.only?.length === 0;
  const mark = records.findIndex(isMark);
  const only =
    mark < 0
      ? []
      : records.slice(mark).flatMap((each) => (each.does === "give" || each.does === "dose" ? each.id : []));
  const redone = records
    .filter((each) => !isMark(each))
    .map((each) => (isTimeOf(each, key) ? { ...each, undone: false } : each));
  return only.length > 0 ? [...redone, { ...time, key, only }] : redone;
}

/** The effects that the actor has, or that an undo could bring back. */
export function withinReach(records: readonly EffectRecord[]): HeldEffect[] {
  const timed = records.filter(({ does }) => does !== "cure" && does !== "rest" && does !== "resist");
  return [...replayEffects(timed).values()];
}

export function mayBear(records: readonly EffectRecord[], status: string): boolean {
  return withinReach(records).some(({ statuses }) => statuses.includes(status));
}

/** Whether a turn can matter to one of those effects. */
export function feelsTime(records: readonly EffectRecord[], ends: readonly string[]): boolean {
  return withinReach(records).some(
    ({ turns, statuses }) => turns !== null || statuses.some((status) => ends.includes(status)),
  );
}

/** Replaces the oldest records with the effects that they left. Undoing what gave one of those still ends it. */
export function shortenEffects(records: readonly EffectRecord[]): EffectRecord[] {
  if (records.length <= MOST_RECORDS) return [...records];
  const summary = [...replayEffects(records.slice(0, -RECORDS_KEPT))].flatMap(([id, effect]) => {
    const { statuses, counting, givers } = effect;
    const standing = [...new Map(givers.map((giver) => [giver.key, giver])).values()].slice(-GIVERS_KEPT);
    return standing.map(({ key, data, worn }): EffectRecord => {
      return { key, does: "give", id, statuses, counts: countsIn(effect), counting, data, worn };
    });
  });
  return [...summary, ...records.slice(-RECORDS_KEPT)];
}
