import type { PostData } from "../../data/card/post.ts";
import { allPosts, type Post } from "../../data/posts.ts";
import { withReceipt, type Step } from "../../engine/operation.ts";
import type { Reply } from "../../engine/refusal.ts";

/** `id` is the operation's. */
export function revisePost(post: Post, id: string, data: Partial<PostData>): Step {
  return { kind: "revise", id: post.id, data: { system: { data, steps: withReceipt(post.card.steps, id) } } };
}

/** Marks a post as played or as lapsed. */
export function settlePost(post: Post, id: string, reply: Reply): Step {
  const serial = Math.max(0, ...allPosts().map(({ data }) => data.serial)) + 1;
  if (reply.ok) return revisePost(post, id, { serial, state: "played", card: reply.message ?? "" });
  const { key, data } = reply.reason;
  return revisePost(post, id, { serial, state: "lapsed", reason: { key, data } });
}
