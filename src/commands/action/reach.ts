// A1–A3. Whom a use takes: those whom its user names, within its range and its number, or those inside its area.
import * as v from "valibot";
import { isHarmful } from "../../data/actions.ts";
import { aimedSquare, isOnMap, takenBy, type Aim } from "../../data/areas.ts";
import type { Action, ActionData, Target } from "../../data/card/action.ts";
import { participantOf, type Participant } from "../../data/card/participant.ts";
import { seesParticipant } from "../../data/card/visibility.ts";
import {
  checksRange,
  isAimOutOfRange,
  isOutOfRange,
  metersBetween,
  positionOf,
  type Position,
} from "../../data/positions.ts";
import type { Context } from "../../engine/context.ts";
import * as input from "../../engine/input.ts";
import { refuse, refuseUnlessForced } from "../../engine/refusal.ts";
import { localize, notify, type MessageData } from "../../foundry/i18n.ts";
import { findActor, findToken } from "../../foundry/lookup.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { farthestOf, gridDistance, LIMITS, type Area, type CombatKind, type Square } from "../../rules/index.ts";
import { titleOf } from "./formulas.ts";
import { targetsOf } from "./targets.ts";

const coordinate = v.pipe(v.number(), v.finite());

export const TARGETING = {
  targets: v.optional(input.uuids, []),
  aim: v.optional(v.union([input.uuid, v.object({ x: coordinate, y: coordinate })])),
  /** Those inside an area whom it does not take, such as one behind a wall. */
  except: v.optional(input.uuids, []),
};

interface Choice {
  targets: string[];
  aim?: Aim | undefined;
  except: string[];
}

type Reached = Pick<ActionData, "action" | "aim">;

/** The setting that only warns about movement covers range too. */
export function overreach(context: Context, key: string, data: MessageData): void {
  if (!game.settings.get(SYSTEM_ID, "movementWarns")) refuseUnlessForced(context, key, data);
  else if (context.rehearsal) notify("warn", `${localize(key, data)} ${localize("AH.Reach.usedAnyway")}`);
}

/** Metres to the farthest that it could take. */
export function rangeOf({ reach }: Action): number | null {
  return reach?.area ? farthestOf(reach.area, reach.range) : (reach?.range ?? null);
}

/** Those in an area that was aimed, as tokens stand now. Null for any other use, and with no map. */
export function insideArea(user: string, { action, aim }: Reached): Participant[] | null {
  const [area, position] = [action.reach?.area, positionOf(user)];
  return aim === undefined || !area || !position ? null : takenBy(area, position, aim, !isHarmful(action));
}

/** Tells who is beyond an action, as tokens stand now. Nobody is, where range is not checked. */
function beyondTest(user: string, reached: Reached): (target: Participant) => boolean {
  const inside = insideArea(user, reached)?.map(({ actor }) => actor);
  if (!inside) return ({ uuid }) => isOutOfRange(user, uuid, rangeOf(reached.action));
  return ({ actor }) => !inside.includes(actor) && checksRange(user);
}

function refuseBeyond(user: string, target: Participant, { action, aim }: Reached, context: Context): void {
  const name = titleOf(action);
  if (!seesParticipant(context.sender, target)) overreach(context, "AH.Reach.unseen.outOfRange", { name });
  else if (aim !== undefined) overreach(context, "AH.Reach.area.outOfRange", { name, target: target.name });
  else {
    const lengths = { meters: metersBetween(user, target.uuid) ?? 0, range: rangeOf(action) ?? 0 };
    overreach(context, "AH.Reach.target.outOfRange", { name, target: target.name, ...lengths });
  }
}

/** A2. It counts only those whom the sender knows of. */
export function checkCount(action: Action, targets: readonly Participant[], context: Context): void {
  const limit = action.reach?.area ? null : (action.reach?.targets ?? null);
  const count = targets.filter((target) => seesParticipant(context.sender, target)).length;
  const data = { name: titleOf(action), count };
  if (count > LIMITS.targets) refuse("AH.Reach.many.tooManyTargets", { ...data, limit: LIMITS.targets });
  if (limit === null || targets.length <= limit) return;
  const key = limit === 1 ? "AH.Reach.one.tooManyTargets" : "AH.Reach.many.tooManyTargets";
  refuseUnlessForced(context, key, { ...data, count: targets.length, limit });
}

