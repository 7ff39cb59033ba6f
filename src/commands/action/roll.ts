// Rolls an action's dice, in the rules' order: attack, dodge, defence, damage.
import { attackStat } from "../../data/actions.ts";
import type { ActionData, Rolled, Target } from "../../data/card/action.ts";
import { hidesNumbers } from "../../data/card/participant.ts";
import { modifierTotal } from "../../data/card/test.ts";
import { hidesSomeone, seesParticipant } from "../../data/card/visibility.ts";
import { turnMarkAmong } from "../../data/open-hits.ts";
import { combatKindOf, xOf } from "../../data/slot.ts";
import { AttackRoll, d10Pool, d6Pool, ExchangeRoll } from "../../dice/rolls.ts";
import { DiceTray } from "../../dice/tray.ts";
import type { Context } from "../../engine/context.ts";
import { findActor } from "../../foundry/lookup.ts";
import {
  attackFrom,
  attackTotal,
  dodgeOf,
  statusesEndingAt,
  type Answer,
  type AnswerFaces,
  type Attack,
  type AttackKind,
  type UnrolledAttack,
} from "../../rules/index.ts";
import { formulasOf, rollAmounts, withUsersValues } from "./formulas.ts";
import { withoutImmune } from "./targets.ts";

/** The attacker's numbers as they are now. */
export function attackNumbers(
  actor: Actor.Known,
  kind: AttackKind,
  { action, modifiers, morale }: Pick<ActionData, "action" | "modifiers" | "morale">,
  combat = combatKindOf(actor),
): UnrolledAttack {
  return attackFrom(actor.system, {
    combat,
    kind,
    stat: attackStat(actor, kind),
    flat: action.damage?.flat ?? null,
    modifier: modifierTotal(modifiers),
    morale: morale ?? actor.system.morale,
    skill: xOf(actor),
  });
}

async function rollAttack(numbers: UnrolledAttack, dice: DiceTray): Promise<Attack> {
  if (numbers.combat === "d6") return { ...numbers, face: await dice.die(6) };
  return { ...numbers, faces: await dice.faces(d10Pool(numbers.morale)) };
}

function exchangeRoll(part: ExchangeRoll["facts"]["part"], faces: number[]): Roll {
  return ExchangeRoll.rebuilt({ pools: [d6Pool(faces.length)], faces: [faces] }, { part });
}

export function rollOfAttack(attack: Attack, secret: boolean): Roll {
  if (attack.combat === "d6") return exchangeRoll("attack", [attack.face]);
  const dice = { pools: [d10Pool(attack.morale)], faces: [attack.faces] };
  return AttackRoll.rebuilt(secret ? dice : { ...dice, total: attackTotal(attack).total }, { morale: attack.morale });
}

/** C4: a failed dodge still gets its Defesa, and so does one that escapes only half of the damage (A3). */
export async function rollAnswer(
  { action, rolled }: ActionData,
  target: Target,
  choice: Answer,
  dice: DiceTray,
): Promise<AnswerFaces> {
  const dodge = choice === "dodge" ? { attacker: await dice.die(6), defender: await dice.die(6) } : null;
  const dodged = rolled?.attack?.combat === "d6" && dodgeOf(rolled.attack, target.guard, dodge)?.dodged;
  return { dodge, defense: dodged && !action.damage?.halfOnMiss ? null : await dice.die(6) };
}

/** An answer's dice go on the message only if everyone who reads the card may see them. */
export function rollsOfAnswer(target: Target): Roll[] {
  const { answer } = target;
  if (!answer || hidesSomeone(target) || answer.mode !== "public") return [];
  const { dodge, defense } = answer;
  return [
    ...(dodge ? [exchangeRoll("dodge", [dodge.attacker, dodge.defender])] : []),
    ...(defense === null ? [] : [exchangeRoll("defense", [defense])]),
  ];
}

/** Gives the target's answer at once, if it can answer. The default is its standing one, if it has one. */
export async function answerAtOnce(
  data: ActionData,
  target: Target,
  context: Context,
  choice = findActor(target.actor)?.system.answer ?? "ask",
): Promise<Roll[]> {
  if (data.rolled?.attack?.combat !== "d6" || choice === "ask" || target.guard.penalty !== null) return [];
  // A player who saw these dice fall would know that their area had caught someone hidden.
  const isUnseen = !seesParticipant(context.sender, target);
  if (isUnseen && context.rehearsal) return [];
  const faces = await rollAnswer(data, target, choice, isUnseen ? new DiceTray() : context.dice);
  target.answer = { ...faces, mode: "public", roller: context.sender.id };
  return rollsOfAnswer(target);
}

/** What an attack is, beside its dice: the turn in which it can be answered (A8), and the end of its user's hiding (A9). */
function noteAttack(actor: Actor.Known, data: ActionData): void {
  data.turn = turnMarkAmong([actor, ...data.targets.flatMap((target) => findActor(target.actor) ?? [])]);
  const ends = statusesEndingAt("attack").filter((status) => actor.statuses.has(status));
  if (ends.length > 0) data.ends = ends;
}

/** Fills in `data.rolled`, and gives the rolls for the message. The GM's own damage has no actor. */
export async function rollAction(actor: Actor.Known | null, data: ActionData, context: Context): Promise<Roll[]> {
  const { action } = data;
  const secret = actor !== null && hidesNumbers(actor);
  const formulas = formulasOf(action, actor, actor ? combatKindOf(actor) : "2d10");
  if (actor) action.effects = withoutImmune(withUsersValues(action, actor), "user", actor);
  const kind = action.attack?.kind;
  const attack = actor && kind ? await rollAttack(attackNumbers(actor, kind, data), context.dice) : null;
  const rolled: Rolled = { attack, damage: null, healing: null, restoring: null };
  Object.assign(data, { rolled, stage: "rolled" });
  if (actor && attack) noteAttack(actor, data);
  const rolls = attack ? [rollOfAttack(attack, secret)] : [];
  for (const target of data.targets) rolls.push(...(await answerAtOnce(data, target, context)));
  const amounts = await rollAmounts(formulas, context.dice, { raw: action.damage?.raw ?? false, secret });
  Object.assign(rolled, amounts.amounts);
  return [...rolls, ...amounts.rolls];
}
