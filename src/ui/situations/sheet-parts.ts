// What the special situations add to an actor's sheet.
import { loadCarriedBy } from "../../data/bag.ts";
import { combatKindOf, xOf } from "../../data/slot.ts";
import { isDown } from "../../data/statuses.ts";
import { localize } from "../../foundry/i18n.ts";
import { isOurActor } from "../../foundry/lookup.ts";
import { combatUses, SUCCESSES_TO_LEARN } from "../../rules/index.ts";
import type { SheetPart } from "../sheets/layout.ts";
import { ariaFlag, control, type RowControl } from "../sheets/rows.ts";
import { xChoices } from "../x-choices.ts";
import { countsOf } from "./counts.ts";

type Part = SheetPart<Actor.Known>;

/** Commands reach only the world's actors. */
const isInPlay = (actor: Actor): boolean => !actor.pack;

/** C9. With no map there is no token HUD to set them. */
export const DEFENSELESS = ["surprised", "helpless"] as const;

const xShown = new WeakMap<Actor, number>();

/** In a fight X is the combat's, whose changes redraw no sheet. */
function redrawStaleX(): void {
  for (const app of foundry.applications.instances.values()) {
    const actor: unknown = app instanceof foundry.applications.api.DocumentSheetV2 && app.document;
    if (isOurActor(actor) && xShown.has(actor) && xShown.get(actor) !== xOf(actor)) void app.render();
  }
}
Hooks.on("updateCombat", redrawStaleX);
Hooks.on("deleteCombat", redrawStaleX);

export const situationsPart: Part = {
  template: "situations/sheet",
  when: isInPlay,
  context(actor) {
    const skill = xOf(actor);
    const usesX = combatUses(combatKindOf(actor), "x");
    xShown.set(actor, skill);
    return {
      counts: countsOf(actor, true),
      guards: DEFENSELESS.map((status) => ({ status, pressed: actor.statuses.has(status) })),
      down: isDown(actor),
      dead: actor.statuses.has("dead"),
      skill: usesX && skill,
      x: usesX && game.user.isGM && xChoices(skill),
    };
  },
};

function lessonsOf(actor: Actor): Item.OfType<"ability">[] {
  return actor.itemTypes.ability.filter(({ system }) => system.learning.stage !== "known");
}

export const lessonsPart: Part = {
  template: "situations/lessons",
  when: (actor) => isInPlay(actor) && lessonsOf(actor).length > 0,
  context: (actor) => ({
    lessons: lessonsOf(actor).map(({ id, name, system: { learning } }) => ({
      id,
      name,
      progress: localize(`AH.Lesson.stage.${learning.stage}`, {
        successes: learning.successes,
        needed: SUCCESSES_TO_LEARN,
      }),
      pips: learning.stage === "practicing" && "◆".repeat(learning.successes).padEnd(SUCCESSES_TO_LEARN, "◇"),
      approved: learning.stage !== "unlearned",
      tried: learning.tried,
    })),
  }),
};

/** A monster's bag shows only once it matters. */
export const bagPart: Part = {
  template: "situations/bag",
  when(actor) {
    const { hand, overflow } = loadCarriedBy(actor);
    return isInPlay(actor) && (actor.type === "character" || hand.length + overflow.length > 0);
  },
  context(actor) {
    const { bag, hand, dropped, overflow } = loadCarriedBy(actor);
    const names = (things: typeof bag): string => things.map(({ name }) => name).join(", ");
    const slots = actor.system.stats.bag.total;
    const hasMoney = actor.system.details.money > 0;
    return { used: bag.length, slots, hasMoney, hand: names(hand), dropped: names(dropped), overflow: names(overflow) };
  },
};

export function situationTags({ system }: Item.Known): string[] {
  if (system.learning && system.learning.stage !== "known") return [localize("AH.Lesson.title")];
  const isHeld = system.carry === "hand" && !system.equipped;
  return isHeld || system.carry === "dropped" ? [localize(`AH.Bag.${system.carry}`)] : [];
}

export function situationControls({ name, system, actor }: Item.Known): RowControl[] {
  if (!actor || !isInPlay(actor) || system.quantity === 0) return [];
  if (system.learning) {
    const pressed = ariaFlag(system.learning.stage !== "known");
    return game.user.isGM
      ? [{ ...control("toggleLearning", "fa-graduation-cap", "AH.Lesson.toggle", name), pressed }]
      : [];
  }
  if (system.carry === "dropped") return [control("pickUp", "fa-arrow-up-from-bracket", "AH.Bag.pickUp", name)];
  const give = control("giveItem", "fa-gift", "AH.Button.give", name);
  if (system.equipped) return [give];
  if (system.carry === "bag") return [control("takeInHand", "fa-hand", "AH.Bag.take", name), give];
  return [
    control("stow", "fa-suitcase", "AH.Bag.stow", name),
    control("dropItem", "fa-arrow-down", "AH.Bag.drop", name),
    give,
  ];
}
