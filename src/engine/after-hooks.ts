// The hooks that follow a use, a test and damage. Each rides on the write that makes it true. That write lands once,
// whichever tab makes it, and reaches every client, so each client calls the hook once and never for a blocked write.
import { eventsOn, type Tested, type Used } from "../data/card/events.ts";
import { isByEngine } from "./operation.ts";

export interface Damaged {
  /** The UUID of the card. */
  message: string;
  /** What the card now takes from the actor, and what it took before it was revised. */
  amount: number;
  previous: number;
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "acao-heroica.used": (event: Used & { message: string }) => void;
      "acao-heroica.tested": (event: Tested & { message: string }) => void;
      "acao-heroica.damageApplied": (event: Damaged & { actor: Actor }) => void;
    }
  }
}

/** Options of the engine's own writes. */
interface Carried {
  /** The keys of the events that the card had already. Only the tab that writes can know them. */
  earlierEvents?: string[];
  damaged?: Damaged[];
}

export const revisionOptions = (message: ChatMessage): object =>
  ({ earlierEvents: eventsOn(message).map(({ key }) => key) }) satisfies Carried;

export const damageOptions = (damaged: Damaged[]): object =>
  damaged.length > 0 ? ({ damaged } satisfies Carried) : {};

function callCardHooks(card: ChatMessage, earlier: readonly string[]): void {
  const message = card.uuid;
  for (const event of eventsOn(card).filter(({ key }) => !earlier.includes(key))) {
    if (event.hook === "used") Hooks.callAll("acao-heroica.used", { ...event.details, message });
    else Hooks.callAll("acao-heroica.tested", { ...event.details, message });
  }
}

const carriedBy = (options: object): Carried => options;

export function callDamageHooks(actor: Actor, options: object): void {
  for (const each of carriedBy(options).damaged ?? []) Hooks.callAll("acao-heroica.damageApplied", { ...each, actor });
}

export function watchCardEvents(): void {
  Hooks.on("createChatMessage", (message, options) => {
    if (isByEngine(options)) callCardHooks(message, []);
  });
  Hooks.on("updateChatMessage", (message, _changes, options) => {
    const { earlierEvents } = carriedBy(options);
    if (earlierEvents) callCardHooks(message, earlierEvents);
  });
}
