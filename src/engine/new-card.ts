import { richContent, summaryOf } from "../data/card/content.ts";
import type { Audience, Card, CardType, CardTypes } from "../data/card/model.ts";
import type { Participant } from "../data/card/participant.ts";
import { readersOf } from "../data/card/visibility.ts";
import { runningCombats } from "../data/combat.ts";
import { slotOf } from "../data/slot.ts";
import { findActor, findToken } from "../foundry/lookup.ts";
import { ALREADY_SHOWN, dice3d } from "./dice-so-nice.ts";
import type { CardStep } from "./steps/card.ts";

function speakerOf({ uuid, actor, name, hidden }: Participant): Partial<ChatMessage.SpeakerData> {
  if (hidden) return { alias: "???" };
  const token = findToken(uuid);
  return {
    alias: name || game.user.name,
    actor: findActor(actor)?.id ?? null,
    token: token?.id ?? null,
    scene: token?.parent?.id ?? null,
  };
}

/** Initiative is rolled before its fight runs. */
function fightAround(source: Participant, type: CardType): string {
  const actor = findActor(source.actor);
  const linedUp = type === "initiative" ? game.combats.find(({ active }) => active) : null;
  return ((actor && slotOf(actor)?.combat) ?? linedUp ?? runningCombats()[0])?.id ?? "";
}

type Parts<Data extends object> = Audience & Pick<Card<Data>, "source" | "data"> & Partial<Card<Data>>;

/** The step that posts a card. Give it only rolls that the card's whole audience may see. */
export function newCardStep<Type extends CardType>(
  id: string,
  type: Type,
  card: Parts<CardTypes[Type]>,
  { rolls = [], content }: { rolls?: readonly Roll[]; content?: string | undefined } = {},
): CardStep {
  const message = {
    type,
    speaker: speakerOf(card.source),
    content: content === undefined ? summaryOf(type, card) : richContent(content),
    whisper: readersOf(card),
    blind: card.mode === "blind",
    rolls: rolls.map((roll) => JSON.stringify(roll)),
    sound: rolls.length > 0 && card.mode === "public" && !dice3d() ? CONFIG.sounds.dice : null,
    flags: { ...ALREADY_SHOWN, core: { canPopout: true } },
    system: { fight: fightAround(card.source, type), ...card },
  };
  return { kind: "post", id, data: message };
}
