// The posts that wait for a GM (P1), and what they say of a fight's turns (P2).
import * as v from "valibot";
import { derivedId } from "../foundry/ids.ts";
import { owns } from "../foundry/lookup.ts";
import {
  budgetOf,
  declareHeroic,
  openAhead,
  roundOfNextTurn,
  type Budget,
  type Encounter,
} from "../rules/encounter/index.ts";
import { sum } from "../rules/index.ts";
import { cardOf, type Card } from "./card/model.ts";
import { postSchema, type PostData, type PostedTurn } from "./card/post.ts";
import { seesCard, seesParticipant } from "./card/visibility.ts";
import { copyOfEncounter, encounterOf } from "./combat.ts";
import { membersOf, participantOfCombatant, turnStatsOf, type Member } from "./combatant.ts";
import { chargeMoves } from "./moves.ts";
import { isInTurn, slotAt, type Slot } from "./slot.ts";

export interface Post {
  id: string;
  message: ChatMessage;
  card: Card;
  data: PostData;
}

/** The request's own id is kept for the card that playing it posts. */
export const postIdOf = (request: string): string => derivedId(request, "post");

/** Those of deleted posts too. Kept as they arrive, so that a turn change never reads the log. */
let ids: Set<string> | null = null;

function postIds(): Set<string> {
  return (ids ??= new Set(game.messages.filter((message) => cardOf(message, "post") !== null).map(({ id }) => id)));
}

export function watchPosts(): void {
  Hooks.on("createChatMessage", (message) => {
    if (cardOf(message, "post")) postIds().add(message.id ?? "");
  });
}

/** Whether this request has become a post since this tab was opened, or still is one. */
export const wasPosted = (request: string): boolean => postIds().has(postIdOf(request));

export function postOf(message: ChatMessage | null | undefined): Post | null {
  const card = cardOf(message, "post");
  return message && card && v.is(postSchema, card.data)
    ? { id: message.id ?? "", message, card, data: card.data }
    : null;
}

/** In the order in which the server stored them, since a player's clock may be wrong. */
export function allPosts(): Post[] {
  const storedAt = ({ message }: Post): number => message._stats.createdTime ?? 0;
  return [...postIds()].flatMap((id) => postOf(game.messages.get(id)) ?? []).sort((a, b) => storedAt(a) - storedAt(b));
}

/** Those that this user may see, oldest first. */
export function waitingPosts(user: User = game.user): Post[] {
  return allPosts().filter(({ card, data }) => data.state === "waiting" && seesCard(user, card));
}

export const ownWaitingPosts = (): Post[] =>
  game.user.isGM ? [] : waitingPosts().filter(({ message }) => message.isAuthor);

/** For a command that counts only once, such as a roll whose first dice stand. */
export function isWaiting(command: string, actor: Actor | null, posts = ownWaitingPosts()): boolean {
  return posts.some(({ data }) => data.request.name === command && data.actors.includes(actor?.uuid ?? ""));
}

/** P2: only a GM withdraws one whose dice are rolled. */
export function mayWithdraw(user: User, { message, data }: Post): boolean {
  return user.isGM || (message.author?.id === user.id && data.request.throws.length === 0);
}

/** A GM's card as this player's own waiting posts leave it, if any does. So their Apply can follow their dodge. */
export function postedRevision(message: ChatMessage): { data: object } | null {
  if (!message.author?.isGM) return null;
  const preview = ownWaitingPosts().findLast(({ data }) => data.preview?.revises === message.id)?.data.preview;
  return preview ? { data: JSON.parse(preview.data) } : null;
}

/** What the waiting posts take from this combatant's turns, as far as this tab's user may see. */
export function postedTurns({ combatant }: Slot): PostedTurn[] {
  return waitingPosts().flatMap(({ message: { author }, data: { turn } }) =>
    turn?.combatant === combatant.uuid && author && owns(author, combatant.actor) ? turn : [],
  );
}

/** `whole`: its end is posted too. */
export type Posted = "nothing" | "part" | "whole";

function postedIn(slot: Slot, round: number): Posted {
  const parts = postedTurns(slot).filter((turn) => turn.round === round);
  return parts.some(({ ends }) => ends) ? "whole" : parts.length > 0 ? "part" : "nothing";
}

const isFighting = ({ combatant, state }: Slot): boolean => state.phase !== "setup" && combatant.id in state.fighters;

const postsHeroic = ({ combatant }: Slot): boolean => isWaiting("heroicAction", combatant.actor, waitingPosts());

/** A Heroic Action that is posted gives them a turn in this round, even if theirs has ended. */
const nextRoundOf = (slot: Slot): number =>
  postsHeroic(slot) ? slot.state.round : roundOfNextTurn(slot.state, slot.combatant.id);

