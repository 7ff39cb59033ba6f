import { richContent, summaryOf } from "../data/card/content.ts";
import type { Audience, Card, CardType, CardTypes } from "../data/card/model.ts";
import { speakerOf, type Participant } from "../data/card/participant.ts";
import { readersOf } from "../data/card/visibility.ts";
import { runningCombats } from "../data/combat.ts";
import { slotOf } from "../data/slot.ts";
import { findActor } from "../foundry/lookup.ts";
import { ALREADY_SHOWN, dice3d } from "./dice-so-nice.ts";
import type { CardStep } from "./steps/card.ts";

/** Initiative is rolled before its fight runs. */
function fightAround(source: Participant, type: CardType): string {
  const actor = findActor(source.actor);
  const linedUp = type === "initiative" ? game.combats.find(({ active }) => active) : null;
  return ((actor && slotOf(actor)?.combat) ?? linedUp ?? runningCombats()[0])?.id ?? "";
}

type Parts<Data extends object> = Audience & Pick<Card<Data>, "source" | "data"> & Partial<Card<Data>>;

interface Extras {
  rolls?: readonly Roll[];
  content?: string | undefined;
  flags?: object | undefined;
}

/** The step that posts a card. Give it only rolls that the card's whole audience may see. */
export function newCardStep<Type extends CardType>(
  id: string,
  type: Type,
  card: Parts<CardTypes[Type]>,
  { rolls = [], content, flags }: Extras = {},
): CardStep {
  const message = {
    type,
    speaker: speakerOf(card.source),
    content: content === undefined ? summaryOf(type, card) : richContent(content),
    whisper: readersOf(card),
    blind: card.mode === "blind",
    rolls: rolls.map((roll) => JSON.stringify(roll)),
    sound: rolls.length > 0 && card.mode === "public" && !dice3d() ? CONFIG.sounds.dice : null,
    flags: { ...ALREADY_SHOWN, core: { canPopout: true }, ...flags },
    system: { fight: fightAround(card.source, type), ...card },
  };
  return { kind: "post", id, data: message };
}
