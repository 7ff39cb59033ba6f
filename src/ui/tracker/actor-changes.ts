// Core does not redraw the tracker when an actor or a token changes, though our rows show much of both.
import { ACTOR_HOOKS } from "../../commands/encounter/reconcile.ts";
import { actorOf, participantOfCombatant, turnStatsOf } from "../../data/combatant.ts";
import { nameWithStatuses } from "../effect-names.ts";
import { countsOf } from "../situations/counts.ts";

type AnyDocument = foundry.abstract.Document.Any;

const HOOKS = [...ACTOR_HOOKS, "createItem", "updateItem", "deleteItem", "updateToken"] as const;

/** All that each row took from its actor and its token, when either last changed. */
const shown = new WeakMap<Combatant, string>();

/** Gives whether it is news. */
function noteShown(combatant: Combatant): boolean {
  const before = shown.get(combatant);
  const now = JSON.stringify([
    turnStatsOf(combatant),
    participantOfCombatant(combatant),
    combatant.isOwner,
    actorOf(combatant)?.system.hp,
    combatant.actor?.appliedEffects.map(nameWithStatuses),
    countsOf(actorOf(combatant), true),
  ]);
  shown.set(combatant, now);
  return now !== before;
}

/** The id of the token, or else of the world's actor, that it is or belongs to. */
function bearerOf(document: AnyDocument): string | null {
  return document instanceof TokenDocument || !document.parent ? document.id : bearerOf(document.parent);
}

const allCombatants = (): Combatant[] => game.combats.contents.flatMap(({ combatants }) => combatants.contents);

export function redrawOnActorChanges(): void {
  const changed = new Set<string | null>();
  const redraw = foundry.utils.debounce(() => {
    const touched = allCombatants().filter(
      ({ tokenId, actorId, token }) => changed.has(tokenId) || changed.has(token?.actorId ?? actorId),
    );
    changed.clear();
    if (touched.filter(noteShown).length > 0) void ui.combat?.render();
  }, 0);
  for (const hook of HOOKS) {
    Hooks.on(hook, (document: AnyDocument) => {
      changed.add(bearerOf(document));
      redraw();
    });
  }
  // Core draws these itself.
  for (const hook of ["createCombatant", "updateCombatant"] as const)
    Hooks.on(hook, (each: Combatant) => void noteShown(each));
  allCombatants().forEach(noteShown);
}
