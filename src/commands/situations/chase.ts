// S4. There is one chase at a time, which every seat watches. Players may roll their own runners, and the GM
// runs each turn, rolling for the rest.
import * as v from "valibot";
import { participantOf } from "../../data/card/participant.ts";
import type { Note } from "../../data/card/situation.ts";
import { isWaiting } from "../../data/posts.ts";
import { currentChase, type ChaseRunner, type StoredChase } from "../../data/situations.ts";
import { slotFledFrom } from "../../data/slot.ts";
import { hasFled, isDown, mountSpeedOf } from "../../data/statuses.ts";
import { defineCommand } from "../../engine/command.ts";
import type { Context } from "../../engine/context.ts";
import { plan, type Plan, type Step } from "../../engine/operation.ts";
import { refuse, refuseUnlessForced } from "../../engine/refusal.ts";
import { cureSteps } from "../../engine/steps/change.ts";
import { settingSteps } from "../../engine/steps/world.ts";
import { derivedId } from "../../foundry/ids.ts";
import { findActor, findToken } from "../../foundry/lookup.ts";
import { tokenPicture } from "../../foundry/token-picture.ts";
import { chaseTurn, FATES, isChaseOver, LIMITS, type Runner, type Stride } from "../../rules/index.ts";
import { existingActor, ownActor, requireGM } from "../guards.ts";
import { postSituation, rowFor } from "../situation-card.ts";
import { passWholeTurn } from "../time/turns.ts";
import * as input from "../../engine/input.ts";

export const DEFAULT_HEAD_START = 6;

const chaseSteps = (chase: StoredChase | null): Step[] => settingSteps("chase", { current: chase });

function gmChase(context: Context): StoredChase {
  requireGM(context);
  return currentChase() ?? refuse("AH.Situation.Refusal.noChase");
}

function runnerOf(uuid: string, role: Runner["role"], position: number): ChaseRunner {
  const actor = existingActor(uuid);
  const token = findToken(uuid) ?? undefined;
  const img = tokenPicture(actor, token);
  return { ...participantOf(actor, token), img, role, position, fate: "running", stride: null };
}

/** S9: they fled a fight that is still open, and have been caught. */
export function mayRejoin({ actor, fate }: ChaseRunner): boolean {
  const found = findActor(actor);
  return fate === "caught" && found !== null && slotFledFrom(found) !== null;
}

/** The window shows each turn; the log keeps how the chase began and how it ended for each quarry. */
function announce(runners: ChaseRunner[], noteOf: (runner: ChaseRunner) => Note, context: Context): Plan {
  if (runners.length === 0) return plan();
  const rows = runners.map((runner) =>
    rowFor(runner, { notes: [noteOf(runner)], offer: mayRejoin(runner) ? "rejoin" : "showChase" }),
  );
  return postSituation({ title: { key: "AH.Chase.title" }, rows }, context);
}

const fateNote = ({ fate }: Runner): Note => ({
  key: `AH.Chase.${fate}`,
  tone: fate === "caught" ? "failure" : "success",
});

/** The chase as it now stands, and then its card and whatever else follows. */
function planChase(chase: StoredChase, { stages, card }: Plan, following: Step[] = []): Plan {
  return { ...plan(chaseSteps(chase), [...stages.flat(), ...following]), card };
}

/** `goal` is how far the quarries must run. */
export const startChase = defineCommand({
  name: "startChase",
  input: v.object({
    quarries: input.uuids,
    pursuers: input.uuids,
    headStart: v.optional(input.number(0, LIMITS.amount), DEFAULT_HEAD_START),
    goal: v.optional(input.number(1, LIMITS.amount)),
  }),
  plan({ quarries, pursuers, headStart, goal }, context) {
    requireGM(context);
    const running = currentChase();
    if (running && !isChaseOver(running)) {
      refuseUnlessForced(context, "AH.Situation.Refusal.chaseUnderWay");
    }
    if (quarries.length === 0 || pursuers.length === 0) refuse("AH.Situation.Refusal.chaseSides");
    const runners = [
      ...quarries.map((uuid) => runnerOf(uuid, "quarry", headStart)),
      ...pursuers.map((uuid) => runnerOf(uuid, "pursuer", 0)),
    ];
    const twice = runners.find((runner, at) => runners.findIndex(({ actor }) => actor === runner.actor) < at);
    if (twice) refuse("AH.Situation.Refusal.runsTwice", { name: twice.name });
    const chase = { id: context.id, turn: 0, headStart, goal: goal === undefined ? null : headStart + goal, runners };
    return planChase(
      chase,
      announce(runners, ({ role }) => ({ key: `AH.Chase.${role}` }), context),
    );
  },
});

/** The runner's actor, unless they have fallen, are gone, or have been caught or got away. */
export function ableToRun(runner: ChaseRunner): Actor.Known | null {
  const actor = findActor(runner.actor);
  return actor && !isDown(actor) && runner.fate === "running" ? actor : null;
}

/** With the values that they have now, whenever the die was rolled. */
export function strideWith(runner: ChaseRunner, actor: Actor.Known, face: number): Stride {
  const mount = mountSpeedOf(actor);
  const dexterity = mount ?? actor.system.attributes.dexterity.total;
  return { dexterity, face, mounted: mount !== null, modifier: runner.modifier ?? 0 };
}

