// U2. An actor's effects, with their counts, are worked out from a list of what has happened to them.
// So an effect stays while anything that gave it stands, and a count follows the ticks that stand.
import type { Period } from "../lasting.ts";
import { afterDose, poisonTick, SIMPLE_POISON, withStreak, type Dose, type Poison } from "../poison.ts";

/** What changes in an effect while it lasts. */
export interface Counts {
  /** Its bearer's whole turns that it still lasts. Null is no limit. */
  turns: number | null;
  /** A5: what ends it, if its turns have not. */
  until: Period | null;
  poison: Poison | null;
  /** S1: the turns begun without air. */
  airless: number | null;
  disabled: boolean;
}

export interface Gift {
  id: string;
  statuses: string[];
  counts?: Partial<Counts>;
  /** All that is needed to make the effect again. One that was added by hand has none until we remove it. */
  data?: object;
  /** It is an item's, so only putting the item away ends it. */
  worn?: boolean;
  /** Its bearer's turn has started since it was given. */
  counting?: boolean;
}

/** "whole" is a turn that passes at once: out of combat, or the slot of one who is defeated. */
export type Moment = "start" | "end" | "whole";

export interface Time {
  does: "time";
  moment: Moment;
  /** The statuses that it ends. */
  ends: string[];
  /** The GM has stepped back to before it. */
  undone?: boolean;
  /** The ids of the effects that it passes for. The default is all. */
  only?: string[];
}

export type EffectEvent =
  | ({ does: "give" } & Gift)
  | ({ does: "dose"; dose: Dose; maxHp: number } & Gift)
  | { does: "remove"; id: string }
  | { does: "edit"; id: string; statuses: string[]; counts: Counts }
  | { does: "cure"; status: string }
  | { does: "resist"; success: boolean }
  /** One more turn without air or, with `airless`, the GM's count. */
  | { does: "gasp"; airless?: number }
  | Time
  | { does: "fightEnd" }
  | { does: "rest"; inFight?: boolean };

export type EffectRecord = EffectEvent & { key: string };

export interface HeldEffect extends Counts {
  statuses: string[];
  counting: boolean;
  /** The records that gave it, since it was last absent. The last one's data counts. */
  givers: (Gift & { key: string })[];
}

type Held = Map<string, HeldEffect>;

const bears = ({ statuses, disabled }: HeldEffect, status: string): boolean => statuses.includes(status) && !disabled;

const bearing = (held: Held, status: string): HeldEffect[] => [...held.values()].filter((each) => bears(each, status));

function end(held: Held, id: string, { givers }: HeldEffect): void {
  if (!givers.at(-1)?.worn) held.delete(id);
}

function endWhere(held: Held, ends: (effect: HeldEffect) => boolean): void {
  held.forEach((effect, id) => {
    if (ends(effect)) end(held, id, effect);
  });
}

/** A6: giving it again renews it, and its count of turns starts again. */
function give(held: Held, gift: Gift & { key: string }, dosed: Poison | null = null): void {
  const { id, statuses, counts, counting = false } = gift;
  const isDose = statuses.includes("poisoned") && counts?.poison === undefined;
  // S6: a new dose resets the count.
  if (isDose) for (const other of bearing(held, "poisoned")) other.poison &&= withStreak(other.poison, 0);
  const breath = statuses.includes("breathless") ? (bearing(held, "breathless")[0]?.airless ?? null) : null;
  const { turns = null, until = null, poison = dosed, airless = breath, disabled = false } = counts ?? {};
  const givers = held.get(id)?.givers.concat(gift) ?? [gift];
  held.set(id, { turns, until, poison, airless, disabled, statuses, counting, givers });
}

function resist(held: Held, resisted: boolean): void {
  held.forEach((effect, id) => {
    if (!bears(effect, "poisoned")) return;
    const poison = effect.poison ?? SIMPLE_POISON;
    const { streak, cured } = poisonTick({ damage: 0, streak: poison.streak, resisted });
    if (streak !== poison.streak) effect.poison = withStreak(poison, cured ? 0 : streak);
    if (cured) end(held, id, effect);
  });
}

/** An effect counts its bearer's whole turns, so the turn in which it arrived is not one of them. */
function passTime(held: Held, { moment, ends, only }: Time): void {
  held.forEach((effect, id) => {
    if (only && !only.includes(id)) return;
    if (effect.turns !== null && !effect.disabled) {
      if (moment === "whole" || (moment === "end" && effect.counting)) effect.turns -= 1;
      effect.counting = moment === "start";
    }
    if (effect.turns === 0 || effect.statuses.some((status) => ends.includes(status))) end(held, id, effect);
  });
}

/** S9, A5. One that lasts for a fight, and was given outside any, does not outlast a rest. */
export function endsWithRest({ turns, until }: Counts, inFight = false): boolean {
  return turns !== null || until === "rest" || (until === "fight" && !inFight);
}

export function playEffect(held: Held, record: EffectRecord): void {
  switch (record.does) {
    case "give":
      return give(held, record);
    case "dose": {
      const current = held.get(record.id);
      const earlier = current ? (current.poison ?? SIMPLE_POISON) : null;
      return give(held, record, afterDose({ current: earlier, dose: record.dose, maxHp: record.maxHp }));
    }
    case "remove":
      held.delete(record.id);
      return;
    case "edit":
      Object.assign(held.get(record.id) ?? {}, record.counts, { statuses: record.statuses });
      return;
    case "cure":
      return endWhere(held, ({ statuses }) => statuses.includes(record.status));
    case "resist":
      return resist(held, record.success);
    case "gasp":
      for (const effect of bearing(held, "breathless")) effect.airless = record.airless ?? (effect.airless ?? 0) + 1;
      return;
    case "time":
      return record.undone ? undefined : passTime(held, record);
    case "fightEnd":
      return endWhere(held, ({ until }) => until === "fight");
    case "rest":
      return endWhere(held, (effect) => endsWithRest(effect, record.inFight));
  }
}

/** The effects that these records leave, by id. */
export function replayEffects(records: readonly EffectRecord[]): Map<string, HeldEffect> {
  const held: Held = new Map();
  for (const record of records) playEffect(held, record);
  return held;
}

export function countsIn({ turns, until, poison, airless, disabled }: Counts): Counts {
  const { kind, amount, streak, difficulty = null } = poison ?? SIMPLE_POISON;
  return { turns, until, poison: poison && { kind, amount, streak, difficulty }, airless, disabled };
}

export function sameCounts(a: Counts, b: Counts): boolean {
  return JSON.stringify(countsIn(a)) === JSON.stringify(countsIn(b));
}
