import type { AnyMutableObject } from "fvtt-types/utils";
import { documentTypes } from "../../../system.json";
import { ROLL_MODES, type MigrationArgs, type RollMode } from "../../compat.ts";
import { convertCard } from "../format-1/card.ts";
import type { Participant } from "./participant.ts";
import * as field from "../fields.ts";

/** What each type of card keeps in `data`. A type adds itself here, and to `documentTypes` in system.json. */
export interface CardTypes {}

export type CardType = keyof CardTypes;

/** Whom a roll was made for. */
export interface Audience {
  mode: RollMode;
  /** The user who asked for it; the message's author is usually the GM. */
  roller: string;
  /** Any others that it is whispered to. */
  readers?: readonly string[];
}

/** P3: what a player wrote of an action. */
export interface Narration {
  text: string;
  /** The UUID of the actor that it tells of, or blank. */
  actor: string;
  /** The id of the user who wrote it. */
  author: string;
  /** For its author and the GM alone, whoever else reads the card. */
  private: boolean;
}

/** A card holds all that its buttons need. */
export interface Card<Data extends object = object> extends Audience {
  format: number;
  source: Participant;
  /** Actors whose owners get their buttons even if the card is private. */
  concerns: string[];
  data: Data;
  narrations: Narration[];
  /** The id of the combat during which it was posted, or blank. It outlives the combat, for the fight's log. */
  fight: string;
  /** Each is a `StoredShortfall` as JSON text, or blank. They have keys, so that two writes need no order. */
  shortfalls: Record<string, string>;
  /** The last operations that revised it, so that one which is resumed does not land twice. */
  steps: string[];
}

type StoredCard = Omit<Card, "readers">;

export class CardModel extends foundry.abstract.TypeDataModel<field.Schema<StoredCard>, ChatMessage.Implementation> {
  static override defineSchema(): field.Schema<StoredCard> {
    return {
      format: field.format(),
      mode: field.choice(ROLL_MODES, "gm"),
      roller: field.text(),
      source: field.group<Participant>({
        uuid: field.text(),
        actor: field.text(),
        name: field.text(),
        hidden: field.flag(),
        monster: field.flag(),
        secret: field.flag(),
      }),
      concerns: field.list(field.text()),
      data: field.snapshot(),
      narrations: field.list(
        field.group<Narration>({
          text: field.text(),
          actor: field.text(),
          author: field.text(),
          private: field.flag(),
        }),
      ),
      fight: field.text(),
      shortfalls: field.snapshot(),
      steps: field.list(field.text()),
    };
  }

  static override migrateData(...args: MigrationArgs): AnyMutableObject {
    convertCard(args[0]);
    return super.migrateData(...args);
  }

  /** Core's "Make Private" and "Reveal to Everyone", and modules, change who reads a message. The card follows. */
  override prepareDerivedData(this: CardModel): void {
    const { whisper, blind } = this.parent;
    const toSelf = this.mode === "self" && whisper.every((id) => id === this.roller);
    const mode: RollMode = whisper.length === 0 ? "public" : blind ? "blind" : toSelf ? "self" : "gm";
    Object.assign(this, { mode, readers: whisper });
  }
}

export function anyCardOf(message: ChatMessage | null | undefined): Card | null {
  const system: unknown = message?.system;
  return system instanceof CardModel ? system : null;
}

export function cardOf<Type extends CardType>(
  message: ChatMessage | null | undefined,
  type: Type,
): Card<CardTypes[Type]> | null {
  // Foundry stores `data` as a plain object; the message's type says which.
  return String(message?.type) === type ? (anyCardOf(message) as Card<CardTypes[Type]> | null) : null;
}

/** The UUIDs of the actors who act or answer on a card. */
export function narratorsOf({ source, concerns }: Card): string[] {
  return [...new Set([source.actor, ...concerns])].filter(Boolean);
}

export function registerCardModels(): void {
  for (const type of Object.keys(documentTypes.ChatMessage)) {
    CONFIG.ChatMessage.dataModels[type] = CardModel;
  }
}
