// A7: what effects do as their bearer's turn starts: burning, regeneration, and auras round the bearer.
import { figuresOn } from "../../data/areas.ts";
import { poolChange } from "../../data/card/change.ts";
import type { Participant } from "../../data/card/participant.ts";
import { affinityNote, type Note, type SituationRow } from "../../data/card/situation.ts";
import { eachTurnOf } from "../../data/effects.ts";
import { isNewer } from "../../data/format.ts";
import { isWithin } from "../../data/positions.ts";
import { isFoeOf, isFriendOf } from "../../data/sides.ts";
import { fightOf, isDeserted } from "../../data/slot.ts";
import { hasFled, isDown } from "../../data/statuses.ts";
import type { Context } from "../../engine/context.ts";
import { Refusal } from "../../engine/refusal.ts";
import { derivedId } from "../../foundry/ids.ts";
import { statKey } from "../../foundry/labels.ts";
import { findActor, findToken } from "../../foundry/lookup.ts";
import type { HeldEffect } from "../../rules/history/index.ts";
import {
  affinityTo,
  damageAfterArmor,
  damageDealt,
  isFallen,
  type Affinity,
  type EachTurn,
  type Pool,
} from "../../rules/index.ts";
import { readAmount, requireElement, rollAmount } from "../action/formulas.ts";
import { existingActor } from "../guards.ts";
import { tickDamage } from "../hooks.ts";
import { rowFor } from "../situation-card.ts";

export interface TurnEffect {
  /** Tells it from its bearer's others. */
  id: string;
  name: string;
  each: EachTurn;
}

/** `held` are the actor's own effects, as the operation under way will leave them. */
export function turnEffectsOf(actor: Actor.Known, held: ReadonlyMap<string, HeldEffect>): TurnEffect[] {
  const applied = actor.appliedEffects
    .filter((effect) => effect.parent !== actor || held.has(effect.id ?? ""))
    .map((effect) => ({ id: `${effect.parent?.id} ${effect.id}`, data: effect }));
  const arriving = [...held].flatMap(([id, { givers }]) => {
    const data = actor.effects.has(id) ? undefined : givers.at(-1)?.data;
    return data ? { id, data } : [];
  });
  return [...applied, ...arriving].flatMap(({ id, data }) => {
    const each = eachTurnOf(data);
    return each ? { id, name: String(foundry.utils.getProperty(data, "name")), each } : [];
  });
}

type Doing = "healing" | "damage";

export interface Occasion {
  /** A turn of a fight, of a chase, or one that the GM passes for everyone else. */
  during: "fight" | "chase" | "pause";
  /** An actor's HP once the ticks before this one have landed. */
  hpOf: (actor: Actor.Known) => Pool;
}

/** Who says whom an aura reaches: the bearer's map or the GM. Null for a bearer who is not in play. */
function judgeOfAura(bearer: Participant, { during }: Occasion): Scene | "gm" | null {
  const scene = findToken(bearer.uuid)?.parent;
  // Runners leave their tokens behind.
  if (during !== "pause") return during === "fight" && scene ? scene : "gm";
  const actor = existingActor(bearer.actor);
  if (hasFled(actor)) return null;
  if (scene) return isDeserted(scene) ? null : scene;
  return actor.hasPlayerOwner ? "gm" : null;
}

/** Healing takes its bearer in, as an area that helps does (A3). The fallen neither regenerate nor burn. */
function reachedBy(bearer: Participant, doing: Doing, { radius }: EachTurn, occasion: Occasion): Participant[] {
  if (!radius) return [bearer];
  const isMeant = doing === "healing" ? isFriendOf : isFoeOf;
  const isThere = (actor: Actor.Known): boolean =>
    !isDown(actor) &&
    !isFallen(occasion.hpOf(actor)) &&
    !hasFled(actor) &&
    !(occasion.during === "pause" && fightOf(actor));
  const judge = judgeOfAura(bearer, occasion);
  const others = (judge && judge !== "gm" ? figuresOn(judge) : []).filter(({ uuid }) => {
    const actor = isWithin(bearer.uuid, uuid, radius) ? findActor(uuid) : null;
    return actor && actor.uuid !== bearer.actor && !isNewer(actor) && isThere(actor) && isMeant(bearer.uuid, uuid);
  });
  return [...(doing === "healing" ? [bearer] : []), ...new Map(others.map((each) => [each.actor, each])).values()];
}

