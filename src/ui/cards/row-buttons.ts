// The buttons on a target's row, for those who may press them.
import type { ReactionOffer } from "../../commands/action/reaction-offers.ts";
import { dataFor, type ActionData, type Target } from "../../data/card/action.ts";
import type { Card } from "../../data/card/model.ts";
import { changesTarget, type Outcome } from "../../data/card/outcome.ts";
import { readsRow, seesNumbers } from "../../data/card/visibility.ts";
import { localize, percent } from "../../foundry/i18n.ts";
import { statKey } from "../../foundry/labels.ts";
import { findActor } from "../../foundry/lookup.ts";
import { dodgeChance, SCALES } from "../../rules/index.ts";

export interface RowButton {
  action: string;
  /** In the viewer's language. */
  label: string;
  /** Shown in place of the label, which then names the button for screen readers. */
  symbol?: string;
  icon?: string;
  value?: string;
  /** In small print: a chance, or a cost. */
  detail?: string;
  primary?: boolean;
  /** A group attack's row folds it away. */
  rare?: boolean;
}

const button = (action: string, extras: Partial<RowButton> = {}, label = action): RowButton => ({
  action,
  label: localize(`AH.Button.${label}`),
  ...extras,
});
const SCALE_SYMBOLS = { full: "×1", half: "½", double: "×2" };

/** C4, with the defender's Destreza as it is now. Only for one who may see the attacker's. */
function chanceToDodge(card: Card<ActionData>, target: Target, viewer: User): string {
  const attack = dataFor(card.data, target).rolled?.attack;
  const defender = findActor(target.actor)?.system.attributes.dexterity.total;
  if (attack?.combat !== "d6" || defender === undefined) return "";
  return readsRow(viewer, card, target) && seesNumbers(viewer, target.blow?.by ?? card.source)
    ? percent(dodgeChance(attack.dexterity, defender))
    : "";
}

export function ownerButtons(card: Card<ActionData>, target: Target, outcome: Outcome, viewer: User): RowButton[] {
  if (outcome.outcome === "unanswered") {
    const answer = (value: string, detail = ""): RowButton => button("defend", { value, detail, primary: true }, value);
    return [answer("dodge", chanceToDodge(card, target, viewer)), answer("defend")];
  }
  if (!changesTarget(outcome)) return [];
  const applied = target.state === "applied";
  const scalable = outcome.baseDamage > 0 || (outcome.pools.hp ?? 0) > 0;
  const scales = SCALES.filter((scale) => scalable && (applied ? scale !== target.scale : scale !== "full")).map(
    (value) => button("apply", { symbol: SCALE_SYMBOLS[value], value, rare: true }, value),
  );
  const icon = (name: string): Partial<RowButton> => (target.blow ? { icon: name } : {});
  const main = applied
    ? button("undo", icon("fa-rotate-left"))
    : button("apply", { ...icon("fa-check"), primary: true });
  return [main, ...scales];
}

export function reactionButton({ item, by }: ReactionOffer): RowButton {
  const cost = item.system.cost ?? 0;
  const detail = cost > 0 ? `${cost} ${localize(statKey("sp"))}` : "";
  return { action: "react", label: `${by.name}: ${item.name}`, value: item.uuid, detail };
}

export function gmButtons(target: Target, outcome: Outcome | null, { action }: ActionData): RowButton[] {
  const forZero = outcome?.outcome === "hit" && action.damage && outcome.baseDamage === 0 && target.symbolic === 0;
  const buttons = [
    forZero && button("symbolic"),
    outcome?.outcome === "miss" && button("ruleHit", { icon: "fa-gavel" }),
    target.reaction && button("undoReaction", { icon: "fa-shield-halved" }),
    button("retarget", { icon: "fa-crosshairs" }),
  ];
  return buttons.flatMap((each) => (each ? { ...each, rare: true } : []));
}
