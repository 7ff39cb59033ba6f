// P3: narrations, on whatever card carries them, and the window in which one is written after the roll.
import { narrate } from "../../commands/posts/commands.ts";
import { anyCardOf, narratorsOf, type Card, type Narration } from "../../data/card/model.ts";
import { mayRead, ownsParticipant } from "../../data/card/visibility.ts";
import { postOf } from "../../data/posts.ts";
import { localize } from "../../foundry/i18n.ts";
import { findActor } from "../../foundry/lookup.ts";
import { openForm, typed } from "../dialogs/form-dialog.ts";
import { run } from "../run.ts";
import { markupOf } from "../templates.ts";
import { gradeButtons } from "./grade.ts";

export const paragraphsIn = (text: string): string[] => text.split("\n").filter((line) => line.trim());

function mayReadNarration(card: Card, narration: Narration, viewer: User): boolean {
  return viewer.id === narration.author || (mayRead(card, viewer) && (!narration.private || viewer.isGM));
}

export function rowsFor(root: ParentNode, actor: string): HTMLElement[] {
  const rows = [...root.querySelectorAll<HTMLElement>("[data-target]")];
  return rows.filter(({ dataset }) => findActor(dataset["target"] ?? "")?.uuid === actor);
}

/** Puts each in its actor's row, or at the card's top for its user: beside the buttons for X, which it adds if none are there. */
export async function addNarrations(root: ParentNode, message: ChatMessage, card: Card, viewer: User): Promise<void> {
  const seen = card.narrations.filter((narration) => mayReadNarration(card, narration, viewer));
  // Each goes in ahead of those already there.
  for (const { text, actor } of seen.toReversed()) {
    const isUser = !actor || actor === card.source.actor || postOf(message) !== null;
    const place = isUser ? root.querySelector(".ah-card") : rowsFor(root, actor)[0];
    const x = place?.querySelector(":scope > :is(.ah-narration, .ah-x)");
    const grade = x || postOf(message) ? null : gradeButtons(message.uuid, actor, viewer);
    const markup = await markupOf("cards/narration-text", { paragraphs: paragraphsIn(text), grade });
    if (x) x.insertAdjacentHTML("beforebegin", markup);
    else place?.firstElementChild?.insertAdjacentHTML("afterend", markup);
  }
}

/** The actor for whom this user can narrate on a card. */
export function narratorOn(message: ChatMessage | null | undefined): string | undefined {
  const [card, post] = [anyCardOf(message), postOf(message)];
  if (post && (post.data.state !== "waiting" || !post.message.isAuthor)) return undefined;
  return card ? narratorsOf(card).find((actor) => ownsParticipant(game.user, { actor })) : undefined;
}

export function openNarration(message: ChatMessage | null | undefined): void {
  const actor = narratorOn(message);
  if (!message || !actor) return;
  const own = anyCardOf(message)?.narrations.filter((each) => each.actor === actor) ?? [];
  openForm({
    title: localize("AH.Input.narration"),
    template: "dialogs/narrate",
    context: { text: own.map(({ text }) => text).join("\n") },
    buttons: [{ action: "save", label: "AH.Post.save", icon: "fa-feather" }],
    submit: async (values) => run(narrate, { message: message.uuid, actor, narration: typed(values, "narration") }),
  });
}
