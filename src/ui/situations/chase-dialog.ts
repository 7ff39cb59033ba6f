import { DEFAULT_HEAD_START, startChase } from "../../commands/situations/chase.ts";
import { participantOf, type Participant } from "../../data/card/participant.ts";
import { currentChase } from "../../data/situations.ts";
import { slotOf } from "../../data/slot.ts";
import { isDown } from "../../data/statuses.ts";
import { localize } from "../../foundry/i18n.ts";
import { isItemPile } from "../../foundry/item-piles.ts";
import { findActor, isOurActor } from "../../foundry/lookup.ts";
import { isChaseOver } from "../../rules/index.ts";
import { openForm, typed } from "../dialogs/form-dialog.ts";
import { run } from "../run.ts";
import { targetCandidates } from "../targets.ts";
import { showChase } from "./chase-window.ts";

/** Those who are fleeing run; whoever still stands on the other side of their fight gives chase. */
function likelyRole(actor: Actor.Known | null, quarries: readonly Actor.Known[]): string {
  if (!actor) return "";
  if (quarries.includes(actor)) return "quarry";
  const fight = slotOf(actor)?.combat;
  return fight && quarries.some((each) => slotOf(each)?.combat === fight && each.type !== actor.type) ? "pursuer" : "";
}

/** Those at hand who are standing and, if none is a monster, the directory's. */
function possibleRunners(quarry: string): Participant[] {
  const atHand = targetCandidates([quarry], true).filter(({ actor }) => {
    const found = findActor(actor);
    return found && !isDown(found);
  });
  const canRun = (actor: Actor.Known | null): boolean => actor?.type === "monster" && !isDown(actor);
  if (atHand.some(({ actor }) => canRun(findActor(actor)))) return atHand;
  const others = game.actors.contents
    .flatMap((actor: unknown) => (isOurActor(actor) && canRun(actor) && !isItemPile(actor) ? actor : []))
    .map((actor) => participantOf(actor));
  return [...atHand, ...others];
}

export function openChaseDialog(quarry = ""): void {
  const candidates = possibleRunners(quarry);
  const quarries = candidates
    .flatMap(({ actor }) => findActor(actor) ?? [])
    .filter((actor) => actor === findActor(quarry) || actor.statuses.has("fleeing"));
  const rows = candidates.map((each) => {
    const likely = likelyRole(findActor(each.actor), quarries);
    const roles = ["", "quarry", "pursuer"].map((value) => ({
      value,
      label: `AH.Chase.${value || "out"}`,
      checked: value === likely,
    }));
    return { ...each, roles };
  });
  openForm({
    title: localize("AH.Chase.start"),
    template: "situations/start-chase",
    width: 420,
    context: { rows, headStart: DEFAULT_HEAD_START },
    buttons: [{ action: "start", label: "AH.Button.startChase", icon: "fa-person-running" }],
    async submit(values) {
      const cast = (role: string): string[] =>
        candidates.filter((_, at) => typed(values, `role${at}`) === role).map(({ uuid }) => uuid);
      const distances = { headStart: typed(values, "headStart"), goal: typed(values, "goal") };
      return run(startChase, { quarries: cast("quarry"), pursuers: cast("pursuer"), ...distances });
    },
  });
}

/** The chase that is under way, or else a new one. */
export async function openChase(): Promise<void> {
  const chase = currentChase();
  if (chase && !isChaseOver(chase)) await showChase();
  else openChaseDialog();
}
