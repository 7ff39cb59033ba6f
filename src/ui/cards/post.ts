// A post is drawn as the card that it would give, with nothing to press, above a line that says where it stands.
import { withdrawPost } from "../../commands/posts/commands.ts";
import { anyCardOf, type Card } from "../../data/card/model.ts";
import { mayRead } from "../../data/card/visibility.ts";
import { mayWithdraw, postOf, type Post } from "../../data/posts.ts";
import { localize } from "../../foundry/i18n.ts";
import { findMessage } from "../../foundry/lookup.ts";
import { deedTitle, lapseText } from "../posts/deed.ts";
import { gradeButtons } from "../posts/grade.ts";
import { narratorOn, openNarration, paragraphsIn, rowsFor } from "../posts/narration.ts";
import { run } from "../run.ts";
import { dice } from "./sum.ts";
import type { CardView } from "./view.ts";

/** The card to draw in a post. A revision is worth repeating only for its dice. */
export function previewIn({ card, data: { preview, request } }: Post): { type: string; card: Card } | null {
  if (!preview || (preview.revises && request.throws.length === 0)) return null;
  const base = preview.revises ? anyCardOf(game.messages.get(preview.revises)) : card;
  return base && { type: preview.type, card: { ...base, data: JSON.parse(preview.data), shortfalls: {} } };
}

/** Nothing has been applied yet, and of a card that it answers, only its own rows are news. */
export function trimPreview(root: ParentNode, { data }: Post): void {
  const own = data.actors.flatMap((actor) => rowsFor(root, actor));
  const others = data.preview?.revises ? [...root.querySelectorAll<HTMLElement>("[data-target]")] : [];
  for (const row of others) if (!own.includes(row)) row.remove();
  for (const part of root.querySelectorAll(".ah-buttons, .ah-x, button, .ah-target-state")) part.remove();
}

function waitingText({ data: { turn } }: Post): string {
  return turn ? localize("AH.Post.waitsForTurn", { round: Math.max(turn.round, 1) }) : localize("AH.Post.waits");
}

export const postView: CardView<"post"> = {
  context(card, viewer, message) {
    const post = postOf(message);
    if (!post || post.data.state === "played") return null;
    const { state, request, subject, preview, reason } = post.data;
    const reads = mayRead(card, viewer);
    return {
      state,
      title: reads ? deedTitle({ command: request.name, subject }) : localize("AH.Card.private"),
      // With a preview, that decides which dice this viewer may see.
      dice: reads && !preview ? dice(request.throws.flatMap(({ faces }) => faces)) : [],
      standing: state === "waiting" ? waitingText(post) : lapseText(reason),
      canNarrate: viewer === game.user && narratorOn(message) !== undefined,
      canWithdraw: state === "waiting" && mayWithdraw(viewer, post),
    };
  },
  buttons: {
    withdraw: async (message) => run(withdrawPost, { message }),
    narrate: async (message) => openNarration(findMessage(message)),
  },
};

export const summaryView: CardView<"summary"> = {
  context(card, viewer) {
    if (!mayRead(card, viewer)) return null;
    const { entries } = card.data;
    const lapsed = entries.filter(({ reason }) => reason).length;
    return {
      counts: localize("AH.Post.counts", { played: entries.length - lapsed, lapsed }),
      rows: entries.map((entry, key) => ({
        key,
        name: entry.source.name,
        title: deedTitle(entry),
        lapse: lapseText(entry.reason),
        paragraphs: paragraphsIn(entry.narration),
        grade: entry.narration ? gradeButtons(entry.card, entry.source.actor, viewer) : null,
      })),
    };
  },
};

export const narrationView: CardView<"narration"> = {
  context: (card, viewer) => (mayRead(card, viewer) ? { title: deedTitle(card.data) } : null),
};