function isHiddenFrom({ sender }: Context, uuid: string): boolean {
  const actor = findActor(uuid);
  return !!actor && !seesParticipant(sender, participantOf(actor, findToken(uuid) ?? undefined));
}

function checkedAim(action: Action, area: Area, user: Position, aim: Aim | undefined, context: Context): Square | null {
  const [name, range] = [titleOf(action), action.reach?.range ?? null];
  const isKnown = typeof aim !== "string" || !isHiddenFrom(context, aim);
  if (aim !== undefined && !(isKnown && isOnMap(user.scene, aim))) refuse("AH.Reach.aimOffMap", { name });
  const square = aimedSquare(user, aim);
  // A cone or a line is aimed only to give it a direction.
  if (area.shape !== "circle") return square ?? refuse("AH.Reach.needsAim", { name });
  if (square && range === 0) refuse("AH.Reach.round.outOfRange", { name });
  if (square && isAimOutOfRange(user, square, range)) {
    const meters = gridDistance(user.grid, user.squares, [square]);
    overreach(context, "AH.Reach.aim.outOfRange", { name, meters, range: range ?? 0 });
  }
  return square;
}

/** An area finds its own targets, unless they are named in place of an aim. */
function placeArea(
  user: string,
  action: Action,
  choice: Choice,
  context: Context,
): Pick<Reached, "aim"> & { found: string[] } {
  const [name, area, position] = [titleOf(action), action.reach?.area, positionOf(user)];
  if (area && area.size <= 0) refuse("AH.Reach.areaHasNoSize", { name });
  if (choice.aim !== undefined && !area) refuse("AH.Reach.noArea", { name });
  if (choice.aim !== undefined && !position) refuse("AH.Reach.noMap", { name });
  if (!area || !position || (choice.aim === undefined && choice.targets.length > 0)) return { found: [] };
  const aim = checkedAim(action, area, position, choice.aim, context);
  const spared = new Set(choice.except.map((uuid) => findActor(uuid)?.uuid));
  const taken = takenBy(area, position, aim, !isHarmful(action)).filter(({ actor }) => !spared.has(actor));
  return { aim, found: taken.map(({ uuid }) => uuid) };
}

/** Help that names nobody is for its user. */
export function chooseTargets(
  { uuid: user }: Participant,
  action: Action,
  choice: Choice,
  combat: CombatKind,
  context: Context,
): Pick<ActionData, "targets" | "aim"> {
  const { found, ...placed } = placeArea(user, action, choice, context);
  const onSelf = choice.targets.length === 0 && placed.aim === undefined && !isHarmful(action);
  const targets = targetsOf(onSelf ? [user] : [...choice.targets, ...found], action, combat);
  checkCount(action, targets, context);
  const isBeyond = beyondTest(user, { action, ...placed });
  for (const target of targets.filter(isBeyond)) {
    refuseBeyond(user, target, { action, ...placed }, context);
    target.beyond = true;
  }
  return { ...placed, targets };
}

/** E18: the targets of a declared action that have not left its range or its area since, and any who have walked in. */
export function nowInReach(user: string, data: ActionData): Participant[] {
  const onlyWarns = game.settings.get(SYSTEM_ID, "movementWarns");
  const isBeyond = beyondTest(user, data);
  const stayed = data.targets.filter((target) => onlyWarns || target.beyond || !isBeyond(target));
  const arrived = insideArea(user, data)?.filter(({ actor }) => !data.inside?.includes(actor)) ?? [];
  return [...stayed, ...arrived];
}

/** For a target that the GM puts on a card, who need not be in reach. */
export function withReachNoted(user: string, data: ActionData, target: Target): Target {
  return beyondTest(user, data)(target) ? { ...target, beyond: true } : target;
}