/** The turn that this tab's player has chosen to post though a GM is here. The choice ends with that turn. */
let chosen = "";

const nameOfTurn = (slot: Slot): string => `${slot.combatant.uuid} ${nextRoundOf(slot)}`;

export function chooseToPost(slot: Slot, isChosen: boolean): void {
  chosen = isChosen ? nameOfTurn(slot) : "";
}

/** Whether what they do out of turn is posted for their next one, with a GM here too. */
export function postsAhead(slot: Slot): boolean {
  return chosen === nameOfTurn(slot) || postedTurns(slot).length > 0;
}

/** How much this combatant has posted of the turn that they are in, or else of their next one. */
export function hasPosted(slot: Slot): Posted {
  return isFighting(slot) ? postedIn(slot, nextRoundOf(slot)) : "nothing";
}

export interface TurnToPost {
  round: number;
  posted: Posted;
  /** It is being played now. */
  hasCome: boolean;
}

/** The turn that a new post would belong to. Null for one who is not in a running fight. */
export function turnToPost(slot: Slot): TurnToPost | null {
  if (!isFighting(slot)) return null;
  const hasCome = isInTurn(slot) && hasPosted(slot) !== "whole";
  const round = isInTurn(slot) && !hasCome ? slot.state.round + 1 : nextRoundOf(slot);
  return { round, posted: postedIn(slot, round), hasCome };
}

/** Changes a copy of the encounter, so that this turn has come and has paid for what is posted of it. */
export function supposeTurn(state: Encounter, slot: Slot, { round, hasCome }: TurnToPost): void {
  const { combatant } = slot;
  const { id } = combatant;
  if (postsHeroic(slot)) declareHeroic(state, id, turnStatsOf(combatant), { interrupt: true });
  if (!hasCome) openAhead(state, id, round);
  chargeMoves(state, combatant);
  const tallies = ownWaitingPosts().flatMap(({ data }) => (round === nextRoundOf(slot) ? data.tally : []));
  const booked = tallies.filter(({ actor, of }) => actor === combatant.actor?.uuid && of === "actions");
  const offTurn = {
    id: "booked",
    actions: sum(booked.map(({ amount }) => -amount)),
    meters: 0,
    moves: 0,
    offTurn: true,
  };
  const spends = postedTurns(slot).flatMap((turn) => (turn.round === round ? turn.spends : []));
  state.fighters[id]?.turn.spends.push(offTurn, ...spends);
}

/** The same slot in a copy of the encounter, where this turn has come. */
export function supposedSlot(slot: Slot, turn: TurnToPost): Slot {
  const state = copyOfEncounter(slot.combat);
  supposeTurn(state, slot, turn);
  return { ...slot, state };
}

/** What is left to post of the turn that this combatant is in, or else of their next one. */
export function budgetAhead(slot: Slot): Budget {
  const turn = turnToPost(slot);
  if (!turn || turn.posted === "whole") return { actions: 0, meters: 0 };
  return budgetOf(supposedSlot(slot, turn).state, slot.combatant.id, turnStatsOf(slot.combatant));
}

/** Those who can act, from the active one on, in the order in which their turns come. */
function comingSlots(combat: Combat.Stored): Slot[] {
  const state = encounterOf(combat);
  const slots = state.order.flatMap((id) => {
    const combatant = membersOf(combat).get(id);
    return combatant && !state.fighters[id]?.defeated ? slotAt(combat, combatant) : [];
  });
  const comesIn = (slot: Slot): number => (isInTurn(slot) ? -1 : roundOfNextTurn(state, slot.combatant.id));
  return slots.filter(isFighting).sort((a, b) => comesIn(a) - comesIn(b));
}

/** The first whose turn is not posted whole. One who is hidden counts only in their turn, and must not be named. */
export function awaitedIn(combat: Combat.Stored): Member | null {
  const counts = (slot: Slot): boolean =>
    isInTurn(slot) || seesParticipant(game.user, participantOfCombatant(slot.combatant));
  return comingSlots(combat).find((slot) => counts(slot) && hasPosted(slot) !== "whole")?.combatant ?? null;
}

/** Whether turns are being posted: no GM is here, or some still wait. */
export function isByPost(combat: Combat.Stored): boolean {
  return !game.users.activeGM || waitingPosts().some(({ data }) => data.turn?.combatant.startsWith(combat.uuid));
}

/** Whose turn this player's End Turn would post the end of. A second press must not give up another turn. */
export function turnToEnd(combat: Combat.Stored): Slot | null {
  const own = comingSlots(combat).filter(({ combatant }) => owns(game.user, combatant.actor));
  const begun = own.find((slot) => turnToPost(slot)?.hasCome || turnToPost(slot)?.posted === "part");
  return begun ?? (own.every((slot) => hasPosted(slot) === "nothing") ? own[0] : null) ?? null;
}
