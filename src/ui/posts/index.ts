// Keeps what is drawn from posts, but stored elsewhere, up to date.
import { menuEntry } from "../../compat.ts";
import { anyCardOf, cardOf } from "../../data/card/model.ts";
import { postOf } from "../../data/posts.ts";
import { notify } from "../../foundry/i18n.ts";
import { redrawCard } from "../cards/redraw.ts";
import { deedTitle, lapseText } from "./deed.ts";
import { narratorOn, openNarration } from "./narration.ts";

function onPostChange(message: ChatMessage): void {
  const post = postOf(message);
  if (!post) return;
  if (post.data.turn) void ui.combat?.render();
  // Its author sees the card that it answers as the post would leave it.
  if (message.isAuthor) void redrawCard(game.messages.get(post.data.preview?.revises ?? ""));
}

/** The post may be far up the log by now. */
function tellOfLapse(message: ChatMessage, changes: object): void {
  const data = postOf(message)?.data;
  if (!data || !message.isAuthor || foundry.utils.getProperty(changes, "system.data.state") !== "lapsed") return;
  notify("warn", `${deedTitle({ command: data.request.name, subject: data.subject })}. ${lapseText(data.reason)}`);
}

/** A summary shows the X that each narrated card has now. */
function redrawSummaryOf(message: ChatMessage): void {
  if (!game.user.isGM || !anyCardOf(message)?.narrations.length) return;
  const lists = (each: ChatMessage): boolean =>
    cardOf(each, "summary")?.data.entries.some(({ card }) => card === message.uuid) ?? false;
  for (const summary of game.messages.filter(lists)) void redrawCard(summary);
}

export function registerPosts(): void {
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const)
    Hooks.on(hook, onPostChange);
  Hooks.on("updateChatMessage", tellOfLapse);
  Hooks.on("updateChatMessage", redrawSummaryOf);
  Hooks.on("userConnected", (user) => void (user.isGM && ui.combat?.render()));
  Hooks.on("getChatMessageContextOptions", (_log, entries) => {
    const messageAt = ({ dataset }: HTMLElement): ChatMessage | undefined =>
      game.messages.get(dataset["messageId"] ?? "");
    entries.push(
      menuEntry({
        label: "AH.Post.narrate",
        icon: "fa-solid fa-feather",
        visible: (element) => narratorOn(messageAt(element)) !== undefined,
        use: async (element) => openNarration(messageAt(element)),
      }),
    );
  });
}
