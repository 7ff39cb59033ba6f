import * as v from "valibot";
import { anyCardOf, narratorsOf } from "../../data/card/model.ts";
import { seesCard } from "../../data/card/visibility.ts";
import { mayWithdraw, postOf, type Post } from "../../data/posts.ts";
import { defineCommand } from "../../engine/command.ts";
import { plan, withReceipt } from "../../engine/operation.ts";
import { refuse } from "../../engine/refusal.ts";
import { findMessage } from "../../foundry/lookup.ts";
import { ownActor } from "../guards.ts";
import { revisePost } from "./settle.ts";
import * as input from "../../engine/input.ts";

function waitingPost(uuid: string): Post {
  const post = postOf(findMessage(uuid));
  return post?.data.state === "waiting" ? post : refuse("AH.Post.Refusal.notWaiting");
}

/** A player's own post is deleted. One that the GM withdraws stays, to tell its player so. */
export const withdrawPost = defineCommand({
  name: "withdrawPost",
  input: v.object({ message: input.uuid }),
  plan(request, { id, sender }) {
    const post = waitingPost(request.message);
    if (!sender.isGM && post.message.author?.id !== sender.id) refuse("AH.Post.Refusal.notAuthor");
    if (!mayWithdraw(sender, post)) refuse("AH.Post.Refusal.diceRolled");
    if (!sender.isGM) return plan([{ kind: "discard", id: post.id }]);
    const reason = { key: "AH.Post.withdrawn", data: {} };
    return { ...plan([revisePost(post, id, { state: "lapsed", reason, listed: true })]), queues: true };
  },
  local: true,
});

/** P3, after the roll. It only takes this actor's narration off a card: a new one comes with it, as with any command. */
export const narrate = defineCommand({
  name: "narrate",
  input: v.object({ message: input.uuid, actor: input.uuid }),
  plan(request, context) {
    const actor = ownActor(context, request.actor);
    const message = findMessage(request.message);
    const card = anyCardOf(message);
    if (!message || !card || !seesCard(context.sender, card)) refuse("AH.Refusal.cardGone");
    if (postOf(message) && waitingPost(message.uuid).message.author?.id !== context.sender.id)
      refuse("AH.Post.Refusal.notAuthor");
    if (!narratorsOf(card).includes(actor.uuid)) refuse("AH.Post.Refusal.notOnCard");
    const narrations = card.narrations.filter((each) => each.actor !== actor.uuid);
    const system = { narrations, steps: withReceipt(card.steps, context.id) };
    return { ...plan([{ kind: "revise", id: message.id ?? "", data: { system } }]), card: message.uuid };
  },
  local: true,
});
