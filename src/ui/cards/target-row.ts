// One target's row on an action card, holding only what its viewer may see.
import type { ReactionOffer } from "../../commands/action/reaction-offers.ts";
import { dataFor, type ActionData, type Reaction, type Target } from "../../data/card/action.ts";
import type { Card } from "../../data/card/model.ts";
import { changesTarget, outcomeOf, type Outcome } from "../../data/card/outcome.ts";
import { affinityNote } from "../../data/card/situation.ts";
import {
  aliasOf,
  mayRead,
  ownsParticipant,
  readsRow,
  seesNumbers,
  seesOutcome,
  seesParticipant,
} from "../../data/card/visibility.ts";
import { isBlockedFor } from "../../data/card/wanted.ts";
import { localize, signed } from "../../foundry/i18n.ts";
import { statKey } from "../../foundry/labels.ts";
import { attackTotal, statusKey } from "../../rules/index.ts";
import { nameWithStatuses } from "../effect-names.ts";
import { xChoices, type XChoice } from "../x-choices.ts";
import { actionSums, exchangeSums } from "./action-sums.ts";
import { gmButtons, ownerButtons, reactionButton, type RowButton } from "./row-buttons.ts";
import type { Sum } from "./sum.ts";

export interface TargetRow {
  uuid: string;
  name: string;
  /** In a group attack: whose blow it is, and its total. */
  attacker: { uuid: string; name: string; total: number | null } | null;
  outcome: Outcome["outcome"] | null;
  sums: Sum[];
  /** What the target's own numbers made of the roll. */
  facts: string[];
  /** Each weakness, resistance or reaction that counted. */
  notes: string[];
  /** What it costs or gives them. */
  results: string[];
  state: Target["state"] | "blocked" | null;
  buttons: RowButton[];
  rareButtons: RowButton[];
  reactions: RowButton[];
  x: XChoice[] | null;
}

function factsOf({ action, rolled }: ActionData, { guard, ruledHit }: Target, outcome: Outcome): string[] {
  if (rolled?.attack?.combat === "d6") return [];
  const against =
    action.attack && outcome.against && `${localize(`AH.Stat.${action.attack.against}`)} ${outcome.against.total}`;
  const armor =
    rolled?.damage &&
    (outcome.outcome !== "miss" || action.damage?.halfOnMiss) &&
    guard.armor > 0 &&
    `${localize("AH.Stat.armor")} ${guard.armor}`;
  const passive = guard.penalty !== null && localize("AH.Card.passiveDefense");
  const cover = guard.cover && `${localize("AH.Status.covered")} ${signed(guard.cover)}`;
  return [against, passive, cover, armor, ruledHit && localize("AH.Card.ruled")].filter(
    (fact) => typeof fact === "string",
  );
}

function reactionNote({ kind, by, action, amount, spared }: Reaction, viewer: User): string {
  if (!seesParticipant(viewer, by)) return localize("AH.Ability.Reacted.unseen");
  const data = { by: by.name, name: action.name, amount: amount?.total ?? 0 };
  if (spared) {
    return localize("AH.Ability.Reacted.take", {
      ...data,
      spared: seesParticipant(viewer, spared) ? spared.name : "???",
    });
  }
  return localize(`AH.Ability.Reacted.${seesNumbers(viewer, by) ? kind : "veiled"}`, data);
}

function houseRuleNote(amounts: NonNullable<Target["houseRule"]>, isOpen: boolean): string {
  return isOpen ? localize("AH.Module.changedDamage", amounts) : localize("AH.Module.changedDamageVeiled");
}

function notesOf({ action }: ActionData, target: Target, { outcome }: Outcome, viewer: User): string[] {
  const { affinity, immune = [], reaction, houseRule } = target;
  const lands = outcome === "hit" || outcome === "reached";
  const grazes = !lands && outcome !== "unanswered" && action.damage?.halfOnMiss;
  const felt = [
    ...(affinity && (lands || grazes) ? [affinityNote(affinity, action.damage?.element)] : []),
    ...(lands ? immune.map((status) => affinityNote("immune", status)) : []),
  ];
  return [
    ...(reaction ? [reactionNote(reaction, viewer)] : []),
    ...(grazes ? [localize("AH.Ability.halfOnMiss")] : []),
    ...felt.map(({ key, data }) => localize(key, data)),
    ...(houseRule ? [houseRuleNote(houseRule, seesNumbers(viewer, target))] : []),
  ];
}

