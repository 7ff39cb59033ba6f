// The cards on which someone may still have to answer. They are kept as they arrive, so that nothing reads the log twice.
import { cardOf } from "./card/model.ts";
import { outcomeOf, waitsToBeApplied } from "./card/outcome.ts";
import { isOpenToReactions } from "./open-hits.ts";

/** A hit that is further up the log than this when a tab opens is taken to be past answering. */
const RECENT = 100;

const waiting = new Set<ChatMessage>();

function mayWait(message: ChatMessage, isRecent = true): boolean {
  const request = cardOf(message, "request")?.data;
  if (request) return request.rows.some(({ result }) => !result);
  const data = cardOf(message, "action")?.data;
  if (data?.stage !== "rolled") return data?.stage === "declared";
  return (
    data.targets.some((row) => waitsToBeApplied(data, row) || outcomeOf(data, row)?.outcome === "unanswered") ||
    (isRecent && isOpenToReactions(message, data))
  );
}

function note(message: ChatMessage, isRecent = true): void {
  try {
    if (mayWait(message, isRecent)) waiting.add(message);
    else waiting.delete(message);
  } catch (error) {
    // A player can edit their own card into nonsense.
    console.warn(error);
    waiting.delete(message);
  }
}

export function watchWaitingCards(): void {
  Hooks.on("createChatMessage", (message) => note(message));
  Hooks.on("updateChatMessage", (message) => note(message));
  Hooks.once("ready", () => {
    for (const [at, message] of game.messages.contents.entries()) note(message, at >= game.messages.size - RECENT);
  });
}

/** Oldest first. Whom each waits for, and who may see it, is for the caller to ask. */
export function waitingCards(): ChatMessage[] {
  for (const message of waiting) {
    if (game.messages.has(message.id ?? "")) note(message);
    else waiting.delete(message);
  }
  return [...waiting].sort((a, b) => (a._stats.createdTime ?? 0) - (b._stats.createdTime ?? 0));
}
