// One fighter in one fight: its pools, supplies and effects, and all that changes them.
import type { Rank } from "../encounter/index.ts";
import { playEffect, type EffectRecord, type Gift, type HeldEffect } from "../history/index.ts";
import { isAtHalf } from "../lasting.ts";
import { canPay, isFallen, shiftPool, type Pool } from "../pools.ts";
import { withEffect, type Form } from "./form.ts";
import type { Effect, Move } from "./setup.ts";

export interface Side {
  isParty: boolean;
  standing: Unit[];
}

export interface Unit extends Rank {
  side: Side;
  enemies: Side;
  /** Those whom it can help, itself first. */
  friends: Unit[];
  /** The reactions that could answer a hit on it. */
  reactions: { by: Unit; move: Move }[];
  /** With no effect of its own; with those that it holds; and with those that count at its present HP. */
  bare: Form;
  whole: Form;
  form: Form;
  held: Map<string, HeldEffect>;
  /** One of them is counting its turns. */
  waits: boolean;
  hp: Pool;
  sp: Pool;
  stock: number[];
  /** E6: the actions that its next turn will pay. */
  booked: number;
  stands: boolean;
}

export function unitOf(bare: Form, side: Side, enemies: Side): Unit {
  return {
    id: "",
    initiative: null,
    ties: [],
    side,
    enemies,
    friends: [],
    reactions: [],
    bare,
    whole: bare,
    form: bare,
    held: new Map(),
    waits: false,
    hp: { value: 0, max: 0 },
    sp: { value: 0, max: 0 },
    stock: [],
    booked: 0,
    stands: false,
  };
}

/** At most `count` of them, from a place in their list and round to its start. */
export function standingFrom({ standing }: Side, first: number, count: number): Unit[] {
  const one = standing[first];
  // Most moves take one, and this is several times as quick as a slice.
  if (one && count === 1) return [one];
  const row = standing.slice(first, first + count);
  return row.length === count ? row : row.concat(standing.slice(0, Math.min(first, count - row.length)));
}

function resize(pool: Pool, max: number): void {
  pool.max = max;
  pool.value = shiftPool(pool, 0);
}

function settle(unit: Unit): void {
  const { whole, hp, side } = unit;
  const wounded = whole.wounded && isAtHalf({ value: hp.value, max: whole.maxHp });
  const form = (unit.form = (wounded && whole.wounded) || whole);
  resize(hp, form.maxHp);
  resize(unit.sp, form.maxSp);
  const stands = form.canAct && !isFallen(hp);
  if (stands === unit.stands) return;
  unit.stands = stands;
  if (stands) side.standing.push(unit);
  else side.standing.splice(side.standing.indexOf(unit), 1);
}

const isEffect = (gift: Gift | undefined): gift is Effect => gift !== undefined && "bonuses" in gift;

function readHeld(unit: Unit): void {
  unit.whole = unit.bare;
  unit.waits = false;
  for (const { givers, turns } of unit.held.values()) {
    unit.waits ||= turns !== null;
    const gift = givers.at(-1);
    if (isEffect(gift)) unit.whole = withEffect(unit.whole, gift);
  }
  settle(unit);
}

const gifts = new WeakMap<Effect, EffectRecord>();

/** Made once, since a forecast gives it a great many times. */
function giftOf(effect: Effect, maxHp: number): EffectRecord {
  const { dose } = effect;
  let gift = gifts.get(effect);
  if (!gift) gifts.set(effect, (gift = dose ? { ...effect, does: "dose", dose, maxHp } : { ...effect, does: "give" }));
  if (gift.does === "dose") gift.maxHp = maxHp;
  return gift;
}

export function give(unit: Unit, effects: readonly Effect[]): void {
  if (effects.length === 0) return;
  for (const effect of effects) playEffect(unit.held, giftOf(effect, unit.hp.max));
  readHeld(unit);
}

/** For what can only count effects down, or end them. */
export function wear(unit: Unit, record: EffectRecord): void {
  const { size } = unit.held;
  if (size === 0) return;
  playEffect(unit.held, record);
  if (unit.held.size < size) readHeld(unit);
}

export function cure(unit: Unit, statuses: readonly string[]): void {
  if (statuses.length === 0 || unit.form.statuses.length === 0) return;
  for (const status of statuses) if (unit.form.statuses.includes(status)) wear(unit, { key: "", does: "cure", status });
}

export function shiftHp(unit: Unit, amount: number): void {
  if (amount === 0) return;
  unit.hp.value = shiftPool(unit.hp, amount);
  settle(unit);
}

export function canAfford({ sp, stock }: Unit, move: Move): boolean {
  if (!canPay(sp, move.sp)) return false;
  for (let at = 0; at < move.supplies.length; at++) if (!stock[move.supplies[at] ?? 0]) return false;
  return true;
}

export function pay({ sp, stock }: Unit, move: Move): void {
  sp.value = shiftPool(sp, -move.sp);
  for (const at of move.supplies) stock[at] = (stock[at] ?? 0) - 1;
}

/** Its side's list of the standing must have been emptied. */
export function reset(unit: Unit): void {
  const { hp, sp, stock, held } = unit.bare.breed.profile;
  unit.hp.value = hp;
  unit.sp.value = sp;
  unit.booked = 0;
  unit.stands = false;
  for (let at = 0; at < stock.length; at++) unit.stock[at] = stock[at] ?? 0;
  if (unit.held.size > 0) unit.held.clear();
  for (const effect of held) playEffect(unit.held, giftOf(effect, unit.hp.max));
  readHeld(unit);
}
