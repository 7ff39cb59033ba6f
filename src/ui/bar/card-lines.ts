// What one card asks of this user, as lines of the bar. It holds only what their own copy of the card shows.
import { waitingRows } from "../../commands/action/apply.ts";
import { rollDeclared } from "../../commands/action/declared.ts";
import { choosesFor, currentOffers, type Reactions } from "../../commands/action/reaction-offers.ts";
import { answerRequest } from "../../commands/request/commands.ts";
import { actionTitle } from "../../data/actions.ts";
import type { ActionData, Target } from "../../data/card/action.ts";
import { cardOf, type Card } from "../../data/card/model.ts";
import { changesTarget, outcomeOf } from "../../data/card/outcome.ts";
import type { Participant } from "../../data/card/participant.ts";
import type { RequestData } from "../../data/card/request.ts";
import { mayRead, readsRow, seesCard, seesNumbers, seesParticipant } from "../../data/card/visibility.ts";
import { postedRevision } from "../../data/posts.ts";
import { localize, signed } from "../../foundry/i18n.ts";
import { findActor } from "../../foundry/lookup.ts";
import { ROW_COMMANDS } from "../cards/action.ts";
import { skillsFor } from "../cards/request.ts";
import type { RowButton } from "../cards/row-buttons.ts";
import { targetRow, type TargetRow } from "../cards/target-row.ts";
import { run } from "../run.ts";
import type { Control } from "./control.ts";

export interface Line {
  key: string;
  text: string;
  /** What is at stake, in bold. */
  result?: string;
  controls: Control[];
  /** The card that it comes from. */
  message?: ChatMessage;
  /** For a line that Apply all settles. `hp` is null where this user is not shown it. */
  applies?: { target: string; name: string; hp: number | null };
  /** It offers more than Apply. */
  isChoice: boolean;
}

function isMine({ actor }: Participant): boolean {
  const found = findActor(actor);
  return found !== null && choosesFor(game.user, found);
}

function attackerOf(card: Card<ActionData>, target: Target): string {
  const by = target.blow?.by ?? card.source;
  return readsRow(game.user, card, target) && seesParticipant(game.user, by) ? by.name : "???";
}

function controlsOf(key: string, message: ChatMessage, row: TargetRow, buttons: RowButton[]): Control[] {
  const name = { message: message.uuid, target: row.uuid, attacker: row.attacker?.uuid || undefined };
  return buttons.map(({ action, label, value, detail = "" }) => ({
    key: `${key} ${action} ${value ?? ""}`,
    label,
    detail,
    look: action === "react" ? "reaction" : "primary",
    use: async () => ROW_COMMANDS[action]?.(name, value),
  }));
}

/** C4: one answer serves for all of a group's blows at one target. The card has a pair of buttons for each. */
function answerLines(message: ChatMessage, card: Card<ActionData>): Line[] {
  const open = card.data.targets.filter((each) => outcomeOf(card.data, each)?.outcome === "unanswered" && isMine(each));
  return [...Map.groupBy(open, ({ uuid }) => uuid).values()].flatMap(([first, ...rest]) => {
    const row = first && targetRow(card, first, game.user, []);
    if (!row) return [];
    const key = `${message.id} answer ${row.uuid}`;
    const names = { attacker: attackerOf(card, first), name: row.name, count: rest.length + 1 };
    const answers = row.buttons.filter(({ action }) => action === "defend");
    return {
      key,
      text: localize(rest.length > 0 ? "AH.Bar.attacksMany" : "AH.Bar.attacks", names),
      controls: controlsOf(key, message, { ...row, attacker: null }, answers),
      isChoice: true,
    };
  });
}

function blowText(card: Card<ActionData>, target: Target, { name, outcome }: TargetRow): string {
  if (!readsRow(game.user, card, target)) return `${localize("AH.Card.private")} → ${name}`;
  if (outcome === "hit") return localize("AH.Bar.hit", { attacker: attackerOf(card, target), name });
  return `${actionTitle(card.data.action)} → ${name}`;
}

