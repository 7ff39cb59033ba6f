// An item's quantity, its uses, its fields, and its being there at all.
import { usesOf } from "../../data/item/ability.ts";
import { findActor, isOurItem } from "../../foundry/lookup.ts";
import { catchUpPool, newPoolHistory, replayPool, revisePool } from "../../rules/history/index.ts";
import { sum } from "../../rules/index.ts";
import { byEngine, withReceipt, type StepKind, type Write } from "../operation.ts";
import { historyKey, ownsActor, type ChangeStep } from "./change.ts";

type CountStep = ChangeStep<"quantity"> | ChangeStep<"uses">;
type ItemStep = CountStep | ChangeStep<"itemFields"> | ChangeStep<"item">;
type Send = (() => Promise<unknown>) | null;

const isCountStep = (step: ItemStep): step is CountStep => step.kind === "quantity" || step.kind === "uses";

const itemId = ({ change, was }: ItemStep): string => (change ?? was)?.item ?? "";

function quantityAfter(item: Item.Known, steps: readonly CountStep[]): object {
  const amounts = steps.map(({ change, was }) => (change?.amount ?? 0) - (was?.amount ?? 0));
  return { quantity: Math.max(0, (item.system.quantity ?? 0) + sum(amounts)) };
}

/** U1: uses are a pool, so a use that is undone after they came back gives nothing more. */
function usesAfter(item: Item.OfType<"ability">, steps: readonly CountStep[]): object {
  const now = usesOf(item);
  if (!now) return {};
  let history = catchUpPool(item.system.history ? JSON.parse(item.system.history) : newPoolHistory(now), now);
  for (const step of steps) history = revisePool(history, historyKey(step), step.change?.amount ?? 0, step.was?.amount);
  const { value, max } = replayPool(history);
  return { uses: { value: value === max ? null : value }, history: JSON.stringify(history) };
}

/** All of an operation's changes to one count go in one write, with its receipt. */
function countWrites(steps: readonly CountStep[], id: string): Write<ItemStep>[] {
  const [first] = steps;
  const item: unknown = first && findActor(first.actor)?.items.get(itemId(first));
  if (!isOurItem(item) || item.system.steps.includes(id)) return [];
  const counts = item.type === "ability" ? usesAfter(item, steps) : quantityAfter(item, steps);
  const system = { ...counts, steps: withReceipt(item.system.steps, id) };
  return [{ name: "count", steps, send: async () => item.update({ system }, byEngine()) }];
}

function changeFields(item: Item, { change, was }: ChangeStep<"itemFields">): Send {
  const holds = (fields: object): boolean =>
    foundry.utils.isEmpty(foundry.utils.diffObject(item._source.system, fields));
  // What has been changed again since is no longer this step's to take out.
  const fields = change?.to ?? (was && holds(was.to) ? was.from : null);
  if (!fields || holds(fields)) return null;
  return async () => item.update({ system: foundry.utils.deepClone(fields) }, byEngine());
}

function createOrDelete(actor: Actor, { change }: ChangeStep<"item">): Send {
  const item = actor.items.get(change?.item ?? "");
  if (!change || Boolean(item) === Boolean(change.data)) return null;
  if (item) return async () => item.delete(byEngine());
  // A change holds an item's data as a plain object.
  const data = { ...foundry.utils.deepClone(change.data), _id: change.item } as Item.CreateData;
  return async () => actor.createEmbeddedDocuments("Item", [data], { ...byEngine(), keepId: true });
}

function sendFor(step: Exclude<ItemStep, CountStep>): Send {
  const actor = findActor(step.actor);
  if (step.kind === "item") return actor && createOrDelete(actor, step);
  const item = actor?.items.get(itemId(step));
  return item ? changeFields(item, step) : null;
}

export const itemSteps: StepKind<ItemStep> = {
  document: (step) => `${step.actor}.Item.${itemId(step)}`,
  isOpenTo: ownsActor,
  writes: (steps, id) => [
    ...countWrites(steps.filter(isCountStep), id),
    ...steps.flatMap((step) => {
      const send = !isCountStep(step) && sendFor(step);
      return send ? { name: step.purpose, steps: [step], send } : [];
    }),
  ],
};
