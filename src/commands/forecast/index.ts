// Plays a fight many times over, in a Worker. It writes nothing, so it needs no queue.
import * as v from "valibot";
import { AREA_TARGETS, type Forecast } from "../../rules/forecast/index.ts";
import { CONDITIONS, LIMITS } from "../../rules/index.ts";
import { profile } from "../../settings.ts";
import * as input from "../../engine/input.ts";
import { refuse, replyOf, resultOf, type Result } from "../../engine/refusal.ts";
import { play, type Watch } from "./play.ts";
import { forecastSetup } from "./setup.ts";

export const FIGHTS = 10_000;

const side = v.pipe(v.array(input.uuid), v.maxLength(LIMITS.combatants));
const schema = v.object({
  party: side,
  foes: side,
  kind: v.optional(v.picklist(["2d10", "d6"])),
  areaTargets: v.optional(input.integer(1, LIMITS.targets), AREA_TARGETS),
  fights: v.optional(input.integer(1, 100_000), FIGHTS),
  seed: v.optional(input.integer(0, 2 ** 32), 1),
});

export async function forecast(
  raw: v.InferInput<typeof schema>,
  watch: Watch = {},
): Promise<Result & { forecast?: Forecast }> {
  const reply = await replyOf(async () => {
    if (!game.user.isGM) refuse("AH.Refusal.gmOnly");
    const { kind = profile().combat, fights, seed, ...sides } = input.parse(schema, raw);
    if (sides.party.length === 0 || sides.foes.length === 0) refuse("AH.Forecast.needsSides");
    if (sides.party.length + sides.foes.length > LIMITS.combatants) {
      refuse("AH.Encounter.Refusal.tooMany", { limit: LIMITS.combatants });
    }
    const setup = await forecastSetup({ ...sides, kind });
    // As JSON, since a module's rows may hold what cannot cross into a Worker.
    const tables = JSON.stringify({ profile: profile(), conditions: CONDITIONS });
    return { ok: true, forecast: await play({ setup, fights, seed, tables }, watch) };
  });
  return resultOf(reply);
}
