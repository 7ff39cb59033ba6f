// Plans a card with its changes. Apply, undo, half, a new X and a new target are all one comparison: between what
// the card asked of the actors, and what it asks now.
import type { Wanted } from "../data/card/change.ts";
import type { Audience, CardType, CardTypes } from "../data/card/model.ts";
import type { Participant } from "../data/card/participant.ts";
import { shortfallsOf, wantedByCard } from "../data/card/wanted.ts";
import { defineCommand } from "../engine/command.ts";
import { audienceOf, keepFromPlayers, type Context } from "../engine/context.ts";
import { showDice } from "../engine/dice-so-nice.ts";
import { newCardStep } from "../engine/new-card.ts";
import { plan, withReceipt, type Plan, type Step } from "../engine/operation.ts";
import { refuse } from "../engine/refusal.ts";
import { cardUuid } from "../engine/steps/card.ts";
import { changeStep, changeSteps } from "../engine/steps/change.ts";
import { isOpenTo } from "../engine/steps/index.ts";
import { findMessage } from "../foundry/lookup.ts";
import { existingCard, ownActor, type OpenCard } from "./guards.ts";
import * as v from "valibot";
import * as input from "../engine/input.ts";

/** Rolls make a message large, and the card is drawn without them. */
export const ROLLS_ATTACHED = 20;

export interface NewCard<Data> {
  source: Participant;
  data: Data;
  /** Only rolls that the card's whole audience may see. */
  rolls?: readonly Roll[];
  concerns?: string[];
  /** Rich text for the card to show. The server sanitises this, and nothing in `data`. */
  content?: string;
  /** For the modules that read its message. */
  flags?: object;
}

export interface Revision<Data extends object> extends OpenCard<Data> {
  /** Added to those that the card has. */
  rolls?: readonly Roll[];
  concerns?: string[];
  /** Picks the actors whose blocked changes are tried again. */
  retries?: (actor: string) => boolean;
}

/** The sender has shown their own dice. Those that the GM's tab rolls are not waited for: the table would be too. */
function showOwnDice({ dice, rehearsal }: Context, audience: Audience, roller: Participant): void {
  if (!rehearsal) void showDice(dice.fresh.splice(0), audience, roller);
}

/** The card, under the context's id, and then its changes. */
export function postCard<Type extends CardType>(context: Context, type: Type, card: NewCard<CardTypes[Type]>): Plan {
  const { source, data, rolls = [], concerns = [] } = card;
  const { id } = context;
  if (source.hidden) keepFromPlayers(context);
  const audience = audienceOf(context);
  showOwnDice(context, audience, source);
  const attached = rolls.slice(0, type === "action" ? undefined : ROLLS_ATTACHED);
  const step = newCardStep(
    id,
    type,
    { ...audience, source, concerns, data },
    { rolls: attached, content: card.content, flags: card.flags },
  );
  const changes = changeSteps(id, wantedByCard(type, card));
  return { ...plan([step], changes), card: cardUuid(id) };
}

function revisedChanges({ message, card, data, retries }: Revision<object>): Step[] {
  const byKey = <Each extends Pick<Wanted, "actor" | "purpose">>(list: Each[]): Map<string, Each> =>
    new Map(list.map((each) => [`${each.actor} ${each.purpose}`, each]));
  const before = byKey(wantedByCard(message.type, card));
  const after = byKey(wantedByCard(message.type, { source: card.source, data }));
  const shortfalls = byKey(shortfallsOf(card));
  const leftOver = [...shortfalls].flatMap(([key, { stands, ...what }]) =>
    stands ? [[key, { ...what, change: stands }] as const] : [],
  );
  return [...new Map<string, Wanted>([...leftOver, ...before, ...after])].flatMap(([key, wanted]) => {
    const [asked = null, change = null] = [before.get(key)?.change, after.get(key)?.change];
    const shortfall = shortfalls.get(key);
    const again = shortfall?.blocked && retries?.(wanted.actor);
    if (!again && sameData(asked, change)) return [];
    return changeStep(message.id ?? "", wanted, change, shortfall ? shortfall.stands : asked);
  });
}

const sameData = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export function reviseCard(context: Context, revision: Revision<object>): Plan {
  const { message, card, data, rolls = [], concerns = card.concerns } = revision;
  const changes = revisedChanges(revision);
  if (changes.length === 0 && sameData(data, card.data)) return { ...plan(), card: message.uuid };
  // A player can edit a card of their own, so it may change only what they could change themselves.
  if (!message.author || !isOpenTo(message.author, plan(changes))) refuse("AH.Refusal.untrustedCard");
  showOwnDice(context, card.mode === "public" ? audienceOf(context) : card, card.source);
  const added = rolls.length > 0 ? { rolls: [...message.rolls, ...rolls].map((roll) => JSON.stringify(roll)) } : {};
  const system = { data, concerns, steps: withReceipt(card.steps, context.id) };
  return {
    ...plan([{ kind: "revise", id: message.id ?? "", data: { ...added, system } }], changes),
    card: message.uuid,
  };
}

/** Tries again what a module kept from landing on one actor. */
export const retryBlocked = defineCommand({
  name: "retryBlocked",
  input: v.object({ message: input.uuid, actor: input.uuid }),
  plan(request, context) {
    const { uuid } = ownActor(context, request.actor);
    const type = findMessage(request.message)?.type === "situation" ? "situation" : "action";
    return reviseCard(context, { ...existingCard(request.message, type), retries: (actor) => actor === uuid });
  },
});