function blowLines(message: ChatMessage, card: Card<ActionData>, own: Reactions): Line[] {
  const toApply = waitingRows(card.data, game.user);
  const offers = currentOffers(message, own) ?? [];
  return card.data.targets.flatMap((target, at) => {
    const applies = toApply.includes(target);
    // A hit that is seen to do nothing is worth no reaction, though its card still offers one.
    const isHarmless = seesNumbers(game.user, target) && !changesTarget(outcomeOf(card.data, target));
    const reactions = isHarmless ? [] : (offers[at] ?? []);
    const row = (applies || reactions.length > 0) && targetRow(card, target, game.user, reactions);
    if (!row) return [];
    const key = `${message.id} ${at} ${row.uuid}`;
    const apply = row.buttons.filter(({ action, rare }) => applies && action === "apply" && !rare);
    // A row has a state only for those who are shown its amounts.
    const hp = row.state ? (outcomeOf(card.data, target)?.pools.hp ?? 0) : null;
    return {
      key,
      text: blowText(card, target, row),
      result: row.results.join(", "),
      controls: controlsOf(key, message, row, [...row.reactions, ...apply]),
      ...(applies && { applies: { target: row.uuid, name: row.name, hp } }),
      isChoice: reactions.length > 0,
    };
  });
}

function declaredLines({ id, uuid }: ChatMessage, card: Card<ActionData>): Line[] {
  if (!isMine(card.source) || !mayRead(card, game.user)) return [];
  const use = async (): Promise<unknown> => run(rollDeclared, { message: uuid });
  return [
    {
      key: `${id} declared`,
      text: localize("AH.Bar.declared", { name: card.source.name, action: actionTitle(card.data.action) }),
      controls: [{ key: `${id} roll`, label: localize("AH.Button.roll"), look: "primary", use }],
      isChoice: true,
    },
  ];
}

function requestLines({ id, uuid }: ChatMessage, { data }: Card<RequestData>): Line[] {
  const title = localize(data.compares ? "AH.Card.comparisonOf" : "AH.Card.testOf", { attribute: { key: data.label } });
  return data.rows
    .filter((row) => !row.result && isMine(row))
    .map(({ actor, name }) => {
      const key = `${id} test ${actor}`;
      const roll = (label: string, skill?: string): Control => ({
        key: `${key} ${skill ?? ""}`,
        label,
        use: async () => run(answerRequest, { message: uuid, actor, skill }),
      });
      const skills = skillsFor(findActor(actor), data.attribute).map((skill) =>
        roll(`${localize("AH.Request.with")} ${skill.name}`, skill.name),
      );
      return {
        key,
        text: `${name}: ${title}`,
        result: data.modifier === 0 ? "" : signed(data.modifier),
        controls: [...skills, { ...roll(localize("AH.Button.roll")), look: "primary" }],
        isChoice: true,
      };
    });
}

function linesOn(message: ChatMessage, reactions: Reactions): Line[] {
  // P1: what the player has posted in answer counts as done. A revision keeps its card's type.
  const asPosted = <Data extends object>(card: Card<Data> | null): Card<Data> | null =>
    card && seesCard(game.user, card) ? ({ ...card, ...postedRevision(message) } as Card<Data>) : null;
  const [request, action] = [asPosted(cardOf(message, "request")), asPosted(cardOf(message, "action"))];
  if (request) return requestLines(message, request);
  if (action?.data.stage === "declared") return declaredLines(message, action);
  return action?.data.stage === "rolled"
    ? [...answerLines(message, action), ...blowLines(message, action, reactions)]
    : [];
}

/** A player can edit their own card into nonsense; that must not take the bar with it. */
function unlessBroken<Value>(read: () => Value): Value | null {
  try {
    return read();
  } catch (error) {
    console.warn(error);
    return null;
  }
}

export function cardLines(message: ChatMessage, reactions: Reactions): Line[] {
  return unlessBroken(() => linesOn(message, reactions))?.map((line) => ({ ...line, message })) ?? [];
}

/** Names a card as it stands. Once it is rolled, or a blow on it moves to someone else, it asks something new. */
export function markOf(message: ChatMessage): string {
  const data = cardOf(message, "action")?.data;
  const asks = data && unlessBroken(() => [data.stage, ...data.targets.map(({ uuid }) => uuid)]);
  return [message.id, ...(asks ?? [])].join(" ");
}
