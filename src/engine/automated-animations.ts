// Automated Animations plays an item's animation for everyone, from the tabs of a new message's author.
import type { ActionData, Target } from "../data/card/action.ts";
import { cardOf, type Card } from "../data/card/model.ts";
import { outcomeOf } from "../data/card/outcome.ts";
import type { Participant } from "../data/card/participant.ts";
import { findToken } from "../foundry/lookup.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { isActingTab } from "./acting-tab.ts";

/** What the module has gathered, for a listener to change. `workflow` is the message. */
interface Gathered {
  workflow?: unknown;
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "aa.getRequiredData": (gathered: Gathered) => void;
    }
  }
}

type ActionCard = Pick<Card<ActionData>, "mode" | "source" | "data">;

/** Nothing private, and nothing that has only been declared. */
const isAnimated = ({ mode, source, data }: ActionCard): boolean =>
  mode === "public" && !source.hidden && data.stage === "rolled";

/** The flag by which the module finds the item. Without it, it plays nothing. */
export function animationFlags(card: ActionCard): object {
  const itemUuid = card.data.action.item;
  return itemUuid && isAnimated(card) ? { [SYSTEM_ID]: { itemUuid } } : {};
}

/** A token is drawn only while its scene is viewed. */
const drawn = (participants: readonly Participant[]): Token[] =>
  participants.flatMap(({ uuid }) => findToken(uuid)?.object ?? []);

/** Left alone, it would aim at what the GM has targeted, and from any token that has the item, hidden or not. */
function aimAnimation(gathered: Gathered): void {
  const message = gathered.workflow instanceof ChatMessage ? gathered.workflow : null;
  const card = cardOf(message, "action");
  if (!card) return;
  const { source, data } = card;
  const [token] = drawn([source]);
  // It plays one attacker, so of a group only the one who heads the card.
  const rows = data.targets.filter(({ hidden, blow }) => !hidden && (blow?.by ?? source).uuid === source.uuid);
  const isMissed = (row: Target): boolean => ["miss", "dodged"].includes(outcomeOf(data, row)?.outcome ?? "");
  Object.assign(gathered, {
    token,
    targets: drawn(rows),
    hitTargets: drawn(rows.filter((row) => !isMissed(row))),
    playOnMiss: true,
    // A GM with two tabs would play it twice.
    stopWorkflow: !token || !isAnimated(card) || (game.user.isGM && !isActingTab()),
  });
}

export function aimAnimations(): void {
  Hooks.on("aa.getRequiredData", aimAnimation);
}
