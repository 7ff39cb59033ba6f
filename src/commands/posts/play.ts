// P2: the acting tab plays the waiting posts in order, each as its turn comes. A post is played as its request would
// have been, under the same id, and is marked in the same operation: so the journal sees to it that it happens once.
import { cardOf } from "../../data/card/model.ts";
import { isOlderWorld } from "../../data/format.ts";
import { allPosts, type Post } from "../../data/posts.ts";
import { findSlot, isInTurn } from "../../data/slot.ts";
import { isActingTab, runAutomatically, standBy } from "../../engine/acting-tab.ts";
import { jobFor } from "../../engine/command.ts";
import type { Context } from "../../engine/context.ts";
import { parse } from "../../engine/input.ts";
import { answerTo } from "../../engine/journal.ts";
import { plan, type Operation, type Plan } from "../../engine/operation.ts";
import { refuse, replyOf, type Reply } from "../../engine/refusal.ts";
import { doneReply, requestSchema } from "../../engine/relay.ts";
import { hasGoneBy } from "../../rules/encounter/index.ts";
import { isOutOfStep } from "../encounter/reconcile.ts";
import { settlePost } from "./settle.ts";
import { planSummary } from "./summary.ts";
import * as v from "valibot";

/** Once to play it, and once more to mark it if that was blocked. A post that cannot be marked holds up no others. */
const TRIES = 2;

const tries = new Map<string, number>();
let isQueued = false;

/** Whether it is time to play it, or to let it lapse. */
function isDue({ data: { turn } }: Post): boolean {
  const slot = turn && findSlot(turn.combatant);
  if (!turn || !slot?.state.fighters[slot.combatant.id]) return true;
  return hasGoneBy(slot.state, slot.combatant.id, turn.round) || (slot.state.round === turn.round && isInTurn(slot));
}

const nextPost = (): Post | undefined =>
  allPosts().find((post) => post.data.state === "waiting" && (tries.get(post.id) ?? 0) < TRIES && isDue(post));

function requireTurn({ data: { turn } }: Post): void {
  if (!turn) return;
  const slot = findSlot(turn.combatant);
  const fighter = slot?.state.fighters[slot.combatant.id];
  if (!slot || !fighter) refuse("AH.Post.Refusal.fightOver");
  if (!hasGoneBy(slot.state, slot.combatant.id, turn.round)) return;
  refuse(fighter.defeated ? "AH.Encounter.Refusal.defeated" : "AH.Post.Refusal.turnGone", {
    name: slot.combatant.name,
  });
}

async function planPost(post: Post): Promise<Operation | Reply> {
  const sender = game.users.get(post.message.author?.id ?? "") ?? refuse("AH.Post.Refusal.authorGone");
  const stored = post.data.request;
  // A GM who only seemed silent may have carried the request out.
  const answer = answerTo(stored.id) ?? doneReply(sender, stored.id);
  if (answer) return answer;
  requireTurn(post);
  const input = parse(v.pipe(v.string(), v.parseJson()), stored.input);
  const request = parse(requestSchema, { ...stored, input, narration: post.card.narrations[0]?.text });
  return jobFor(request, sender, { posted: true }).plan();
}

async function playNext(context: Context): Promise<Plan | Operation | undefined> {
  isQueued = false;
  if (isOlderWorld()) return undefined;
  const post = nextPost();
  if (!post) return planSummary(context);
  // The last post may have felled someone. The reconcile comes first, and its write calls for the posts again.
  const combat = findSlot(post.data.turn?.combatant ?? "")?.combat;
  if (combat && isOutOfStep(combat)) return undefined;
  tries.set(post.id, (tries.get(post.id) ?? 0) + 1);
  playPostsSoon();
  const planned = await replyOf(async () => planPost(post));
  if (!("stages" in planned)) return plan([settlePost(post, context.id, planned)]);
  const played = settlePost(post, planned.id, { ok: true, message: planned.card ?? "" });
  return { ...planned, stages: [...planned.stages, [played]] };
}

function playPostsSoon(): void {
  if (!game.user.isActiveGM || isQueued || allPosts().every(({ data }) => data.listed)) return;
  if (!isActingTab()) return standBy(() => nextPost() !== undefined);
  isQueued = true;
  runAutomatically(playNext);
}

/** For a tab that has just taken the role. What it had queued before has been given up. */
export function playAllPosts(): void {
  isQueued = false;
  tries.clear();
  playPostsSoon();
}

export function playPostsAsTheyComeDue(): void {
  Hooks.on("createChatMessage", (message) => {
    if (cardOf(message, "post")) playPostsSoon();
  });
  for (const hook of ["updateCombat", "deleteCombat", "deleteCombatant"] as const) Hooks.on(hook, playPostsSoon);
}
