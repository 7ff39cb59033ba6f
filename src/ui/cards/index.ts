import { HeroicMessage } from "../../documents/chat-message.ts";
import { watchOffers } from "./offers.ts";
import { paintCard } from "./paint.ts";

export function registerCards(): void {
  HeroicMessage.paintCard = paintCard;
  watchOffers();
}
