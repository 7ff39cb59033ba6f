import type { UseCost } from "../../data/card/change.ts";
import { fightOf, isInTurn } from "../../data/slot.ts";
import type { Context } from "../../engine/context.ts";
import { spendUse } from "../../engine/steps/encounter.ts";
import { draftOfTurn } from "./ahead.ts";
import { draftOf } from "./draft.ts";
import { acceptOrOffer } from "./guards.ts";

/** Refuses a use that the actor's turn cannot pay for, unless forced. */
export function checkUse(actor: Actor, cost: UseCost, context: Context, despiteFall = false): void {
  const slot = fightOf(actor);
  if (!slot) return;
  // E6: what works out of turn does not wait for one, unless it is posted as part of the next.
  const isNow = cost.offTurnActions !== null && !isInTurn(slot) && !context.posting?.asked;
  const draft = isNow ? draftOf(slot.combat) : draftOfTurn(slot, context);
  const fighter = draft.state.fighters[slot.combatant.id];
  if (fighter && despiteFall) fighter.defeated = false;
  acceptOrOffer(draft, context, slot.combatant.name, (force) =>
    spendUse(draft.state, slot.combatant, { ...cost, id: context.id, force }),
  );
}
