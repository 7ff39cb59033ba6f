// What waits for this user, on top of the bar. However much that is, it takes a few lines until it is unfolded.
import { applyDamage } from "../../commands/action/apply.ts";
import { Reactions } from "../../commands/action/reaction-offers.ts";
import { isOut, membersOf } from "../../data/combatant.ts";
import { groupName } from "../../data/groups.ts";
import { ownWaitingPosts } from "../../data/posts.ts";
import { waitingCards } from "../../data/waiting-cards.ts";
import { localize, signed } from "../../foundry/i18n.ts";
import { statKey } from "../../foundry/labels.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { sum } from "../../rules/index.ts";
import { run } from "../run.ts";
import { cardLines, markOf, type Line } from "./card-lines.ts";
import type { Control } from "./control.ts";
import { combatControl, groupOffers, isDecided } from "./turn.ts";

const CHOICES_SHOWN = 2;
const NAMES_LISTED = 4;

export interface Waiting {
  lines: Line[];
  /** How many things wait. */
  count: number;
  /** Some of them have a line only when it is unfolded. */
  folds: boolean;
  /** Leaves these cards to the chat. */
  dismiss: Control | null;
}

/** A player may roll their own before the fight. Start rolls for whoever has not. */
function initiativeLines(combat: Combat.Stored): Line[] {
  if (game.user.isGM || combat.started) return [];
  const unrolled = membersOf(combat).filter((each) => each.isOwner && each.initiative === null && !isOut(each));
  if (unrolled.length === 0 || ownWaitingPosts().some(({ data }) => data.request.name === "rollInitiative")) return [];
  const use = async (): Promise<unknown> => combat.rollInitiative(unrolled.map(({ id }) => id));
  const roll: Control = { key: "initiative roll", label: localize("AH.Encounter.Tool.roll"), look: "primary", use };
  const text = localize("AH.Bar.unrolled", { name: groupName(unrolled) });
  return [{ key: "initiative", text, controls: [roll], isChoice: true }];
}

/** M1: alike latecomers can be grouped until their first turn. */
function arrivalLines(combat: Combat.Stored): Line[] {
  const controls = combat.started ? groupOffers(combat) : [];
  return controls.length > 0 ? [{ key: "arrived", text: localize("AH.Bar.arrived"), controls, isChoice: true }] : [];
}

function endingLines(combat: Combat.Stored): Line[] {
  if (!game.user.isGM || !combat.started || !isDecided(combat)) return [];
  const end: Control = { ...combatControl(combat, "endCombat", "AH.Encounter.endCombat"), look: "primary" };
  return [{ key: "decided", text: localize("AH.Bar.decided"), controls: [end], isChoice: true }];
}

const cardsOf = (lines: readonly Line[]): ChatMessage[] => [...new Set(lines.flatMap(({ message }) => message ?? []))];

/** Such as "Iara −14 HP, Bento −6 HP + ???", where Bento has also taken a blow whose amount is not shown. */
function totalsOf(lines: readonly Line[]): string {
  const byTarget = Map.groupBy(
    lines.flatMap(({ applies }) => applies ?? []),
    ({ target }) => target,
  );
  const totals = [...byTarget.values()].map((blows) => {
    const hp = sum(blows.map((blow) => blow.hp ?? 0));
    const unshown = blows.some((blow) => blow.hp === null) ? ["+ ???"] : [];
    return [blows[0]?.name, ...(hp === 0 ? [] : [signed(hp), localize(statKey("hp")), ...unshown])].join(" ");
  });
  const more = totals.length - NAMES_LISTED;
  return [...totals.slice(0, NAMES_LISTED), ...(more > 0 ? [`+${more}`] : [])].join(", ");
}

function applyAllLine(lines: readonly Line[]): Line {
  const use = async (): Promise<unknown> =>
    Promise.all(cardsOf(lines).map(async ({ uuid }) => run(applyDamage, { message: uuid })));
  return {
    key: "applyAll",
    text: localize("AH.Bar.toApply", { count: lines.length }),
    result: totalsOf(lines),
    controls: [{ key: "applyAll all", label: localize("AH.Button.applyAll"), look: "primary", use }],
    isChoice: false,
  };
}

function dismissControl(cards: readonly ChatMessage[]): Control {
  // Only those that still wait are remembered, so the list does not grow.
  const use = async (): Promise<unknown> => game.settings.set(SYSTEM_ID, "dismissedCards", cards.map(markOf).join());
  return { key: "dismiss", label: localize("AH.Bar.dismiss"), icon: "fa-xmark", look: "icon", use };
}

export function waitingOf(combat: Combat.Stored | null, isUnfolded: boolean): Waiting {
  const dismissed = new Set(game.settings.get(SYSTEM_ID, "dismissedCards").split(","));
  const cards = waitingCards();
  const isDismissed = (card: ChatMessage): boolean => dismissed.has(markOf(card));
  const reactions = new Reactions(game.user);
  const fromCards = cards.filter((each) => !isDismissed(each)).flatMap((each) => cardLines(each, reactions));
  const ofFight = combat ? [...endingLines(combat), ...initiativeLines(combat), ...arrivalLines(combat)] : [];
  const all = [...fromCards, ...ofFight];
  const toApply = all.filter(({ applies }) => applies);
  const isSummed = toApply.length > 1;
  const first = all.filter((line) => line.isChoice).slice(0, CHOICES_SHOWN);
  const few = all.filter((line) => first.includes(line) || (!isSummed && !line.isChoice));
  return {
    lines: [...(isUnfolded ? all : few), ...(isSummed ? [applyAllLine(toApply)] : [])],
    count: all.length,
    folds: few.length < all.length,
    dismiss: fromCards.length > 0 ? dismissControl([...cards.filter(isDismissed), ...cardsOf(fromCards)]) : null,
  };
}
