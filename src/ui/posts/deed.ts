import type { Deed, PostData } from "../../data/card/post.ts";
import { localize } from "../../foundry/i18n.ts";

/** A command that has no name of its own here is simply an action. */
export function deedTitle({ command, subject }: Deed): string {
  if (command === "use" && subject) return subject;
  const key = `AH.Post.Command.${command}`;
  const title = localize(game.i18n.has(key) ? key : "TYPES.ChatMessage.action");
  return subject ? `${title}: ${subject}` : title;
}

export function lapseText(reason: PostData["reason"]): string {
  return reason ? localize("AH.Post.lapsed", { reason: localize(reason.key, reason.data) }) : "";
}
