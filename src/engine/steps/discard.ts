// Deleting a card.
import { byEngine, type StepKind } from "../operation.ts";
import { cardUuid } from "./card.ts";

export interface DiscardStep {
  kind: "discard";
  id: string;
}

declare module "../operation.ts" {
  interface Steps {
    discard: DiscardStep;
  }
}

export const discardSteps: StepKind<DiscardStep> = {
  document: ({ id }) => cardUuid(id),
  isOpenTo: (user, { id }) => game.messages.get(id)?.author?.id === user.id,
  writes: (steps) =>
    steps.flatMap((step) => {
      const message = game.messages.get(step.id);
      return message ? { name: step.kind, steps, send: async () => message.delete(byEngine()) } : [];
    }),
};
