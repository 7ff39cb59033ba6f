// Core, modules and the token HUD change combatants, actors, `round` and `turn` without our commands. The acting tab
// then feeds what it finds to the machine. It reads only the documents, so it is safe to repeat at any time.
import { encounterOf, isOurCombat, markerOf, runningCombats, storedState } from "../../data/combat.ts";
import { isActingTab, runAutomatically, standBy } from "../../engine/acting-tab.ts";
import type { Context } from "../../engine/context.ts";
import type { Plan } from "../../engine/operation.ts";
import { encounterText, isRunning, jumpTo, startFight, type Encounter } from "../../rules/encounter/index.ts";
import { LIMITS } from "../../rules/index.ts";
import { draftOf, syncRoster, type Draft } from "../draft/draft.ts";
import { accept } from "../draft/guards.ts";
import { needsPlacing, placeEveryone } from "./placing.ts";
import { planDraft } from "./save.ts";

const due = new Set<Combat.Stored>();

const isBehind = ({ combat, state }: Draft): boolean => encounterText(state) !== storedState(combat);
const lacksPlaces = (draft: Draft): boolean => encounterOf(draft.combat).phase === "fight" && needsPlacing(draft);

/** Core moves `turn` whenever the list changes; only a move with the same list is someone's jump. */
function hasSameRoster({ combat, state }: Draft): boolean {
  const rosterOf = ({ order, fighters }: Encounter): string => order.map((id) => [id, fighters[id]?.defeated]).join();
  return rosterOf(state) === rosterOf(encounterOf(combat));
}

function markerMoved({ combat, state }: Draft): boolean {
  const { round, turn } = markerOf(combat, state);
  return round !== combat.round || turn !== combat.turn;
}

/** A jump that the rules refuse is undone by the mirror. */
function followMarker(draft: Draft, round: number, turn: number | null): void {
  const { combat, state } = draft;
  const id = draft.ranks.size > 0 ? state.order[turn ?? 0] : combat.turns[turn ?? 0]?.id;
  if (!id || (turn === null && round === markerOf(combat, state).round)) return;
  const result = jumpTo(state, state.phase === "surprise" && round === 1 ? 0 : round, id);
  if (typeof result !== "string") accept(draft, result);
}

async function reconcile(combat: Combat.Stored, context: Context): Promise<Plan | void> {
  due.delete(combat);
  if (!game.combats.has(combat.id) || combat.combatants.size > LIMITS.combatants) return;
  const { round, turn } = combat;
  const starts = !isRunning(encounterOf(combat));
  if (starts && (round === 0 || combat.combatants.size === 0)) return;
  const draft = draftOf(combat);
  if (starts || lacksPlaces(draft)) {
    // C1: after core's Reset Initiative all roll at once, as they do at the start.
    const isForAll = starts || combat.combatants.contents.every(({ initiative }) => initiative === null);
    await placeEveryone(draft, isForAll ? "drawn" : "as listed");
    syncRoster(draft);
    if (starts) followMarker(accept(draft, startFight(draft.state)), round, turn);
  } else if (hasSameRoster(draft) && markerMoved(draft)) followMarker(draft, round, turn);
  return planDraft(draft, context);
}

export function isOutOfStep(combat: Combat.Stored): boolean {
  if (!game.combats.has(combat.id) || !isRunning(encounterOf(combat))) return false;
  const draft = draftOf(combat);
  return lacksPlaces(draft) || isBehind(draft) || markerMoved(draft);
}

export function reconcileSoon(combat: Combat): void {
  if (!game.user.isActiveGM || !isOurCombat(combat) || due.has(combat)) return;
  const seen = storedState(combat);
  if (!isActingTab()) return standBy(() => seen === storedState(combat) && isOutOfStep(combat));
  due.add(combat);
  runAutomatically(async (context) => reconcile(combat, context));
}

/** For a tab that has just taken the role. What it had queued before has been given up. */
export function reconcileAll(): void {
  due.clear();
  game.combats.forEach(reconcileSoon);
}

/** What can make an actor fall, die or recover. */
export const ACTOR_HOOKS = [
  "updateActor",
  "deleteActor",
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
] as const;

export function watchCombats(): void {
  const reconcileRunning = (): void => runningCombats().forEach(reconcileSoon);
  for (const hook of ACTOR_HOOKS) Hooks.on(hook, reconcileRunning);
  // A token notes its moves in its flags, and an unlinked one's actor can be changed through it.
  Hooks.on("updateToken", (_token, changes) => {
    if (["flags", "delta", "actorId", "actorLink"].some((key) => key in changes)) reconcileRunning();
  });
}
