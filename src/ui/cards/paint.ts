import { cardOf, type CardType } from "../../data/card/model.ts";
import { drawing } from "../drawing.ts";
import { keepFocusOnCard } from "../keep-focus.ts";
import { press, rowAround, selectorOf } from "../press.ts";
import { markupOf } from "../templates.ts";
import { actionView } from "./action.ts";
import { disputeView } from "./dispute.ts";
import { initiativeView } from "./initiative.ts";
import { itemView } from "./item.ts";
import { requestView } from "./request.ts";
import { situationView } from "./situation.ts";
import { testView } from "./test.ts";
import type { CardView } from "./view.ts";

const VIEWS: { [Type in CardType]: CardView<Type> } = {
  test: testView,
  action: actionView,
  dispute: disputeView,
  initiative: initiativeView,
  item: itemView,
  request: requestView,
  situation: situationView,
};
const PARTIALS = ["description", "sum", "test-result", "target", "x", "blocked"].map((name) => `cards/${name}`);

const isCardType = (type: string): type is CardType => type in VIEWS;

function listen(content: Element, uuid: string, buttons: CardView<CardType>["buttons"]): void {
  // On the buttons themselves, since a card can show in the log, a notification and a pop-out at once.
  for (const button of content.querySelectorAll<HTMLButtonElement>("button[data-card]")) {
    button.addEventListener("click", async (event) => {
      const work = async (): Promise<unknown> => buttons?.[button.dataset["card"] ?? ""]?.(uuid, button, event);
      // A row's buttons are answers to one question, and give way to one another as the card is redrawn.
      const inRow = button.closest("[data-target]") !== null;
      await press(button, work, inRow ? `${rowAround(button)} button` : selectorOf(button));
    });
  }
}

async function contextOf<Type extends CardType>(
  message: ChatMessage,
  type: Type,
  viewer: User,
): Promise<object | null> {
  const card = cardOf(message, type);
  const view: CardView<Type> = VIEWS[type];
  const context = card && view.context(card, viewer);
  return context && { ...context, description: await view.description?.(card, viewer, message) };
}

/** The card as this viewer gets it. Null if they learn only that something was rolled. */
export async function cardMarkup(message: ChatMessage, viewer: User): Promise<string | null> {
  const context = isCardType(message.type) && (await contextOf(message, message.type, viewer));
  return context ? markupOf(`cards/${message.type}`, context, PARTIALS) : null;
}

async function paint(message: ChatMessage, type: CardType, element: HTMLElement): Promise<void> {
  const content = element.querySelector(".message-content");
  if (!content) return;
  content.innerHTML = (await cardMarkup(message, game.user)) ?? (await markupOf("cards/private", {}));
  // For a private roll, core names the author there, who is often not the roller.
  element.querySelector(".flavor-text")?.remove();
  listen(content, message.uuid, VIEWS[type].buttons);
  keepFocusOnCard(message.id);
}

export async function paintCard(message: ChatMessage, element: HTMLElement): Promise<void> {
  // A player can edit their own card into nonsense; that must not take the rest of the log with it.
  if (isCardType(message.type)) await drawing(paint(message, message.type, element)).catch(console.warn);
}
