import { currentRollMode, ROLL_MODES, type RollMode } from "../compat.ts";
import { isNewerWorld, isOlderWorld, whyUntouched } from "../data/format.ts";
import { postIdOf, wasPosted } from "../data/posts.ts";
import { DiceTray } from "../dice/tray.ts";
import { selectedTokens } from "../foundry/lookup.ts";
import { LIMITS } from "../rules/index.ts";
import { isCutOff } from "./awake.ts";
import { audienceOf, type Context, type Posting } from "./context.ts";
import { showDice } from "./dice-so-nice.ts";
import { narration as narrationSchema, parse } from "./input.ts";
import { answerTo } from "./journal.ts";
import { actedFor, ownCardStep, withNarration } from "./narration.ts";
import type { Operation, Plan } from "./operation.ts";
import { followsPost, postRequest } from "./posting.ts";
import { Refusal, refuse, replyOf, resultOf, type Reply, type Result } from "./refusal.ts";
import type { Request } from "./relay.ts";
import { askGM, doesGMAnswer, waitingRequest } from "./requests.ts";
import { run, type Job } from "./runner.ts";
import { cardUuid } from "./steps/card.ts";
import { isOpenTo } from "./steps/index.ts";
import * as v from "valibot";

export interface Definition<Raw, Input> {
  name: string;
  input: v.GenericSchema<Raw, Input>;
  /** Checks, refuses and rolls, but writes nothing. It runs on the sender's client, then again in the runner. */
  plan: (input: Input, context: Context) => Plan | Promise<Plan>;
  /** As in `Job`. */
  overlaps?: boolean;
  /** A plan of one step that its sender may write does not go through the GM, even with one online. */
  local?: boolean;
}

/** What every command takes beside its own input. */
export interface CallOptions {
  force?: boolean;
  mode?: RollMode;
  /** P1: with no GM, a player's command is posted instead of refused. */
  wait?: boolean;
  /** P2: as `wait`, and out of turn it is posted for the player's next turn even with a GM online. */
  ahead?: boolean;
  /** P3 */
  narration?: string | undefined;
}

export type Command<Raw> = (input: Raw & CallOptions) => Promise<Result>;

const off = v.optional(v.boolean(), false);
const optionsSchema = v.object({
  force: off,
  wait: off,
  ahead: off,
  mode: v.optional(v.picklist(ROLL_MODES)),
  narration: narrationSchema,
});
const commands = new Map<
  string,
  { plan: (input: unknown, context: Context) => Promise<Plan>; overlaps: boolean; local: boolean }
>();

/** The job that carries a request out, unless it has been already. */
export function jobFor(request: Request, sender: User.Stored, { posted = false } = {}): Omit<Job, "mayGoOn"> {
  const { id, name, mode, selected } = request;
  const command = commands.get(name);
  async function planOnce(): Promise<Operation | Reply> {
    const answer = answerTo(id);
    if (answer) return answer;
    if (!posted && wasPosted(id)) return { ok: true, waiting: true, message: cardUuid(postIdOf(id)) };
    if (isOlderWorld() && !command?.local) refuse("AH.Format.unconverted");
    // A post's dice have been seen, so changing what it rolls with must not get it new ones.
    const onMisfit = (): unknown => posted && refuse("AH.Post.Refusal.diceChanged");
    const dice = new DiceTray({ given: request.throws, onMisfit });
    const force = request.force && sender.isGM;
    const context: Context = { id, sender, force, mode, dice, selected, rehearsal: false, actors: [], posted };
    const planned = await (command ?? refuse("AH.Refusal.unknownCommand", { name })).plan(request.input, context);
    return { ...withNarration(planned, request, context), id };
  }
  // Of two revisions that share a wave only the last is written, and it would lack the other's narration.
  return { plan: planOnce, overlaps: (command?.overlaps ?? false) && !request.narration };
}

async function runHere(request: Request): Promise<Reply> {
  if (isCutOff()) refuse("AH.Engine.cutOff");
  const reply = await run({ ...jobFor(request, game.user), overlaps: false, local: true, mayGoOn: () => true });
  return reply ?? refuse("AH.Engine.cutOff");
}

type Rehearsal = { context: Context; planned: Plan };

/** Checks and rolls on the sender's client. */
async function rehearse(
  planIt: (context: Context) => Plan | Promise<Plan>,
  options: { force: boolean; mode: RollMode; mayPost: boolean; ahead: boolean },
  isAway = !game.users.activeGM,
): Promise<Rehearsal> {
  const posting: Posting = { ahead: options.ahead || isAway, asked: options.ahead, isEarly: false, turn: null };
  const context: Context = {
    id: foundry.utils.randomID(),
    sender: game.user,
    force: options.force && game.user.isGM,
    mode: options.mode,
    // Manual dice would show a blind roll to its roller.
    dice: new DiceTray({ mayAsk: () => context.mode !== "blind" }),
    selected: selectedTokens().slice(0, LIMITS.targets),
    rehearsal: true,
    actors: [],
    posting: options.mayPost ? posting : undefined,
  };
  try {
    return { context, planned: await planIt(context) };
  } catch (error) {
    // Out of turn, a GM who is there means a refusal. One who is silent is as good as away.
    const isForNextTurn = error instanceof Refusal && posting.isEarly && !posting.ahead && !posting.turn;
    if (isForNextTurn && !(await doesGMAnswer())) return rehearse(planIt, options, true);
    throw error;
  }
}

/** Everything that a user can do is defined once, here; sheet, card, tracker and macro all call what it returns. */
export function defineCommand<Raw, Input>(definition: Definition<Raw, Input>): Command<Raw> {
  const { name, plan, overlaps = false, local = false } = definition;
  commands.set(name, {
    plan: async (input, context) => plan(parse(definition.input, input), context),
    overlaps,
    local,
  });

  async function send(raw: unknown): Promise<Reply> {
    if (isNewerWorld()) refuse(...whyUntouched());
    const { force, wait, ahead, narration, mode = currentRollMode() } = parse(optionsSchema, raw);
    const input = parse(definition.input, raw);
    const click = JSON.stringify([name, input, force, mode, narration]);
    const earlier = waitingRequest(click);
    if (earlier) return earlier;
    const mayPost = (wait || ahead) && !game.user.isGM;
    const { context, planned } = await rehearse(async (each) => plan(input, each), { force, mode, mayPost, ahead });
    const isLocal = local && !planned.queues && planned.stages.flat().length <= 1;
    const needsGM = planned.needsGM || (mayPost && followsPost(planned, context));
    const isOwn = !needsGM && isOpenTo(game.user, planned) && (isLocal || !isOlderWorld());
    if (!isOwn && !game.users.activeGM && !mayPost) refuse("AH.Refusal.noGM");
    const roller = ownCardStep(planned)?.data.system.source ?? actedFor(context);
    await showDice(context.dice.fresh, audienceOf(context), roller);
    const request = {
      id: context.id,
      name,
      input,
      mode,
      force,
      narration,
      throws: context.dice.throws,
      selected: [...context.selected],
    };
    if (isOwn && (isLocal || !game.users.activeGM)) return runHere(request);
    const post = async (): Promise<Reply> => postRequest(request, planned, context);
    if (mayPost && (!game.users.activeGM || context.posting?.isEarly)) return post();
    return askGM(request, click, mayPost ? post : null);
  }

  return async (raw) => resultOf(await replyOf(async () => send(raw)));
}
