// An item that a card gives to an actor who had none like it.
import { findActor } from "../../foundry/lookup.ts";
import { byEngine, withReceipt, type StepKind } from "../operation.ts";
import { ownsActor, type ChangeStep } from "./change.ts";

type NewStackStep = ChangeStep<"newStack">;

function sendFor({ actor: uuid, change, was }: NewStackStep, id: string): (() => Promise<unknown>) | null {
  const actor = findActor(uuid);
  const item = actor?.items.get((change ?? was)?.item ?? "");
  if (actor && change && !item) {
    // A change holds an item's data as a plain object.
    const data = { ...foundry.utils.deepClone(change.data), _id: change.item } as Item.CreateData;
    return async () => actor.createEmbeddedDocuments("Item", [data], { ...byEngine(), keepId: true });
  }
  if (change || !was || !item) return null;
  const { quantity = 1, steps }: { quantity?: number; steps?: string[] } = item.system;
  if (steps?.includes(id)) return null;
  if (!steps || quantity <= was.amount) return async () => item.delete(byEngine());
  // Others have joined the stack since, and they stay.
  const system = { quantity: quantity - was.amount, steps: withReceipt(steps, id) };
  return async () => item.update({ system }, byEngine());
}

export const newStackSteps: StepKind<NewStackStep> = {
  document: ({ actor, change, was }) => `${actor}.Item.${(change ?? was)?.item}`,
  isOpenTo: ownsActor,
  writes: (steps, id) =>
    steps.flatMap((step) => {
      const send = sendFor(step, id);
      return send ? { name: step.purpose, steps: [step], send } : [];
    }),
};
