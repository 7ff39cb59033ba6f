import { forecast, seededDie } from "../src/rules/forecast/index.ts";
import { d6ExchangeOdds, hitChance, testChance } from "../src/rules/index.ts";
import { attributes } from "../tests/browser/support/fight.ts";
import { setScene, test } from "../tests/browser/support/index.ts";
import { attack, HOUSE_RULES, squad } from "../tests/support/profiles.ts";
import { idOf } from "../tools/build/packs-source.ts";
import { baselineWinChance } from "./baseline.ts";
import { median } from "./measure.ts";

const FIGHTS = 10_000;
const PARTY = [
  [4, 3, 4, 2, "1d8+1"],
  [3, 4, 3, 1, "1d8"],
  [2, 3, 3, 0, "2d6"],
  [5, 2, 4, 1, "1d10"],
];
const FOES = [
  [3, 2, 2, 0, "1d6", 4],
  [4, 2, 4, 1, "1d10", 2],
];

const squadOf = ([strength, dexterity, resistance, armor, formula, count = 1]) =>
  squad({ strength, dexterity, resistance, armor }, { moves: [attack({ formula })] }, count);

function timed(work) {
  const start = performance.now();
  const result = work();
  return [performance.now() - start, result];
}

test("the forecast against a GM's script", () => {
  const setup = { ...HOUSE_RULES, party: PARTY.map(squadOf), foes: FOES.map(squadOf) };
  // From the lowest point so far, since earlier garbage may be collected midway.
  let [lowest, growth] = [process.memoryUsage().heapUsed, 0];
  function watchMemory() {
    const used = process.memoryUsage().heapUsed;
    lowest = Math.min(lowest, used);
    growth = Math.max(growth, used - lowest);
  }
  const [ours, { win }] = timed(() => forecast(setup, FIGHTS, seededDie(1), watchMemory));
  const [theirs, theirWin] = timed(() => baselineWinChance({ party: PARTY, foes: FOES }, FIGHTS));
  console.log("\n| 10,000 fights of 4 against 6, in Node | ms | Party wins |\n| --- | --- | --- |");
  console.log(`| The forecast, first run; heap grew ${(growth / 1e6).toFixed(1)} MB | ${ours.toFixed(0)} | ${win} |`);
  console.log(`| A GM's script: ${(theirs / ours).toFixed(1)} times as long | ${theirs.toFixed(0)} | ${theirWin} |`);
});

test("the forecast in its Worker", async ({ table }) => {
  const gm = await table.seat("gm");
  const actorOf = ([strength, dexterity, resistance, armor, formula]) => ({
    type: "monster",
    tokens: 0,
    system: {
      attributes: attributes(strength, dexterity, 1, resistance),
      stats: { armor: { override: armor } },
      basicAttack: { damage: { formula, flat: 3 } },
    },
  });
  const placed = await setScene(
    gm,
    Object.fromEntries([...PARTY, ...FOES].map((each, at) => [`Actor ${at}`, actorOf(each)])),
  );
  const copies = (squads, from, times) =>
    squads.flatMap((each, at) => Array((each[5] ?? 1) * times).fill(placed[`Actor ${from + at}`].actor));
  console.log("\n| 10,000 fights, in a new Worker | ms | Mean rounds |\n| --- | --- | --- |");
  for (const kind of ["2d10", "d6"]) {
    for (const times of [1, 10]) {
      const sides = { party: copies(PARTY, 0, times), foes: copies(FOES, PARTY.length, times), kind };
      const runs = [];
      for (let run = 0; run < 3; run++) {
        runs.push(
          await gm.evaluate(async (sides) => {
            const start = performance.now();
            const { forecast } = await game.system.api.forecast(sides);
            return {
              ms: performance.now() - start,
              rounds: forecast.rounds.reduce((mean, share, round) => mean + share * round, 0),
            };
          }, sides),
        );
      }
      console.log(
        `| ${kind}, ${4 * times} against ${6 * times} | ${median(runs.map(({ ms }) => ms)).toFixed(0)} | ${runs[0].rounds.toFixed(1)} |`,
      );
    }
  }
});

test("the forecast of the compendia's fighters, with all their abilities", async ({ table }) => {
  const gm = await table.seat("gm");
  const uuids = (pack, keys) => keys.map((key) => `Compendium.acao-heroica.${pack}-en.Actor.${idOf(key)}`);
  const party = uuids("characters", ["iara", "bento", "quiteria", "tiao"]);
  const foes = uuids("monsters", ["orc", "orc", "orc", "orcArcher", "rattlesnake", "orcChief"]);
  console.log("\n| 10,000 fights of 4 ready heroes against 6 monsters | ms |\n| --- | --- |");
  for (const kind of ["2d10", "d6"]) {
    const ms = await gm.evaluate(
      async (sides) => {
        const start = performance.now();
        await game.system.api.forecast(sides);
        return performance.now() - start;
      },
      { party, foes, kind },
    );
    console.log(`| ${kind} | ${ms.toFixed(0)} |`);
  }
});

test("odds", () => {
  const side = { attribute: 99, dexterity: 99, damage: 5, resistance: 99, armor: 3, skill: 2, hp: 40 };
  const cases = {
    "A d6 test at attribute 99": () => testChance({ attribute: 99, modifier: -30 }),
    "A 2d10 attack with Moral": () => hitChance({ bonus: 99, difficulty: 112, morale: "high" }),
    "A d6 exchange at attribute 99": () => d6ExchangeOdds({ attacker: side, defender: side, dodge: true }),
  };
  console.log("\n| Odds, in Node | Median, ms | First, ms |\n| --- | --- | --- |");
  for (const [name, work] of Object.entries(cases)) {
    const times = Array.from({ length: 21 }, () => timed(work)[0]);
    console.log(`| ${name} | ${median(times).toFixed(3)} | ${times[0].toFixed(3)} |`);
  }
});
