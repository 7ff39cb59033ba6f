// All that a turn does to an actor: in a fight, in a chase, or when the GM passes one.
import * as v from "valibot";
import { participantOf, type Participant } from "../../data/card/participant.ts";
import { areAllHidden } from "../../data/card/visibility.ts";
import { isNewer } from "../../data/format.ts";
import { effectRecords, storedEffectRecords } from "../../data/history.ts";
import { awards } from "../../data/situations.ts";
import { fightOf } from "../../data/slot.ts";
import { defineCommand } from "../../engine/command.ts";
import { automaticContext, type Context } from "../../engine/context.ts";
import { plan, withSteps, type Plan, type Step } from "../../engine/operation.ts";
import { reportFailure } from "../../engine/refusal.ts";
import { effectStep, historyKey, itemFieldsStep } from "../../engine/steps/change.ts";
import { isOurActor } from "../../foundry/lookup.ts";
import { feelsTime, type Moment, type Time } from "../../rules/history/index.ts";
import { statusesEndingAt } from "../../rules/index.ts";
import { requireGM } from "../guards.ts";
import { joinRows, postSituation } from "../situation-card.ts";
import { awardSteps } from "./awards.ts";
import { hasTicks, stepsOfTicks, tickOf, type Tick } from "./tick.ts";

/** S7: a new turn allows a new test. */
export function allowLessons(actor: Actor, id: string): Step[] {
  const tried = actor.itemTypes.ability.filter(({ system }) => system.learning.tried);
  return tried.map((item) => itemFieldsStep(id, item, { learning: { tried: false } }));
}

const timeAt = (moment: Moment): Time => ({
  does: "time",
  moment,
  ends: moment === "start" ? statusesEndingAt("turnStart") : [],
});

/** U4: takes a turn's moment out of the actor's history, or puts it back. */
export function recountTurn(actor: Actor.Known, turnId: string, moment: Moment, undone: boolean): Step[] {
  const key = historyKey({ source: turnId, purpose: moment });
  const isUndone = storedEffectRecords(actor).some((each) => each.key === key && each.does === "time" && each.undone);
  return isUndone === undone ? [] : [{ kind: "time", actor: actor.uuid, key, time: timeAt(moment), undone }];
}

/** Counts a moment of the actor's turn for their effects and lessons. `turnId` names the turn, which counts once. */
export function countTurn(actor: Actor.Known, turnId: string, moment: Moment): Step[] {
  const lessons = moment === "end" ? [] : allowLessons(actor, turnId);
  const records = effectRecords(actor);
  const key = historyKey({ source: turnId, purpose: moment });
  if (records.some((each) => each.key === key)) return [...lessons, ...recountTurn(actor, turnId, moment, false)];
  const time = timeAt(moment);
  return feelsTime(records, time.ends) ? [...lessons, effectStep(turnId, actor, moment, time)] : lessons;
}

/** One card for them all. Its title gives no hidden one's condition away. */
function postTicks(ticks: readonly Tick[], context: Context, turns?: string[]): Plan {
  const seen = ticks.filter(({ rows }) => !areAllHidden(rows));
  const [first, ...others] = seen.length > 0 ? seen : ticks;
  if (!first) return plan();
  const title = others.every((each) => each.title.key === first.title.key)
    ? first.title
    : { key: "AH.Situation.aTurn" };
  const signed = seen.length === 1 && !first.of.hidden && { source: first.of };
  const rows = joinRows(ticks.flatMap((tick) => tick.rows));
  return postSituation({ title, rows, ...signed, ...(turns && { turns }) }, context);
}

export interface FightTurn {
  actor: Actor.Known;
  token: TokenDocument | null;
  turnId: string;
}

/** For turns that start together, as a group's do. The card has the id of the first that ticks, and lists the others. */
export async function tickInFight(turns: readonly FightTurn[], earlier: readonly Step[]): Promise<Step[]> {
  const context = automaticContext();
  const [ticks, ticked]: [Tick[], string[]] = [[], []];
  for (const { actor, token, turnId } of turns) {
    if (ticked.length === 0) context.id = turnId;
    // One member's failure must not cost the others their ticks.
    const before = [...earlier, ...stepsOfTicks(ticks)];
    const tick = await tickOf(participantOf(actor, token ?? undefined), "fight", before, context).catch(reportFailure);
    if (!tick) continue;
    ticks.push(tick);
    ticked.push(turnId);
  }
  return postTicks(ticks, context, ticked.length > 1 ? ticked : undefined).stages.flat();
}

/** One whole turn for each, with one card for all their ticks. `id` is the card's. `runners` name their own tokens. */
export async function passWholeTurn(
  actors: readonly Actor.Known[],
  id: string,
  runners: readonly Participant[] = [],
): Promise<Plan> {
  const context = automaticContext(id);
  const known = actors.filter((actor) => !isNewer(actor));
  const ticks: Tick[] = [];
  for (const actor of known.filter(hasTicks)) {
    const runner = runners.find((each) => each.actor === actor.uuid);
    const tick = await tickOf(runner ?? participantOf(actor), runner ? "chase" : "pause", stepsOfTicks(ticks), context);
    if (tick) ticks.push(tick);
  }
  const counts = known.flatMap((actor) => countTurn(actor, id, "whole"));
  return withSteps(postTicks(ticks, context), counts);
}

/** An actor with unlinked tokens is only their mould: they inherit what happens to it. */
function everyone(): Actor.Known[] {
  const unlinked = game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  const moulds = new Set(unlinked.map(({ actorId }) => actorId));
  const own = game.actors.filter((actor) => actor.prototypeToken.actorLink || !moulds.has(actor.id));
  return [...own, ...unlinked.map(({ actor }) => actor)].flatMap((actor: unknown) => (isOurActor(actor) ? actor : []));
}

/** One whole turn for everyone who is in no running combat. */
export const passTurn = defineCommand({
  name: "passTurn",
  input: v.object({}),
  async plan(_request, context) {
    requireGM(context);
    if (context.rehearsal) return plan();
    const actors = everyone().filter((actor) => !fightOf(actor));
    const expired = Object.fromEntries(actors.map(({ uuid }) => [uuid, 0]));
    return withSteps(await passWholeTurn(actors, context.id), awardSteps({ ...awards(), ...expired }));
  },
});
