// A combat's encounter: a new state for it, or a use's cost. Core's `round` and `turn` mirror it in the same write.
import { OWN_TURN } from "../../data/card/action-changes.ts";
import type { UseCost } from "../../data/card/change.ts";
import { copyOfEncounter, encounterOf, isOurCombat, markerOf, operationsOn, storedState } from "../../data/combat.ts";
import { turnStatsOf, type Member } from "../../data/combatant.ts";
import type { SentEvent } from "../../data/encounter-events.ts";
import { findSlot } from "../../data/slot.ts";
import { findDocument } from "../../foundry/lookup.ts";
import {
  encounterText,
  inHeroicTurn,
  isActive,
  readEncounter,
  refund,
  spend,
  type Encounter,
  type Transition,
} from "../../rules/encounter/index.ts";
import { byEngine, withReceipt, type StepKind } from "../operation.ts";
import { historyKey, type ChangeStep } from "./change.ts";

export interface EncounterStep {
  kind: "encounter";
  combat: string;
  /** As JSON text. */
  state: string;
  events: SentEvent[];
}

declare module "../operation.ts" {
  interface Steps {
    encounter: EncounterStep;
  }
}

/** What our writes to a Combat tell the other clients. */
export interface UpdateOptions {
  encounterEvents?: SentEvent[];
}

/** Calls the hook that core's own `startCombat` or `nextTurn` would, and gives the options that they would pass. */
function announceMove(combat: Combat.Stored, data: { round: number; turn: number | null }): object {
  const { round, turn } = data;
  const direction = (round - combat.round || (turn ?? 0) - (combat.turn ?? 0)) < 0 ? -1 : 1;
  const options = { direction, worldTime: { delta: combat.getTimeDelta(combat.round, combat.turn, round, turn) } };
  const hook = combat.round === 0 ? "combatStart" : round === combat.round ? "combatTurn" : "combatRound";
  // The v13 typings still give these hooks the options of v11.
  Hooks.callAll(hook as "combatRound", combat, data, options as never);
  return options;
}

async function writeState(combat: Combat.Stored, step: EncounterStep, id: string): Promise<unknown> {
  const state = readEncounter(step.state);
  const marker = markerOf(combat, state);
  const moved = marker.round !== combat.round || marker.turn !== combat.turn;
  const starts = step.events.some(({ type }) => type === "turnStarted");
  // Core would fire its turn events for every slot between a heroic turn and the paused one.
  const turnEvents = starts && !inHeroicTurn(state) && !inHeroicTurn(encounterOf(combat));
  const data = { ...marker, system: { state: step.state, steps: withReceipt(operationsOn(combat), id) } };
  const options: UpdateOptions = { ...byEngine(), encounterEvents: step.events };
  return combat.update(data, { ...(moved && turnEvents && announceMove(combat, data)), ...options, turnEvents });
}

export const encounterSteps: StepKind<EncounterStep> = {
  document: ({ combat }) => combat,
  writes: (steps, id) =>
    steps.flatMap((step) => {
      const combat = findDocument(step.combat);
      if (!isOurCombat(combat) || operationsOn(combat).includes(id)) return [];
      return { name: "state", steps, send: async () => writeState(combat, step, id) };
    }),
};

const combatantOf = ({ change, was }: ChangeStep<"cost">): string => (change ?? was)?.combatant ?? "";

/** It comes from the card's id, so spending or refunding it again changes nothing. */
const spendIdOf = (step: ChangeStep<"cost">): string => (step.purpose === OWN_TURN ? step.source : historyKey(step));

export const costSteps: StepKind<ChangeStep<"cost">> = {
  document: (step) => findSlot(combatantOf(step))?.combat.uuid ?? "",
  writes(steps) {
    const combat = steps[0] && findSlot(combatantOf(steps[0]))?.combat;
    if (!combat) return [];
    const state = copyOfEncounter(combat);
    for (const step of steps) {
      const [id, combatant] = [spendIdOf(step), findSlot(combatantOf(step))?.combatant];
      // It never refuses: the check came first, or the GM forced it.
      if (combatant && step.change) spendUse(state, combatant, { ...step.change.cost, id, force: true });
      else if (combatant) refund(state, combatant.id, id);
    }
    const text = encounterText(state);
    if (text === storedState(combat)) return [];
    const options: UpdateOptions = { ...byEngine(), encounterEvents: [] };
    const send = async (): Promise<unknown> =>
      combat.update({ system: { state: text } }, { ...options, turnEvents: false });
    return [{ name: "cost", steps, send }];
  },
};

/** Takes a use's cost from the combatant's turn, in `state`. */
export function spendUse(
  state: Encounter,
  combatant: Member,
  use: UseCost & { id: string; force: boolean },
): Transition {
  const { id, force } = use;
  const offTurnActions = isActive(state, combatant.id) ? null : use.offTurnActions;
  const price = { actions: offTurnActions ?? use.actions, offTurn: offTurnActions !== null, movement: use.meters };
  return spend(state, combatant.id, turnStatsOf(combatant), { id, ...price, force });
}
