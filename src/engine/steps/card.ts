// Posting a card, and revising one.
import { anyCardOf, type Card } from "../../data/card/model.ts";
import { revisionOptions } from "../after-hooks.ts";
import { byEngine, type Step, type StepKind } from "../operation.ts";

/** `data` is all of a new message, or the changes to one. */
export interface CardStep {
  kind: "post" | "revise";
  id: string;
  data: { type?: string; system: Partial<Card>; rolls?: string[] };
}

declare module "../operation.ts" {
  interface Steps {
    card: CardStep;
  }
}

export const isCardStep = (step: Step): step is CardStep => step.kind === "post" || step.kind === "revise";

export const cardUuid = (id: string): string => `ChatMessage.${id}`;

async function send({ kind, id, data }: CardStep): Promise<unknown> {
  // The typings know neither our card types, which share one model, nor another package's flags.
  const copy = foundry.utils.deepClone(data) as unknown as ChatMessage.CreateData;
  if (kind === "post") return ChatMessage.create({ ...copy, _id: id }, { ...byEngine(), keepId: true });
  const message = game.messages.get(id);
  return message?.update(copy, { ...byEngine(), ...revisionOptions(message) });
}

export const cardSteps: StepKind<CardStep> = {
  document: ({ id }) => cardUuid(id),
  isOpenTo: (user, { kind, id }) => kind === "post" || game.messages.get(id)?.author?.id === user.id,
  writes: (steps, operation) =>
    steps.flatMap((step) => {
      const message = game.messages.get(step.id);
      const landed = step.kind === "post" ? message : anyCardOf(message)?.steps.includes(operation);
      return landed ? [] : { name: step.kind, steps, send: async () => send(step) };
    }),
};
