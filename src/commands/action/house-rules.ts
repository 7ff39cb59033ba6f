// Modules have their say on a card's damage as it lands. Whichever command made it land, that is found here, by comparing
// the card with what it was. Their answer is kept on the row, so a redraw or an undo never asks again.
import { dataFor, type ActionData, type Target } from "../../data/card/action.ts";
import { outcomeOf } from "../../data/card/outcome.ts";
import type { Participant } from "../../data/card/participant.ts";
import { seesParticipant } from "../../data/card/visibility.ts";
import type { Context } from "../../engine/context.ts";
import { Refusal } from "../../engine/refusal.ts";
import { findActor, findItem } from "../../foundry/lookup.ts";
import { preApplyDamage } from "../hooks.ts";

interface Landing {
  source: Participant;
  data: ActionData;
  /** Absent for a new card. */
  before?: ActionData;
}

/** What the rules deal on a row that is applied. Null if it is not, or deals none. */
function appliedDamage(data: ActionData | undefined, row: Target | undefined): number | null {
  return data?.stage === "rolled" && row?.state === "applied" ? (outcomeOf(data, row)?.byRules ?? null) : null;
}

const isSameRow = (a: Target, b: Target): boolean => a.actor === b.actor && a.blow?.by.actor === b.blow?.by.actor;

/**
 * Changes `data`: a row whose damage is refused goes back to waiting. Gives that refusal if none of the damage landed,
 * as far as the sender may know. It must not tell of a hidden target, or that a blind roll hit.
 */
export function applyHouseRules({ source, data, before }: Landing, context: Context): Refusal | null {
  if (data.stage !== "rolled") return null;
  const answers: (number | Refusal)[] = [];
  const isBlind = !before && context.mode === "blind" && !context.sender.isGM;
  for (const row of data.targets) {
    const amount = appliedDamage(data, row);
    const earlier = before?.targets.find((each) => isSameRow(each, row));
    if (amount !== null && amount === appliedDamage(before, earlier)) continue;
    delete row.houseRule;
    const actor = findActor(row.actor);
    const isKnown = seesParticipant(context.sender, row) && !isBlind;
    if (amount === null || !actor || (context.rehearsal && !isKnown)) continue;
    const { item = "", damage } = dataFor(data, row).action;
    const cause = { source: findActor((row.blow?.by ?? source).actor), item: findItem(item) };
    const details = { ...cause, element: damage?.element ?? "", affinity: row.affinity ?? null, amount };
    const answer = preApplyDamage(actor, details, context);
    if (answer instanceof Refusal) row.state = "waiting";
    else if (answer !== amount) row.houseRule = { from: amount, to: answer };
    if (isKnown) answers.push(answer);
  }
  return answers.every((answer) => answer instanceof Refusal) ? (answers[0] ?? null) : null;
}
