// Whose bar it is. It follows whichever came last: a token being selected, or the start of a turn that this user plays.
import { choosesFor } from "../../commands/action/reaction-offers.ts";
import { encounterOf, isOurCombat, runningCombats } from "../../data/combat.ts";
import { actorOf, membersOf } from "../../data/combatant.ts";
import { findSlot, groupOf, isInTurn, slotAt, slotOf, type Slot } from "../../data/slot.ts";
import { isItemPile } from "../../foundry/item-piles.ts";
import { findActor, findToken, isOurActor, selectedTokens } from "../../foundry/lookup.ts";
import { tokenPicture } from "../../foundry/token-picture.ts";
import { activeIds, turnKey } from "../../rules/encounter/index.ts";
import { isLimited } from "../sheets/limited.ts";

export interface Subject {
  actor: Actor.Known;
  name: string;
  img: string;
  /** Null outside a running fight. */
  slot: Slot | null;
  /** Only where the bar is a whole group's. The rest is then of its first member in the turn. */
  group: Slot[] | null;
}

const TURN = "turn";
const DRAG_PIXELS = 10;

/** What goes before the selection: `TURN`, a combatant's UUID, or nothing. */
let shown = "";
let lastTurn = "";

export const showTurn = (): unknown => (shown = TURN);
export const showCombatant = (uuid: string): unknown => (shown = uuid);
export const showSelection = (): unknown => (shown = "");

/** The combat on this user's tracker or, with none there, a running one in which they have someone. */
export function currentCombat(): Combat.Stored | null {
  if (isOurCombat(game.combat)) return game.combat;
  return runningCombats().find((combat) => !game.user.isGM && membersOf(combat).some(({ isOwner }) => isOwner)) ?? null;
}

export function activeSlots(combat: Combat.Stored | null): Slot[] {
  const first = combat && membersOf(combat).get(activeIds(encounterOf(combat))[0] ?? "");
  return first ? groupOf(slotAt(combat, first)).filter(isInTurn) : [];
}

const isPlayable = (actor: unknown): actor is Actor.Known =>
  isOurActor(actor) && actor.isOwner && !isItemPile(actor) && !isLimited(actor);

function ofSlot(slot: Slot | null | undefined): Subject | null {
  const actor = slot && actorOf(slot.combatant);
  if (!slot || !isPlayable(actor)) return null;
  const { name, img } = slot.combatant;
  return { actor, name, img: img ?? actor.img ?? "", slot: slotOf(actor) && slot, group: null };
}

function ofActor(actor: unknown, token?: TokenDocument | null): Subject | null {
  if (!isPlayable(actor)) return null;
  const img = token ? tokenPicture(actor, token) : (actor.img ?? "");
  return { actor, name: token?.name ?? actor.name, img, slot: slotOf(actor), group: null };
}

function ofTurn(active: Slot[]): Subject | null {
  const [first] = active;
  if (!first || !active.every(({ combatant }) => combatant.isOwner)) return null;
  const subject = ofSlot(first);
  return subject && active.length > 1 ? { ...subject, group: groupOf(first) } : subject;
}

const areAllActive = (tokens: string[], active: Slot[]): boolean =>
  tokens.every((uuid) => active.some(({ combatant }) => combatant.token?.uuid === uuid));

/** A drag selects its token, but a GM who walks a group's members up still means to play the group. */
export function keepTurnThroughDrags(redraw: () => void): void {
  let press: PointerEvent | null = null;
  const onRelease = ({ x, y }: PointerEvent): void => {
    const isDrag = press && Math.hypot(x - press.x, y - press.y) > DRAG_PIXELS;
    if (!isDrag || !areAllActive(selectedTokens(), activeSlots(currentCombat()))) return;
    showTurn();
    redraw();
  };
  addEventListener("pointerdown", (event) => (press = shown === TURN ? event : null), true);
  addEventListener("pointerup", onRelease, true);
}

/** Several members of the group whose turn it is give the group. */
function ofSelection(active: Slot[]): Subject | null {
  const tokens = selectedTokens();
  if (tokens.length > 1 && areAllActive(tokens, active)) return ofTurn(active);
  const token = tokens.findLast((uuid) => isPlayable(findActor(uuid)));
  return token ? ofActor(findActor(token), findToken(token)) : null;
}

function ofPlayer(combat: Combat.Stored | null): Subject | null {
  if (game.user.isGM) return null;
  const fighter = combat && membersOf(combat).find(({ actor }) => isPlayable(actor));
  return fighter ? ofSlot(slotAt(combat, fighter)) : ofActor(game.actors.find(isPlayable));
}

function followTurn(combat: Combat.Stored | null, [first]: Slot[]): void {
  const turn = combat && first ? `${combat.id} ${turnKey(first.state)}` : "";
  if (turn === lastTurn) return;
  lastTurn = turn;
  const actor = first?.combatant.actor;
  if (actor && choosesFor(game.user, actor)) showTurn();
  else if (!game.user.isGM || shown !== TURN) showSelection();
}

export function currentSubject(): Subject | null {
  const combat = currentCombat();
  const active = activeSlots(combat);
  followTurn(combat, active);
  return (
    (shown === TURN ? ofTurn(active) : ofSlot(findSlot(shown))) ??
    ofSelection(active) ??
    ofActor(game.user.character) ??
    ofTurn(active) ??
    ofPlayer(combat)
  );
}
