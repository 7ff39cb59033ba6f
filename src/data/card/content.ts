// A message's `content`: what a chat export, a relay to another chat, or a world without the system shows of a card.
// It is the same for every reader and is never revised, so it holds nothing secret and nothing that an undo changes.
import { localize, shortened } from "../../foundry/i18n.ts";
import { actionTitle } from "../actions.ts";
import type { Audience, CardType, CardTypes } from "./model.ts";
import type { Participant } from "./participant.ts";
import { testResult, testTitle } from "./test.ts";

/** Marks what the drawn card takes the place of. */
export const CONTENT_CLASS = "ah-card-content";

const TITLES: { [Type in CardType]?: (data: CardTypes[Type]) => string } = {
  action: ({ action }) => actionTitle(action),
  request: ({ label, compares }) => testTitle(label, compares),
  situation: ({ title }) => localize(title.key, title.data),
  test(test) {
    const { outcome } = testResult(test);
    const title = testTitle(test.label, test.kind === "comparison");
    return outcome ? `${title} · ${localize(`AH.Outcome.${outcome}`)}` : title;
  },
};

/** A private card gives only its type: its message also goes to a blind roller, and to the owners of its targets. */
export function summaryOf<Type extends CardType>(
  type: Type,
  { source, data, mode }: Audience & { source: Participant; data: CardTypes[Type] },
): string {
  const title = mode === "public" && !source.hidden ? TITLES[type]?.(data) : undefined;
  const line = title ? [source.name, title].filter(Boolean).join(": ") : localize(`TYPES.ChatMessage.${type}`);
  // Foundry would read a name's square brackets as a roll or a link.
  const plain = shortened(line).replaceAll("[", "(").replaceAll("]", ")");
  return `<p class="${CONTENT_CLASS}">${foundry.utils.escapeHTML(plain)}</p>`;
}

/** For a card whose content is rich text to show. */
export const richContent = (html: string): string => html && `<div class="${CONTENT_CLASS}">${html}</div>`;
