import { SYSTEM_ID } from "../../foundry/system.ts";

/** With the GM's setting, an ability that a player adds to a character is still to be learned (S7). */
export function learningOnArrival(type: string, actor: Actor | null, adder: User): object | null {
  const applies = type === "ability" && actor?.type === "character" && !adder.isGM;
  return applies && game.settings.get(SYSTEM_ID, "learnAbilities")
    ? { learning: { stage: "unlearned", successes: 0, tried: false } }
    : null;
}
