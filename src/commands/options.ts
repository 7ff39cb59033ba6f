// What an actor can do now, and why not the rest. It asks the commands' own checks, and rolls and spends nothing.
import { innateAction, itemAction } from "../data/actions.ts";
import type { Action } from "../data/card/action.ts";
import type { UseCost } from "../data/card/change.ts";
import { turnStatsOf } from "../data/combatant.ts";
import type { Slot } from "../data/slot.ts";
import { automaticContext, type Context } from "../engine/context.ts";
import { whyNot } from "../engine/refusal.ts";
import { isOurItem } from "../foundry/lookup.ts";
import { move, type Move } from "../rules/encounter/index.ts";
import { checkAction, chosenAction, type Usable } from "./action/chosen.ts";
import { draftOfTurn } from "./draft/ahead.ts";
import { checkUse } from "./draft/budget.ts";
import { acceptOrOffer } from "./draft/guards.ts";

export interface Option {
  usable: Usable;
  action: Action;
  /** Null for an attack that needs none. */
  item: Item.Known | null;
}

/** As for this user's click. With no GM, a player's is posted for their next turn (P2). */
export function trialContext(): Context {
  const posting = { ahead: !game.users.activeGM, asked: false, isEarly: false, turn: null };
  return { ...automaticContext(), rehearsal: true, posting: game.user.isGM ? undefined : posting };
}

export function itemsInOrder(actor: Actor.Known): Item.Known[] {
  return actor.items.contents.flatMap((item: unknown) => (isOurItem(item) ? item : [])).sort((a, b) => a.sort - b.sort);
}

/** What play offers at once. A character's weapon must be drawn first, and what is unlearned or left behind must wait. */
export function isToHand(item: Item.Known, equipped = item.system.equipped === true): boolean {
  if (item.type === "ability") return item.system.learning.stage === "known";
  if (item.system.carry === "dropped") return false;
  return item.type !== "weapon" || item.actor?.type === "monster" || equipped;
}

/** In the sheet's order: attacks, abilities, then consumables. A monster's own attack leads, and a fist comes last. */
export function optionsOf(actor: Actor.Known): Option[] {
  const items = itemsInOrder(actor);
  const ofType = (type: string): Option[] =>
    items.flatMap((item) => {
      const action = item.type === type && itemAction(actor, item);
      return action ? { usable: { item: item.uuid }, action, item } : [];
    });
  const attack = actor.type === "monster" ? "basic" : "unarmed";
  const action = innateAction(actor, attack);
  const innate: Option[] = action ? [{ usable: { actor: actor.uuid, attack }, action, item: null }] : [];
  const own = [...ofType("weapon"), ...ofType("ability"), ...ofType("consumable")];
  return attack === "basic" ? [...innate, ...own] : [...own, ...innate];
}

/** Each answer is a sentence, or blank. It holds for one moment, since it checks each cost against the turn only once. */
export class Obstacles {
  readonly #actor: Actor.Known;
  readonly #context = trialContext();
  readonly #byCost = new Map<string, string>();

  constructor(actor: Actor.Known) {
    this.#actor = actor;
  }

  toSpend(cost: UseCost): string {
    const key = JSON.stringify(cost);
    const reason = this.#byCost.get(key) ?? whyNot(() => checkUse(this.#actor, cost, this.#context));
    this.#byCost.set(key, reason);
    return reason;
  }

  toUse({ usable, action: { cost } }: Option): string {
    const apartFromTurn = whyNot(() => {
      const { actor, action } = chosenAction(usable, this.#context);
      checkAction({ actor, action: { ...action, cost: null } }, this.#context);
    });
    return apartFromTurn || (cost ? this.toSpend(cost) : "");
  }

  toMove(slot: Slot, kind: Move["kind"]): string {
    const { combatant } = slot;
    const context = this.#context;
    return whyNot(() => {
      const draft = draftOfTurn(slot, context);
      acceptOrOffer(draft, context, combatant.name, (force) =>
        move(draft.state, combatant.id, turnStatsOf(combatant), { id: context.id, kind, force }),
      );
    });
  }
}
