// After a change to the packs or the forecast, `npm run difficulty` writes the grades anew.
import { readFileSync } from "node:fs";
import { test } from "vitest";
import { parse } from "yaml";
import stored from "../../packs/difficulty.json";
import { AREA_TARGETS, forecast, seededDie } from "../../src/rules/forecast/index.ts";
import { PROFILES, RULESETS } from "../../src/rules/index.ts";
import { idOf } from "../../tools/build/packs-source.ts";
import { expect, openTable, setSetting } from "./support/index.ts";
import { systemPacks } from "./support/packs.ts";

const PARTY_SIZE = 4;
const packs = systemPacks();

function entries(pack: string, ruleset: string) {
  const all = Object.entries<{ scale?: string; sample?: [] }>(parse(readFileSync(`packs/${pack}.yml`, "utf8")));
  return all
    .filter(([, entry]) => (entry.scale ?? "d6") === PROFILES[ruleset].scale)
    .map(([key, { sample = [] }]) => ({ key, sample, uuid: `Compendium.acao-heroica.${pack}-en.Actor.${idOf(key)}` }));
}

async function setupOf(gm, ruleset: string, party: { uuid: string }[], foes: { uuid: string }[]) {
  await setSetting(gm, "ruleset", ruleset);
  const sides = { party: party.map(({ uuid }) => uuid), foes: foes.map(({ uuid }) => uuid) };
  return gm.api("forecastSetup", { ...sides, kind: PROFILES[ruleset].combat, areaTargets: AREA_TARGETS });
}

/** The most copies that the party beats three times in four, searched for from the stored figure. */
function mostBeaten(setup, profile, guess: number) {
  const isBeaten = (count) => forecast({ ...setup, foes: [{ profile, count }] }, 1000, seededDie(1)).win >= 0.75;
  let copies = guess;
  while (copies > 0 && !isBeaten(copies)) copies -= 1;
  if (copies === guess) while (isBeaten(copies + 1)) copies += 1;
  return copies;
}

test("each compendium monster's difficulty is what the forecast gives", { timeout: 300_000 }, async () => {
  const gm = await openTable({ packs }).seat("gm");
  const measured = {};
  for (const ruleset of RULESETS) {
    const monsters = entries("monsters", ruleset);
    const setup = await setupOf(gm, ruleset, entries("characters", ruleset).slice(0, PARTY_SIZE), monsters);
    for (const [at, { key }] of monsters.entries()) {
      const copies = mostBeaten(setup, setup.foes[at].profile, stored[key]?.[ruleset] ?? 0);
      measured[key] = { ...measured[key], [ruleset]: copies };
    }
  }
  await expect(`${JSON.stringify(measured, null, 2)}\n`).toMatchFileSnapshot("../../packs/difficulty.json");
});

test.each(RULESETS)("%s: the heroes win the sample fight 70–85% of the time", async (ruleset) => {
  const gm = await openTable({ packs }).seat("gm");
  const cast = (pack) => entries(pack, ruleset).flatMap((entry) => entry.sample.map(() => entry));
  const { win } = forecast(await setupOf(gm, ruleset, cast("characters"), cast("monsters")), 4000, seededDie(1));
  expect(win).toBeGreaterThan(0.7);
  expect(win).toBeLessThan(0.85);
});
