import { cardOf, type CardType } from "../../data/card/model.ts";
import { SUMMARY_CLASS } from "../../data/card/summary.ts";
import { shortened } from "../../foundry/i18n.ts";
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

/** Names have no limit, and reach a card in its header, its title, its rows and its sentences. */
function shortenTexts(element: Element): void {
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    const text = node.nodeValue?.trim() ?? "";
    if (shortened(text) !== text) node.nodeValue = shortened(text);
  }
}

/** Modules have had their turn by now, so the card takes the place of its summary alone, and their additions stay. */
function placeCard(content: Element, markup: string, isReadable: boolean): Element | null {
  const drawn = document.createElement("template");
  drawn.innerHTML = markup;
  const card = drawn.content.firstElementChild;
  // An older card's summary has no class. For one who may not read the card, core has drawn its masked rolls instead.
  const summary = content.querySelector(`.${SUMMARY_CLASS}`) ?? content.querySelector(":scope > p");
  if (summary && isReadable) summary.replaceWith(drawn.content);
  else content.replaceChildren(drawn.content);
  return card;
}

async function paint(message: ChatMessage, type: CardType, element: HTMLElement): Promise<void> {
  const content = element.querySelector(".message-content");
  if (!content) return;
  const markup = (await cardMarkup(message, game.user)) ?? (await markupOf("cards/private", {}));
  const card = placeCard(content, markup, message.isContentVisible);
  // For a private roll, core names the author there, who is often not the roller.
  if (!message.isContentVisible) element.querySelector(".flavor-text")?.remove();
  for (const part of [card, element.querySelector(".message-sender")]) if (part) shortenTexts(part);
  listen(content, message.uuid, VIEWS[type].buttons);
  keepFocusOnCard(message.id);
}

export async function paintCard(message: ChatMessage, element: HTMLElement): Promise<void> {
  // A player can edit their own card into nonsense; that must not take the rest of the log with it.
  if (isCardType(message.type)) await drawing(paint(message, message.type, element)).catch(console.warn);
}
