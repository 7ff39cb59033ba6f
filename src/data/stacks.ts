// Which of an actor's stacks an arriving item joins (S10).
import { isOurItem } from "../foundry/lookup.ts";
import { LIMITS } from "../rules/index.ts";

/** An item that has a quantity. */
export type Thing = Exclude<Item.Known, { type: "ability" }>;

/** An item's whole data, as `toObject` gives it. */
export interface ItemData {
  name: string;
  type: string;
  img?: string | null | undefined;
  flags: object;
  system: object;
  effects: readonly object[];
}

/** How many there are, where they are and what has happened to them: none of it says what they are. */
const STACK_STATE = ["quantity", "carry", "equipped", "format", "steps", "history"];
const EFFECT_IDENTITY = ["_id", "_stats", "origin"];

function without(data: object, keys: readonly string[]): object {
  return Object.fromEntries(Object.entries(data).filter(([key]) => !keys.includes(key)));
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Equal for two stacks of the very same thing. */
export function likeness({ name, type, img, flags, system, effects }: ItemData): string {
  const kept = [without(system, STACK_STATE), effects.map((effect) => without(effect, EFFECT_IDENTITY))];
  return JSON.stringify([name, type, img, flags, kept], withSortedKeys);
}

export function isThing(item: unknown): item is Thing {
  return isOurItem(item) && item.type !== "ability";
}

/** Nothing joins what lies on the ground, nor a weapon or an armour that is in use. */
function takesMore({ system }: Thing, quantity: number): boolean {
  const inUse = system.equipped === true && system.quantity > 0;
  return system.carry !== "dropped" && !inUse && system.quantity + quantity <= LIMITS.amount;
}

/** Null if the item starts a stack of its own. An empty stack counts, and one in the bag comes before one in hand. */
export function stackFor(actor: Actor, data: ItemData): Thing | null {
  const quantity = quantityOf(data);
  const arriving = likeness(data);
  const stacks = actor.items.contents
    .flatMap((item: unknown) => (isThing(item) && item.name === data.name ? item : []))
    .filter((stack) => takesMore(stack, quantity) && likeness(stack.toObject()) === arriving);
  return stacks.find(({ system }) => system.carry === "bag") ?? stacks[0] ?? null;
}

/** An ability counts as one. */
export function quantityOf({ system }: { system: object }): number {
  const { quantity = 1 }: { quantity?: number } = system;
  return quantity;
}

/** So many of an item, as they reach a new owner: in the bag, and not in use. */
export function forTheBag<Data extends ItemData>(data: Data, quantity: number): Data {
  if (data.type === "ability") return data;
  const unequipped = "equipped" in data.system && { equipped: false };
  return { ...data, system: { ...data.system, quantity, carry: "bag", steps: [], ...unequipped } };
}

/** Things that would make one stack, together. */
export function alikeGroups(things: readonly Thing[]): [Thing, ...Thing[]][] {
  const groups = Map.groupBy(things, (thing) => likeness(thing.toObject()));
  return [...groups.values()].flatMap(([first, ...others]): [Thing, ...Thing[]][] =>
    first ? [[first, ...others]] : [],
  );
}
