import type { RollMode } from "../compat.ts";
import type { Audience } from "../data/card/model.ts";
import { participantOf, tokenOf, type Participant } from "../data/card/participant.ts";
import { DiceTray } from "../dice/tray.ts";
import type { Spend } from "../rules/encounter/index.ts";

/** What a rehearsal learns of the turn that its command needs, in case it becomes a post (P2). */
export interface Posting {
  /** The player's next turn will do, if this is not theirs. */
  ahead: boolean;
  /** The player asked for that. */
  asked: boolean;
  /** It needs a turn that has not come. */
  isEarly: boolean;
  /** `spends` gives what the command has taken from it. */
  turn: { combatant: string; round: number; ends: boolean; spends: () => Spend[] } | null;
}

/** One run of a command. */
export interface Context {
  /** The same on every try. It is also the id of the card that the command posts. */
  id: string;
  sender: User.Stored;
  /** Only ever true for a GM. */
  force: boolean;
  mode: RollMode;
  dice: DiceTray;
  /** The UUIDs of the tokens that the sender had selected. */
  selected: readonly string[];
  /** The run on the sender's client, which only checks and rolls. What the table rolls by itself is left out of it. */
  rehearsal: boolean;
  /** Those whom it acts for. The guards note each as they check its owner. */
  actors: Actor.Known[];
  /** Only in the rehearsal of a command that may become a post. */
  posting?: Posting | undefined;
  /** It is a post that is being played, and any turn that it waited for has come. */
  posted?: boolean;
}

export function audienceOf({ mode, sender }: Context): Audience {
  return { mode, roller: sender.id };
}

/** Gives who is acting. What a hidden actor does is for the GM's eyes, so call this before rolling for one. */
export function actAs(context: Context, actor: Actor.Known, token?: TokenDocument | null): Participant {
  const participant = participantOf(actor, token ?? tokenOf(actor, context.selected));
  if (participant.hidden) keepFromPlayers(context);
  return participant;
}

export function keepFromPlayers(context: Context): void {
  if (context.mode === "public") context.mode = "gm";
}

/** For what the acting tab does by itself, such as a poison tick. A stable id makes it safe to repeat. */
export function automaticContext(id: string = foundry.utils.randomID()): Context {
  return {
    id,
    sender: game.user,
    force: false,
    mode: "public",
    dice: new DiceTray(),
    selected: [],
    rehearsal: false,
    actors: [],
  };
}
