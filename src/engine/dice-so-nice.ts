// Dice So Nice animates before the card exists, so no outcome or HP bar can give the result away.
import { anyCardOf, type Audience } from "../data/card/model.ts";
import { speakerOf, type Participant } from "../data/card/participant.ts";
import { mayRead, readersOf } from "../data/card/visibility.ts";

type Decide = (messageId: string, decision: { willTrigger3DRoll: boolean }) => void;

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      diceSoNiceMessagePreProcess: Decide;
      diceSoNiceMessageProcessed: Decide;
    }
  }
}

interface Dice3D {
  showForRoll: (
    roll: Roll,
    user: User,
    synchronize: boolean,
    whisper: string[] | null,
    blind: boolean,
    messageId: null,
    speaker: Partial<ChatMessage.SpeakerData>,
  ) => Promise<unknown>;
}

/** An animation never ends in a tab that is out of sight. */
const PATIENCE_MS = 5000;

/** Stops the module from animating a card's rolls a second time. Only its later releases of version 6 read this. */
export const ALREADY_SHOWN = { "dice-so-nice": { skip: true } };

/** The same, for earlier releases: version 6 asks through the first hook, and version 5 through the second. */
export function stopSecondAnimation(): void {
  const decide: Decide = (messageId, decision) => {
    if (anyCardOf(game.messages.get(messageId))) decision.willTrigger3DRoll = false;
  };
  Hooks.on("diceSoNiceMessagePreProcess", decide);
  Hooks.on("diceSoNiceMessageProcessed", decide);
}

export function dice3d(): Dice3D | undefined {
  // The module adds itself to `game`.
  return (game as { dice3d?: Dice3D }).dice3d;
}

/** From `roller` the module takes an actor's own dice, and whether its setting hides them as a monster's. */
export async function showDice(rolls: readonly Roll[], audience: Audience, roller: Participant): Promise<void> {
  const module = dice3d();
  if (!module || rolls.length === 0) return;
  const whisper = audience.mode === "public" ? null : readersOf(audience);
  const shown = rolls.map(async (roll) =>
    module.showForRoll(roll, game.user, true, whisper, !mayRead(audience, game.user), null, speakerOf(roller)),
  );
  await Promise.race([Promise.allSettled(shown), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}