function resultsOf({ action }: ActionData, { pools, conditions, outcome }: Outcome, amounts: boolean): string[] {
  const pool = (name: "hp" | "sp", amount = 0): string =>
    `${amount < 0 ? "−" : "+"}${Math.abs(amount)} ${localize(statKey(name))}`;
  const harmless = !pools.hp && action.damage && (outcome === "hit" || outcome === "reached");
  return [
    amounts && pools.hp && pool("hp", pools.hp),
    amounts && harmless && localize("AH.Card.noDamage"),
    amounts && pools.sp && pool("sp", pools.sp),
    ...(conditions.effects?.map(({ data }) => data && nameWithStatuses(data)) ?? []),
    conditions.dose && localize("AH.Status.poisoned"),
    ...(conditions.cures?.map((status) => localize("AH.Card.cures", { status: { key: statusKey(status) } })) ?? []),
  ].filter((result) => typeof result === "string");
}

function stateOf(card: Card, { actor, state }: Target): TargetRow["state"] {
  return isBlockedFor(card, actor) ? "blocked" : state;
}

function buttonsOf(card: Card<ActionData>, target: Target, outcome: Outcome | null, viewer: User): RowButton[] {
  const { stage } = card.data;
  // An Apply button would tell one who dodged blind that they failed.
  const answers = outcome && ownsParticipant(viewer, target) && seesOutcome(viewer, card, target);
  const rules = viewer.isGM && mayRead(card, viewer) && (stage === "rolled" || stage === "declared");
  return [
    ...(answers ? ownerButtons(card, target, outcome, viewer) : []),
    ...(rules ? gmButtons(target, outcome, dataFor(card.data, target)) : []),
  ];
}

/** `offers` are the reactions that the viewer could use on it. */
export function targetRow(
  card: Card<ActionData>,
  target: Target,
  viewer: User,
  offers: readonly ReactionOffer[],
): TargetRow | null {
  const { blow } = target;
  const data = dataFor(card.data, target);
  const readsCard = readsRow(viewer, card, target);
  const isConcerned = ownsParticipant(viewer, target) && card.concerns.includes(target.actor);
  if (readsCard ? !seesParticipant(viewer, target) : !isConcerned) return null;
  const outcome = data.stage === "rolled" ? outcomeOf(data, target) : null;
  const buttons = buttonsOf(card, target, outcome, viewer);
  const attack = data.rolled?.attack;
  const total = attack && readsCard ? attackTotal(attack).total : null;
  const row = {
    uuid: target.uuid,
    name: target.name,
    attacker: blow
      ? { uuid: readsCard ? blow.by.uuid : aliasOf(blow.by), name: readsCard ? blow.by.name : "???", total }
      : null,
    outcome: null,
    sums: [],
    facts: [],
    notes: [],
    results: [],
    state: null,
    buttons: buttons.filter(({ rare }) => !blow || !rare),
    rareButtons: buttons.filter(({ rare }) => blow && rare),
    reactions: offers.map(reactionButton),
    x: null,
  };
  if (!outcome || !readsCard || (target.answer && !mayRead(target.answer, viewer))) return row;
  const open = { target: seesNumbers(viewer, target), attacker: seesNumbers(viewer, blow?.by ?? card.source) };
  const d6 = attack?.combat === "d6" ? attack : null;
  return {
    ...row,
    outcome: outcome.outcome,
    sums: [
      ...(blow ? actionSums(blow.by, data, open.attacker, changesTarget(outcome)) : []),
      ...(d6 ? exchangeSums(d6, target, outcome, open) : []),
    ],
    facts: open.target ? factsOf(data, target, outcome) : [],
    notes: notesOf(data, target, outcome, viewer),
    // In 2d10 combat the damage that gets through gives the armour away; in d6 it is the difference of two totals.
    results: resultsOf(data, outcome, open.target || d6 !== null),
    state: (open.target || d6) && changesTarget(outcome) ? stateOf(card, target) : null,
    x: viewer.isGM && target.answer?.defense ? xChoices(target.guard.skill) : null,
  };
}
