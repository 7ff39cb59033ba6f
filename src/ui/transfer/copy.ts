import { anyCardOf, cardOf } from "../../data/card/model.ts";
import { mayRead, seesCard } from "../../data/card/visibility.ts";
import { localize, notify } from "../../foundry/i18n.ts";
import { isOurActor } from "../../foundry/lookup.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { writeMarkup, type Block } from "../../text/markup.ts";
import type { Markup } from "../../text/markups.ts";
import { draftOf, writeSheet } from "../../text/sheet/write.ts";
import { cardMarkup } from "../cards/paint.ts";
import { currentDialect } from "./dialect.ts";
import { plainActor, totalsOf } from "./documents.ts";
import { cardLines, paragraphsOf } from "./html-text.ts";

async function copy(blocks: readonly Block[], markup: Markup): Promise<void> {
  // Unlike the browser's own clipboard, Foundry's also works on plain http.
  await game.clipboard.copyPlainText(writeMarkup(blocks, markup));
  notify("info", localize("AH.Transfer.copy.done"));
}

export async function copySheet(actor: Actor, markup: Markup): Promise<void> {
  if (!actor.testUserPermission(game.user, "OBSERVER") || !isOurActor(actor)) return;
  const draft = draftOf(plainActor(actor), (html) => paragraphsOf(html, { secrets: actor.isOwner }));
  await copy(writeSheet(draft, currentDialect(), totalsOf(actor)), markup);
}

/** A copy is made to be posted, so a GM's is drawn for a player who owns nothing, unless they ask for `secrets`. */
function readerOf(secrets: boolean): User {
  if (secrets || !game.user.isGM) return game.user;
  return new User.implementation({ _id: foundry.utils.randomID(), name: SYSTEM_ID, role: CONST.USER_ROLES.PLAYER });
}

/** From the drawing that the reader's chat would show, which leaves out what they may not see. */
async function blocksOf(message: ChatMessage | undefined, reader: User): Promise<Block[]> {
  const card = anyCardOf(message);
  const markup = message && card && seesCard(reader, card) && (await cardMarkup(message, reader));
  if (!markup) return [];
  const speaker: Block[] = mayRead(card, reader) ? [[{ text: message.alias, style: "bold" }]] : [];
  return [...speaker, ...cardLines(new DOMParser().parseFromString(markup, "text/html").body), []];
}

export interface CopyChoice {
  markup: Markup;
  /** For a GM: all that they see, and not only what the players do. */
  secrets: boolean;
}

export async function copyCards(messages: readonly (ChatMessage | undefined)[], choice: CopyChoice): Promise<void> {
  const reader = readerOf(choice.secrets);
  const blocks = (await Promise.all(messages.map(async (message) => blocksOf(message, reader)))).flat();
  if (blocks.length > 0) return copy(blocks, choice.markup);
  const withheld = reader !== game.user && messages.some((message) => anyCardOf(message));
  notify("warn", localize(withheld ? "AH.Transfer.copy.allSecret" : "AH.Transfer.copy.nothing"));
}

/** By its combat's id. Each card knows the fight in which it was posted, so this works after the fight has ended too. */
export async function copyFight(id: string, choice: CopyChoice): Promise<void> {
  const own = game.messages.filter((message) => anyCardOf(message)?.fight === id).map(({ timestamp }) => timestamp);
  const combat = game.combats.get(id);
  const since = Math.min(combat?._stats.createdTime ?? Infinity, ...own);
  const until = combat ? Infinity : Math.max(...own);
  const isOfFight = (message: ChatMessage): boolean =>
    message.timestamp >= since && message.timestamp <= until && (anyCardOf(message)?.fight || id) === id;
  const isReward = (message: ChatMessage): boolean => cardOf(message, "situation")?.data.fight?.id === id;
  const messages = game.messages.filter((each) => isReward(each) || (isOfFight(each) && !cardOf(each, "summary")));
  await copyCards(
    messages.toSorted((a, b) => a.timestamp - b.timestamp),
    choice,
  );
}
