// What a change of turn does to the actors: their ticks, and the counts of their effects.
import { cardOf } from "../../data/card/model.ts";
import { encounterOf } from "../../data/combat.ts";
import { actorOf, membersOf } from "../../data/combatant.ts";
import { isNewer } from "../../data/format.ts";
import { hasLeft } from "../../data/slot.ts";
import { hasFled } from "../../data/statuses.ts";
import type { Step } from "../../engine/operation.ts";
import { reportFailure } from "../../engine/refusal.ts";
import { derivedId } from "../../foundry/ids.ts";
import { timeChanges, type TimeChange } from "../../rules/encounter/index.ts";
import type { Draft } from "../draft/draft.ts";
import { countTurn, recountTurn, tickInFight, type FightTurn } from "../time/turns.ts";

/** By round and actor, so one who is in the order twice still has one turn of poison. */
const turnIdOf = (combat: Combat, round: number, actor: Actor): string => derivedId(combat.id, round, actor.uuid);

interface Passing extends TimeChange, FightTurn {
  /** The same for those whose ticks go on one card. */
  card: string;
}

function passingsOf({ combat, state }: Draft): Passing[] {
  return timeChanges(encounterOf(combat), state).flatMap((change) => {
    const { combatant: id, round, moment } = change;
    const combatant = membersOf(combat).get(id);
    const actor = combatant && actorOf(combatant);
    if (!actor || isNewer(actor) || hasLeft(actor, combat)) return [];
    // S9: time passes for one who has fled as it does outside a fight.
    if (moment === "whole" && hasFled(actor, combat)) return [];
    const card = `${round} ${state.fighters[id]?.group ?? id}`;
    return { ...change, actor, token: combatant.token, turnId: turnIdOf(combat, round, actor), card };
  });
}

/** A card of ticks has the id of one of its turns. */
function tickedTurns(combat: Combat, round: number): string[] {
  return combat.combatants.contents.flatMap(({ actor }) => {
    const message = actor && game.messages.get(turnIdOf(combat, round, actor));
    return message ? (cardOf(message, "situation")?.data.turns ?? message.id) : [];
  });
}

const ticks = ({ way, moment }: Passing): boolean => way === "first" && moment !== "end";

/** One failure must not cost the others their turn's effects, or keep the turn from changing. */
export async function timeSteps(draft: Draft): Promise<Step[]> {
  const passings = passingsOf(draft);
  const ticking = passings.filter(ticks);
  const rounds = [...new Set(ticking.map(({ round }) => round))];
  const ticked = new Set(rounds.flatMap((round) => tickedTurns(draft.combat, round)));
  const steps: Step[] = [];
  for (const passing of passings) {
    const { actor, turnId, moment, way, card } = passing;
    try {
      if (ticks(passing) && !ticked.has(turnId)) {
        const together = ticking.filter((each) => each.card === card && !ticked.has(each.turnId));
        const turns = new Map(together.map((each) => [each.turnId, each]));
        for (const id of turns.keys()) ticked.add(id);
        steps.push(...(await tickInFight([...turns.values()], steps)));
      }
      steps.push(
        ...(way === "first" ? countTurn(actor, turnId, moment) : recountTurn(actor, turnId, moment, way === "back")),
      );
    } catch (error) {
      reportFailure(error);
    }
  }
  return steps;
}
