import * as v from "valibot";
import { encounterOf, isOurCombat } from "../../data/combat.ts";
import { actorOf, membersOf, turnStatsOf } from "../../data/combatant.ts";
import { isWaiting } from "../../data/posts.ts";
import { findSlot } from "../../data/slot.ts";
import { defineCommand, type Command } from "../../engine/command.ts";
import type { Context } from "../../engine/context.ts";
import { plan } from "../../engine/operation.ts";
import { refuse } from "../../engine/refusal.ts";
import { findDocument, owns } from "../../foundry/lookup.ts";
import { combatUses } from "../../rules/index.ts";
import { postsEndOfTurn } from "../draft/ahead.ts";
import { draftOf, type Draft } from "../draft/draft.ts";
import { accept, acceptOrOffer, existingCombat, ownCombatant } from "../draft/guards.ts";
import { requireGM } from "../guards.ts";
import { planDraft } from "./save.ts";
import * as machine from "../../rules/encounter/index.ts";
import * as input from "../../engine/input.ts";

function turnSeen(uuid: string): string | undefined {
  const combat = findDocument(uuid);
  return isOurCombat(combat) ? machine.turnKey(encounterOf(combat)) : undefined;
}

/** The request names the turn that its sender saw, so a double click or a retry moves the marker once. */
const seenTurn = v.pipe(
  v.object({ combat: input.uuid, turn: v.optional(v.string()), combatant: v.optional(input.uuid) }),
  v.transform((request) => ({ ...request, turn: request.turn ?? turnSeen(request.combat) })),
);

function defineMarkerMove(
  name: string,
  transition: (state: machine.Encounter) => machine.Transition,
  guard: (context: Context, draft: Draft) => void = requireGM,
): Command<{ combat: string; turn?: string | undefined; combatant?: string | undefined }> {
  return defineCommand({
    name,
    input: seenTurn,
    async plan(request, context) {
      const draft = draftOf(existingCombat(request.combat));
      // A post has waited for its own turn, which may not be the one that its player saw.
      if (!context.posted && request.turn !== machine.turnKey(draft.state)) refuse("AH.Encounter.Refusal.staleTurn");
      if (transition === machine.endTurn && postsEndOfTurn(draft.combat, request.combatant, context))
        return { ...plan(), needsGM: true };
      guard(context, draft);
      return planDraft(accept(draft, transition(draft.state)), context);
    },
  });
}

function requireOwnTurn({ sender, actors }: Context, { combat, state }: Draft): void {
  const active = machine.activeIds(state).flatMap((id) => membersOf(combat).get(id) ?? []);
  if (active.some(({ actor }) => !owns(sender, actor))) refuse("AH.Encounter.Refusal.othersTurn");
  actors.push(...active.flatMap((each) => actorOf(each) ?? []));
}

export const endTurn = defineMarkerMove("endTurn", machine.endTurn, requireOwnTurn);
export const previousTurn = defineMarkerMove("previousTurn", machine.stepBack);
export const nextRound = defineMarkerMove("nextRound", machine.nextRound);
export const previousRound = defineMarkerMove("previousRound", machine.previousRound);
export const withdrawHeroic = defineMarkerMove("withdrawHeroic", machine.withdrawHeroic);

export const heroicAction = defineCommand({
  name: "heroicAction",
  input: v.object({ combatant: input.uuid, interrupt: v.optional(v.boolean(), false) }),
  async plan({ interrupt, ...request }, context) {
    const { combat, combatant } = ownCombatant(context, request.combatant);
    if (isWaiting("heroicAction", combatant.actor))
      refuse("AH.Encounter.Refusal.heroicSpent", { name: combatant.name });
    const draft = draftOf(combat);
    acceptOrOffer(draft, context, combatant.name, (force) =>
      machine.declareHeroic(draft.state, combatant.id, turnStatsOf(combatant), { interrupt, force }),
    );
    return planDraft(draft, context);
  },
});

export interface TurnState {
  active: boolean;
  actions: number;
  /** Null in d6 combat, which does not measure movement. */
  meters: number | null;
  heroic: boolean;
}

/** What is left, at once. Null if there is no such combatant. */
export function turnState(request: { combatant: string }): TurnState | null {
  const slot = v.is(v.object({ combatant: input.uuid }), request) ? findSlot(request.combatant) : null;
  if (!slot) return null;
  const { id } = slot.combatant;
  const state = encounterOf(slot.combat);
  const fighter = machine.isRunning(state) ? state.fighters[id] : undefined;
  const { actions, meters } = fighter
    ? machine.budgetOf(state, id, turnStatsOf(slot.combatant))
    : { actions: 0, meters: 0 };
  const heroic = fighter?.turn.holdsHeroic ?? false;
  return {
    active: machine.isActive(state, id),
    actions,
    meters: combatUses(state.kind, "meters") ? meters : null,
    heroic,
  };
}
