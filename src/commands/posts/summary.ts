// A GM gets one summary for each visit, of the posts that were played and of those that lapsed.
import { cardOf } from "../../data/card/model.ts";
import { NOBODY } from "../../data/card/participant.ts";
import type { SummaryEntry } from "../../data/card/post.ts";
import { mayRead } from "../../data/card/visibility.ts";
import { allPosts, type Post } from "../../data/posts.ts";
import type { Context } from "../../engine/context.ts";
import { newCardStep } from "../../engine/new-card.ts";
import { plan, withReceipt, type Plan, type Step } from "../../engine/operation.ts";
import { revisePost } from "./settle.ts";

/** A tab may stay open for days, and nobody would look that far up the log. */
const VISIT_MS = 60 * 60 * 1000;

/** The summary that this tab posted last. */
let latest = { id: "", at: 0 };

function entryOf({ card, data }: Post): SummaryEntry {
  const [subject, narration = ""] = mayRead(card, game.user) ? [data.subject, card.narrations[0]?.text] : [""];
  const { request, reason } = data;
  return { command: request.name, subject, source: card.source, narration, card: data.card, reason };
}

function summaryStep(entries: SummaryEntry[], { id, sender }: Context): Step {
  const card = Date.now() - latest.at < VISIT_MS ? cardOf(game.messages.get(latest.id), "summary") : null;
  if (card) {
    const system = { data: { entries: [...card.data.entries, ...entries] }, steps: withReceipt(card.steps, id) };
    return { kind: "revise", id: latest.id, data: { system } };
  }
  latest = { id, at: Date.now() };
  return newCardStep(id, "summary", { mode: "gm", roller: sender.id, source: NOBODY, data: { entries }, fight: "" });
}

/** Lists the posts that have been settled since the last summary. Those that were played have their cards by now. */
export function planSummary(context: Context): Plan | undefined {
  const settled = allPosts().filter(({ data }) => data.state !== "waiting" && !data.listed);
  if (settled.length === 0) return undefined;
  settled.sort((a, b) => a.data.serial - b.data.serial);
  const closing = settled.map((post): Step =>
    post.data.state === "played" ? { kind: "discard", id: post.id } : revisePost(post, context.id, { listed: true }),
  );
  return plan([summaryStep(settled.map(entryOf), context)], closing);
}
