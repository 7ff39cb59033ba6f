import { anyCardOf, type Card, type CardType, type CardTypes } from "../../data/card/model.ts";
import { CONTENT_CLASS } from "../../data/card/content.ts";
import { mayRead } from "../../data/card/visibility.ts";
import { postedRevision, postOf } from "../../data/posts.ts";
import { localize } from "../../foundry/i18n.ts";
import { drawing } from "../drawing.ts";
import { keepFocusOnCard } from "../keep-focus.ts";
import { grade } from "../posts/grade.ts";
import { addNarrations } from "../posts/narration.ts";
import { press, rowAround, selectorOf } from "../press.ts";
import { markupOf } from "../templates.ts";
import { actionView } from "./action.ts";
import { disputeView } from "./dispute.ts";
import { initiativeView } from "./initiative.ts";
import { narrationView, postView, previewIn, summaryView, trimPreview } from "./post.ts";
import { itemView } from "./item.ts";
import { shortenNames } from "./long-names.ts";
import { noteShown } from "./redraw.ts";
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
  post: postView,
  summary: summaryView,
  narration: narrationView,
};
const PARTIALS = [
  "description",
  "sum",
  "test-result",
  "target",
  "blow",
  "row-button",
  "x",
  "blocked",
  "narration-text",
].map((name) => `cards/${name}`);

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
  type: Type,
  card: Card,
  viewer: User,
  message: ChatMessage,
): Promise<object | null> {
  const view: CardView<Type> = VIEWS[type];
  // Foundry stores `data` as a plain object; the type says which.
  const typed = card as Card<CardTypes[Type]>;
  const context = view.context(typed, viewer, message);
  // A description is read from its own card's message, and a post is not that.
  const description = context && message.type === type && (await view.description?.(typed, viewer, message));
  return context && { ...context, description };
}

async function changed(markup: string, change: (root: ParentNode) => unknown): Promise<string> {
  const holder = Object.assign(document.createElement("template"), { innerHTML: markup });
  await change(holder.content);
  return holder.innerHTML;
}

async function previewMarkup(message: ChatMessage, viewer: User): Promise<string | null> {
  const post = postOf(message);
  const preview = post && previewIn(post);
  if (!preview || !isCardType(preview.type) || !mayRead(post.card, viewer)) return null;
  const context = await contextOf(preview.type, preview.card, viewer, message);
  const markup = context && (await markupOf(`cards/${preview.type}`, context, PARTIALS));
  return markup && changed(markup, (root) => trimPreview(root, post));
}

/** The card as this viewer gets it. Null if they learn only that something was rolled. */
export async function cardMarkup(message: ChatMessage, viewer: User): Promise<string | null> {
  const [stored, { type }] = [anyCardOf(message), message];
  if (!stored || !isCardType(type)) return null;
  const posted = postedRevision(message);
  const card = posted ? { ...stored, ...posted } : stored;
  const context = await contextOf(type, card, viewer, message);
  if (!context) return null;
  const preview = await previewMarkup(message, viewer);
  const markup = await markupOf(`cards/${type}`, { ...context, preview }, PARTIALS);
  if (!posted && card.narrations.length === 0) return markup;
  return changed(markup, async (root) => {
    const waits = { className: "ah-card-stage", textContent: localize("AH.Post.answerWaits") };
    if (posted) root.firstElementChild?.append(Object.assign(document.createElement("p"), waits));
    await addNarrations(root, message, card, viewer);
  });
}

/** Modules have had their turn by now, so the card takes the place of our own content alone, and their additions stay. */
function placeCard(content: Element, markup: string, isReadable: boolean): Element | null {
  const drawn = document.createElement("template");
  drawn.innerHTML = markup;
  const card = drawn.content.firstElementChild;
  // An older card's content has no class. For one who may not read the card, core has drawn its masked rolls instead.
  const ours = content.querySelector(`.${CONTENT_CLASS}`) ?? content.querySelector(":scope > p");
  if (ours && isReadable) ours.replaceWith(drawn.content);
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
  shortenNames(message, [card, element.querySelector(".message-sender")]);
  listen(content, message.uuid, { grade, ...VIEWS[type].buttons });
  keepFocusOnCard(message.id);
}

export async function paintCard(message: ChatMessage, element: HTMLElement): Promise<void> {
  noteShown(message);
  // Core also draws a message that this user may not see, if a module asks it to redraw one (#14429).
  if (!message.visible) element.style.display = "none";
  // A player can edit their own card into nonsense; that must not take the rest of the log with it.
  if (isCardType(message.type)) await drawing(paint(message, message.type, element)).catch(console.warn);
}
