// Names have no limit, and reach a card in its header, its title, its rows and its sentences.
import { anyCardOf } from "../../data/card/model.ts";
import { shortened } from "../../foundry/i18n.ts";

/** What is meant to be long. */
const PROSE = ".ah-prose, .ah-narration";

function overlongIn(value: unknown): string[] {
  if (typeof value === "string") return shortened(value) === value ? [] : [value];
  return typeof value === "object" && value ? Object.values(value).flatMap(overlongIn) : [];
}

export function shortenNames(message: ChatMessage, parts: readonly (Element | null)[]): void {
  const card = anyCardOf(message);
  const names = overlongIn([message.alias, card?.source, card?.data]).toSorted((a, b) => b.length - a.length);
  if (names.length === 0) return;
  for (const part of parts) {
    const texts = part && document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    for (let node = texts?.nextNode(); node; node = texts?.nextNode()) {
      if (node.parentElement?.closest(PROSE)) continue;
      node.nodeValue = names.reduce((text, name) => text.split(name).join(shortened(name)), node.nodeValue ?? "");
    }
  }
}
