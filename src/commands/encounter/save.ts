// Turns a changed draft into a plan, with all that follows from the change: a turn's ticks, counts and declarations.
import { markerOf, storedState } from "../../data/combat.ts";
import { noteWhoTookPart } from "../../data/took-part.ts";
import type { Context } from "../../engine/context.ts";
import { plan, type Plan, type Step } from "../../engine/operation.ts";
import { encounterText, startFight } from "../../rules/encounter/index.ts";
import { settleDeclarations } from "../action/declared.ts";
import { syncRoster, type Draft } from "../draft/draft.ts";
import { accept } from "../draft/guards.ts";
import { handAwardsToCombat } from "../time/awards.ts";
import { placeEveryone } from "./placing.ts";
import { timeSteps } from "./time.ts";

/** E3: once the surprise round is over, initiative is rolled and round 1 opens. */
async function openFirstRound(draft: Draft): Promise<void> {
  await placeEveryone(draft, "drawn");
  syncRoster(draft);
  accept(draft, startFight(draft.state));
}

function stateSteps({ combat, state, events }: Draft): Step[] {
  const { round, turn } = markerOf(combat, state);
  const isStored = round === combat.round && turn === combat.turn && encounterText(state) === storedState(combat);
  if (isStored) return [];
  // It needs no write of its own: whoever joins or is defeated changes the encounter anyway.
  noteWhoTookPart(state, combat);
  return [{ kind: "encounter", combat: combat.uuid, state: encounterText(state), events }];
}

export async function planDraft(draft: Draft, context: Context): Promise<Plan> {
  if (context.rehearsal) return { ...plan(draft.steps), needsGM: true };
  const { combat, state } = draft;
  if (state.phase === "initiative") await openFirstRound(draft);
  if (draft.events.some(({ type }) => type === "turnStarted")) handAwardsToCombat(draft);
  const ranks: Step[] =
    draft.ranks.size > 0 ? [{ kind: "ranks", id: combat.id, ranks: [...draft.ranks.values()] }] : [];
  const following = [...(await settleDeclarations(draft, context.id)), ...(await timeSteps(draft))];
  return plan(ranks, stateSteps(draft), [...draft.steps, ...following]);
}