/** `source` is the bearer of the aura that does it, if one does. */
function harmTo(
  actor: Actor.Known,
  source: Actor.Known | null,
  { element = "", raw }: EachTurn,
  rolled: number,
  context: Context,
): { hp: number; affinity: Affinity | null } {
  const { system } = actor;
  const affinity = affinityTo(element, system);
  const afterArmor = damageAfterArmor({ damage: rolled, armor: system.stats.armor.total, raw: raw ?? false });
  const damage = { source, element, affinity: affinity ?? null, amount: damageDealt(afterArmor, { affinity }) };
  return { hp: -tickDamage(actor, damage, context), affinity: damage.affinity };
}

async function rowsOf(
  bearer: Participant,
  effect: TurnEffect,
  doing: Doing,
  occasion: Occasion,
  context: Context,
): Promise<SituationRow[]> {
  const { id, name, each } = effect;
  const formula = each[doing];
  const reached = reachedBy(bearer, doing, each, occasion).filter(({ actor }) => {
    const hp = occasion.hpOf(existingActor(actor));
    return doing === "damage" || hp.value < hp.max;
  });
  const isOffMap = Boolean(each.radius) && judgeOfAura(bearer, occasion) === "gm";
  if (!formula || (reached.length === 0 && !isOffMap)) return [];
  requireElement(each.element, name);
  const read = readAmount(formula, name, findActor(bearer.actor));
  const roll = async (): ReturnType<typeof rollAmount> => rollAmount(read, context.dice, { raw: true, secret: true });
  const { total } = (await context.dice.unseenIf(bearer.hidden, roll)).amount;
  const pool = { key: statKey("hp") };
  const rows = reached.map((participant) => {
    const actor = existingActor(participant.actor);
    const source = participant === bearer ? null : findActor(bearer.actor);
    const { hp, affinity } =
      doing === "healing" ? { hp: total, affinity: null } : harmTo(actor, source, each, total, context);
    const cause = bearer.hidden && participant !== bearer ? { key: "AH.Ability.Turn.unseen" } : name;
    const notes: Note[] = [
      {
        key: `AH.Ability.Turn.${doing}`,
        data: { name: cause, amount: Math.abs(hp), pool },
        veiled: `AH.Ability.Turn.${doing}Veiled`,
      },
      ...(affinity ? [affinityNote(affinity, each.element)] : []),
    ];
    const changes = hp === 0 ? {} : { [derivedId(bearer.actor, id, doing)]: poolChange("hp", hp) };
    return rowFor(participant, { notes, changes, undoBy: hp === 0 ? null : "owner" });
  });
  const note = {
    key: `AH.Ability.Turn.${doing}OffMap`,
    data: { name, amount: total, radius: each.radius ?? 0 },
    veiled: "",
  };
  return isOffMap ? [...rows, rowFor(bearer, { notes: [note] })] : rows;
}

/** Healing comes first, so that one who then falls stays fallen. A broken formula costs the others nothing. */
export async function eachTurnRows(
  bearer: Participant,
  effects: readonly TurnEffect[],
  occasion: Occasion,
  context: Context,
): Promise<SituationRow[]> {
  const rows: SituationRow[] = [];
  for (const doing of ["healing", "damage"] as const) {
    for (const effect of effects) {
      try {
        rows.push(...(await rowsOf(bearer, effect, doing, occasion, context)));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const { key, data } = error.reason;
        rows.push(rowFor(bearer, { notes: [{ key, data, tone: "failure", veiled: "" }] }));
      }
    }
  }
  return rows;
}
