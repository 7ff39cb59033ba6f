import { HeroicActor } from "./actor.ts";
import { HeroicMessage } from "./chat-message.ts";
import { HeroicCombat } from "./combat.ts";
import { HeroicCombatant } from "./combatant.ts";
import { HeroicEffect } from "./effect.ts";
import { HeroicItem } from "./item.ts";
import { guarded } from "./newer-format.ts";
import { HeroicToken } from "./token.ts";

export function registerDocuments(): void {
  CONFIG.Actor.documentClass = guarded(HeroicActor);
  CONFIG.ActiveEffect.documentClass = guarded(HeroicEffect);
  CONFIG.Item.documentClass = guarded(HeroicItem);
  CONFIG.ChatMessage.documentClass = guarded(HeroicMessage);
  CONFIG.Combat.documentClass = guarded(HeroicCombat);
  CONFIG.Combatant.documentClass = guarded(HeroicCombatant);
  CONFIG.Token.documentClass = HeroicToken;
}
