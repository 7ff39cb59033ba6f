// For a card whose look depends on something that is stored elsewhere, so that no write of its own redraws it.

const shown = new WeakSet<ChatMessage>();

export function noteShown(message: ChatMessage): void {
  shown.add(message);
}

/** Core would post one that is not in the log, even if it is far older, or hidden from this user (#14429). */
export async function redrawCard(message: ChatMessage | null | undefined): Promise<void> {
  if (!message?.visible || !shown.has(message)) return;
  // Its pop-out, if it has one.
  message.render();
  // The v13 typings have only an outline of the chat log.
  const log = ui.chat as unknown as { updateMessage: (message: ChatMessage) => Promise<void> } | undefined;
  await log?.updateMessage(message);
}
