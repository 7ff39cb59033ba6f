// The mover's side of a move: it asks, warns or refuses, and writes nothing.
import type { ActionData } from "../../data/card/action.ts";
import type { Agreement } from "../../data/moves.ts";
import { hasPosted, ownWaitingPosts } from "../../data/posts.ts";
import { isInTurn, type Slot } from "../../data/slot.ts";
import { confirm } from "../../foundry/confirm.ts";
import { localize, notify } from "../../foundry/i18n.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import type { Pace } from "../../rules/encounter/index.ts";
import { refusalKey } from "../draft/guards.ts";
import { paceFor, spendsSince } from "./charges.ts";
import { isTeleport, metersOf } from "./path.ts";
import { isForced, walkingSlot, pushed } from "./slot.ts";

export type Verdict = Agreement | "free" | "refused";
type Movement = TokenDocument.PreMovementOptions;

/** For a player: tells why, and lets the move go ahead only where the world has made its limits a warning. */
function overrun(reason: string, verdict: Verdict): Verdict {
  const allowed = game.settings.get(SYSTEM_ID, "movementWarns");
  notify("warn", allowed ? `${reason} ${localize("AH.Movement.movedAnyway")}` : reason);
  return allowed ? verdict : "refused";
}

function reasonFor({ combatant: { name } }: Slot, pace: Pace & { band: "beyond" }): string {
  if (pace.refusal !== "tooFar") return localize(refusalKey(pace.refusal), { name });
  return localize(pace.cost === Infinity ? "AH.Movement.impassable" : "AH.Movement.tooFar", { name, cost: pace.cost });
}

function judgeUndo(token: TokenDocument, slot: Slot, { destination }: Movement): Verdict {
  const agreement = { round: slot.state.round, buy: false };
  if (game.user.isGM) return agreement;
  const last = token.movementHistory.at(-1);
  if (isInTurn(slot) && spendsSince(slot, destination).length > 0) return agreement;
  if (isInTurn(slot) && last && isTeleport(last)) return "free";
  return overrun(localize("AH.Movement.lateUndo", { name: slot.combatant.name }), "free");
}

/** `agreed` is the number of actions that the user has said yes to. */
async function judgeWalk(token: TokenDocument, meters: number, agreed = 0): Promise<Verdict> {
  const slot = walkingSlot(token);
  if (!slot) return "free";
  const pace = paceFor(slot, meters);
  const agreement = { round: slot.state.round, buy: pace.band === "bought" };
  if (pace.band === "beyond") {
    const reason = reasonFor(slot, pace);
    const verdict = isInTurn(slot) ? agreement : "free";
    if (!game.user.isGM) return overrun(reason, verdict);
    return (await confirm("AH.Force.title", `${reason} ${localize("AH.Force.question")}`)) ? verdict : "refused";
  }
  if (pace.actions <= agreed) return agreement;
  const key = pace.actions === 1 ? "AH.Movement.buyOne" : "AH.Movement.buyMany";
  const wanted = await confirm("AH.Encounter.Move.buy", localize(key, { ...pace, name: slot.combatant.name }));
  // The turn may have changed while the question was open.
  return wanted ? judgeWalk(token, meters, pace.actions) : "refused";
}

/** P2: the token moves at once, but a post's range is measured when it is played. Gives a language key, or blank. */
function whyPostsHold(slot: Slot): string {
  if (hasPosted(slot) === "whole") return "AH.Post.Refusal.turnPosted";
  const hasAimed = ownWaitingPosts().some(({ card: { source }, data: { turn, preview } }) => {
    if (turn?.combatant !== slot.combatant.uuid || preview?.type !== "action") return false;
    const { aim, targets }: ActionData = JSON.parse(preview.data);
    return aim !== undefined || targets.some(({ actor }) => actor !== source.actor);
  });
  return hasAimed ? "AH.Post.Refusal.mustStay" : "";
}

export async function judge(token: TokenDocument, slot: Slot, movement: Movement): Promise<Verdict> {
  const { method, passed, pending } = movement;
  const byHand = method === "dragging" || method === "keyboard";
  const meters = metersOf(token, [...passed.waypoints, ...pending.waypoints]);
  if (method !== "undo" && !byHand && (meters === 0 || game.user.isGM)) return "free";
  const held = !game.user.isGM && isInTurn(slot) && whyPostsHold(slot);
  if (held && overrun(localize(held, { name: slot.combatant.name }), "free") === "refused") return "refused";
  if (method === "undo") return judgeUndo(token, slot, movement);
  if (!isForced(token, slot)) return judgeWalk(token, meters);
  pushed.delete(token);
  return "free";
}
