// Reads the two sides, and the world's settings, into a forecast's setup.
import { refuse } from "../../engine/refusal.ts";
import { isOurActor } from "../../foundry/lookup.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import type { Setup, Squad } from "../../rules/forecast/index.ts";
import type { CombatKind } from "../../rules/index.ts";
import { ruleset } from "../../settings.ts";
import { profileOf } from "./profile.ts";

/** Unlike play, a forecast can take an actor from a compendium. */
export async function loadActor(uuid: string): Promise<Actor.Known | null> {
  const found: unknown = await foundry.utils.fromUuid(uuid).catch(() => null);
  const actor = found instanceof TokenDocument ? found.actor : found;
  return isOurActor(actor) ? actor : null;
}

/** A UUID that is listed again is another copy. */
async function squadsOf(uuids: string[], kind: CombatKind): Promise<Squad[]> {
  return Promise.all(
    [...Map.groupBy(uuids, (uuid) => uuid)].map(async ([uuid, copies]) => {
      const actor = (await loadActor(uuid)) ?? refuse("AH.Refusal.actorGone");
      return { profile: profileOf(actor, kind), count: copies.length };
    }),
  );
}

export async function forecastSetup(input: {
  party: string[];
  foes: string[];
  kind: CombatKind;
  areaTargets: number;
}): Promise<Setup> {
  const { party, foes, kind, areaTargets } = input;
  const [ours, theirs] = await Promise.all([squadsOf(party, kind), squadsOf(foes, kind)]);
  return {
    kind,
    areaTargets,
    ruleset: ruleset(),
    anySixFails: game.settings.get(SYSTEM_ID, "anySixFails"),
    difficulty: game.settings.get(SYSTEM_ID, "situationDifficulty"),
    party: ours,
    foes: theirs,
  };
}
