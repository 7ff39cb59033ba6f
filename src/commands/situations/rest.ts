import * as v from "valibot";
import { wantPools, type Change } from "../../data/card/change.ts";
import { participantOf, tokenOf } from "../../data/card/participant.ts";
import type { Note, SituationRow } from "../../data/card/situation.ts";
import { countsOn } from "../../data/effects.ts";
import { poolOf } from "../../data/history.ts";
import { airOf, toughnessOf } from "../../data/situations.ts";
import { fightOf } from "../../data/slot.ts";
import { defineCommand } from "../../engine/command.ts";
import type { Context } from "../../engine/context.ts";
import { withSteps } from "../../engine/operation.ts";
import { refuse, refuseUnlessForced } from "../../engine/refusal.ts";
import { clockSteps } from "../../engine/steps/world.ts";
import { statKey } from "../../foundry/labels.ts";
import { findToken } from "../../foundry/lookup.ts";
import { endsWithRest, heldInPool } from "../../rules/history/index.ts";
import { profile } from "../../settings.ts";
import { sceneOutOfSight } from "../draft/guards.ts";
import { ownActor, requireGM } from "../guards.ts";
import { postSituation, rowFor } from "../situation-card.ts";
import { changesAfter, spentAbilities } from "../time/periods.ts";
import { allowLessons } from "../time/turns.ts";
import * as rules from "../../rules/index.ts";
import * as input from "../../engine/input.ts";

const SECONDS_AN_HOUR = 3600;

export const restHours = input.integer(1, rules.MAX_REST_HOURS);

/** S2, before clamping, so that a rest still fills a pool when an earlier healing is undone. */
function gainsOf(actor: Actor.Known, hours: number): Record<rules.PoolName, number> {
  const intelligence = actor.system.attributes[profile().spAttribute].total;
  return rules.restGains({ hours, resistance: toughnessOf(actor), intelligence });
}

/** What a rest would give. The preview and the card both say these notes. */
export function recovery(actor: Actor.Known, hours: number): { notes: Note[]; helps: boolean } {
  if (actor.statuses.has("dead")) return { notes: [{ key: "AH.Rest.dead", tone: "failure" }], helps: false };
  const gains = gainsOf(actor, hours);
  const notes = rules.POOLS.flatMap((pool): Note[] => {
    const { value: before, ...size } = poolOf(actor, pool);
    const value = heldInPool(before + gains[pool], size);
    const data = { gain: value - before, pool: { key: statKey(pool) }, value, max: size.max };
    return value > before ? [{ key: "AH.Rest.gain", data, tone: "success", veiled: "" }] : [];
  });
  const ending = actor.effects.filter((effect) => endsWithRest(countsOn(effect), fightOf(actor) !== null));
  if (ending.length > 0)
    notes.push({ key: "AH.Rest.ends", data: { effects: ending.map(({ name }) => name).join(", ") }, veiled: "" });
  const abilities = spentAbilities(actor, "rest").map(({ name }) => name);
  if (abilities.length > 0)
    notes.push({ key: "AH.Ability.usesBack", data: { abilities: abilities.join(", ") }, veiled: "" });
  const helps = notes.length > 0;
  if (!helps) notes.push({ key: "AH.Rest.nothing", veiled: "" });
  const stillPoisoned = actor.appliedEffects.some(
    (effect) => effect.statuses.has("poisoned") && !ending.includes(effect),
  );
  if (stillPoisoned) notes.push({ key: "AH.Rest.poisoned", tone: "draw" });
  return { notes, helps };
}

function rowOfRest(actor: Actor.Known, token: TokenDocument | null, hours: number): SituationRow {
  const { notes, helps } = recovery(actor, hours);
  const changes: Record<string, Change> = {};
  if (!actor.statuses.has("dead")) {
    for (const { purpose, change } of wantPools(actor.uuid, gainsOf(actor, hours))) changes[purpose] = change;
    Object.assign(changes, changesAfter("rest", actor));
  }
  return rowFor(participantOf(actor, token), { notes, changes, undoBy: helps ? "owner" : null });
}

function checkRest(actor: Actor.Known, context: Context): void {
  const { name } = actor;
  const fight = context.sender.isGM ? undefined : fightOf(actor)?.combat;
  if (fight) refuse("AH.Situation.Refusal.restInCombat", { name, ...sceneOutOfSight(fight, context) });
  if (airOf(actor) && !actor.statuses.has("dead")) refuseUnlessForced(context, "AH.Situation.Refusal.noAir", { name });
}

export const rest = defineCommand({
  name: "rest",
  input: v.object({ actors: input.uuids, hours: restHours, advanceTime: v.optional(v.boolean(), false) }),
  plan({ hours, advanceTime, ...request }, context) {
    if (advanceTime) requireGM(context);
    const tokens = new Map(request.actors.map((uuid) => [ownActor(context, uuid), findToken(uuid)]));
    const actors = [...tokens.keys()];
    if (actors.length === 0) refuse("AH.Situation.Refusal.nobodyRests");
    for (const actor of actors) checkRest(actor, context);
    const rows = actors.map((actor) => rowOfRest(actor, tokens.get(actor) ?? tokenOf(actor, context.selected), hours));
    const posted = postSituation({ title: { key: "AH.Rest.card", data: { hours } }, rows }, context);
    const lessons = actors.flatMap((actor) => allowLessons(actor, context.id));
    return withSteps(posted, [...lessons, ...clockSteps(advanceTime ? hours * SECONDS_AN_HOUR : 0)]);
  },
});