/** Beside the distance run, an animated die would give a monster's Destreza away. */
async function rollFor({ hidden, secret }: ChaseRunner, { dice }: Context): Promise<number> {
  return dice.unseenIf(hidden || secret, async () => dice.die(6));
}

async function strideOf(runner: ChaseRunner, context: Context): Promise<Stride | null> {
  const actor = ableToRun(runner);
  return actor && strideWith(runner, actor, runner.rolled ?? (await rollFor(runner, context)));
}

function runnerIn({ runners }: StoredChase, actor: string): ChaseRunner {
  const uuid = findActor(actor)?.uuid ?? actor;
  return runners.find((each) => each.actor === uuid) ?? refuse("AH.Situation.Refusal.notARunner");
}

/** A request names the turn that its sender saw, so two GMs or a double click play one turn. */
const seenTurn = v.optional(v.number(), () => currentChase()?.turn ?? 0);

function requireOpenTurn(chase: StoredChase, turn: number): void {
  if (turn !== chase.turn) refuse("AH.Situation.Refusal.staleChase");
  if (isChaseOver(chase)) refuse("AH.Situation.Refusal.chaseOver");
}

/** A monster may be revealed, or a token hidden, in mid-chase. */
export function asNow(runner: ChaseRunner): ChaseRunner {
  const actor = findActor(runner.actor);
  return actor ? { ...runner, ...participantOf(actor, findToken(runner.uuid) ?? undefined) } : runner;
}

/** Rolls one runner's die ahead of the turn. Nobody moves until the GM runs it, since all move at once. */
export const rollChase = defineCommand({
  name: "rollChase",
  input: v.object({ actor: input.uuid, turn: seenTurn }),
  async plan(request, context) {
    const actor = ownActor(context, request.actor);
    const chase = currentChase() ?? refuse("AH.Situation.Refusal.noChase");
    const runner = runnerIn(chase, actor.uuid);
    const { name } = runner;
    requireOpenTurn(chase, request.turn);
    if (!ableToRun(runner)) refuse("AH.Chase.Refusal.cannotRun", { name });
    if (runner.rolled || isWaiting("rollChase", actor)) refuse("AH.Chase.Refusal.rolledAlready", { name });
    runner.rolled = await rollFor(asNow(runner), context);
    return plan(chaseSteps(chase));
  },
});

export const runChase = defineCommand({
  name: "runChase",
  input: v.object({ turn: seenTurn }),
  async plan({ turn }, context) {
    const chase = gmChase(context);
    requireOpenTurn(chase, turn);
    const runners = chase.runners.map(asNow);
    const strides: (Stride | null)[] = [];
    for (const runner of runners) strides.push(await strideOf(runner, context));
    const unrolled = runners.map((runner): ChaseRunner => ({ ...runner, rolled: null }));
    const next = { ...chase, ...chaseTurn({ ...chase, runners: unrolled }, strides) };
    const settled = next.runners.filter(({ fate }, at) => fate !== runners[at]?.fate);
    // S9: a turn of a chase is a turn for its runners.
    const running = runners.flatMap(({ actor, fate }) => (fate === "running" ? (findActor(actor) ?? []) : []));
    const time = context.rehearsal ? plan() : await passWholeTurn(running, derivedId(context.id, "turn"), runners);
    return planChase(next, announce(settled, fateNote, context), time.stages.flat());
  },
});

/** S8: the GM's word on where a runner is and how fast they go, or on a quarry's fate. */
export const ruleChase = defineCommand({
  name: "ruleChase",
  input: v.object({
    actor: input.uuid,
    fate: v.optional(v.picklist(FATES)),
    position: v.optional(input.number(0, LIMITS.amount)),
    modifier: v.optional(input.integer(-LIMITS.modifier, LIMITS.modifier)),
  }),
  plan({ actor, fate, position, modifier }, context) {
    const chase = gmChase(context);
    const runner = runnerIn(chase, actor);
    if (fate && runner.role === "pursuer") refuse("AH.Situation.Refusal.notAQuarry", { name: runner.name });
    const isCaught = fate === "caught" && runner.fate !== fate;
    runner.fate = fate ?? runner.fate;
    runner.position = position ?? runner.position;
    if (modifier !== undefined) runner.modifier = modifier;
    const found = findActor(runner.actor);
    // Only the offer to bring them back needs a card.
    return planChase(chase, announce(isCaught && found && hasFled(found) ? [asNow(runner)] : [], fateNote, context));
  },
});

/** Closes the window on every seat. Whoever fled from a combat stays out of it until it ends. */
export const endChase = defineCommand({
  name: "endChase",
  input: v.object({}),
  plan(_request, context) {
    requireGM(context);
    const actors = currentChase()?.runners.flatMap(({ actor }) => findActor(actor) ?? []) ?? [];
    const cures = actors
      .filter((actor) => !hasFled(actor))
      .flatMap((actor) => cureSteps(context.id, actor, ["fleeing"]));
    return plan(chaseSteps(null), cures);
  },
});
