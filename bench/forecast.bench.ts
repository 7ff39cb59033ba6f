import { forecast, seededDie } from "../src/rules/forecast/index.ts";
import { test } from "../tests/browser/support/index.ts";
import { attack, HOUSE_RULES, squad } from "../tests/support/profiles.ts";
import { idOf } from "../tools/build/packs-source.ts";
import { baselineWinChance } from "./baseline.ts";
import { spread } from "./measure.ts";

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

test("the forecast of ten times the fighters", () => {
  console.log("\n| 10,000 fights, in Node | 4 against 6, ms | 40 against 60, ms | Times |\n| --- | --- | --- | --- |");
  for (const kind of ["2d10", "d6"]) {
    const [few, many] = [1, 10].map((times) => {
      const side = (squads) => squads.map(squadOf).map((each) => ({ ...each, count: each.count * times }));
      return timed(() =>
        forecast({ ...HOUSE_RULES, kind, party: side(PARTY), foes: side(FOES) }, FIGHTS, seededDie(1)),
      )[0];
    });
    console.log(`| ${kind} | ${few.toFixed(0)} | ${many.toFixed(0)} | ${(many / few).toFixed(1)} |`);
  }
});

async function timeTwice(request) {
  // Reading a compendium is the host's work.
  await Promise.all([...request.party, ...request.foes].map((uuid) => fromUuid(uuid)));
  const times = [];
  for (const seed of [request.seed, request.seed + 100]) {
    const start = performance.now();
    const { ok, reason } = await game.system.api.forecast({ ...request, seed });
    if (!ok) throw new Error(reason);
    times.push(performance.now() - start);
  }
  return times;
}

test("the forecast of the compendia's fighters, with all their abilities", async ({ table }) => {
  const uuids = (pack, keys) => keys.map((key) => `Compendium.acao-heroica.${pack}-en.Actor.${idOf(key)}`);
  const party = uuids("characters", ["iara", "bento", "quiteria", "tiao"]);
  const foes = uuids("monsters", ["orc", "orc", "orc", "orcArcher", "rattlesnake", "orcChief"]);
  console.log("\n| 10,000 fights of 4 ready heroes against 6 monsters | A page's first, ms | Its second, ms |");
  console.log("| --- | --- | --- |");
  for (const kind of ["2d10", "d6"]) {
    const runs = [];
    for (const seed of [1, 2, 3, 4, 5]) {
      const gm = await table.seat("gm");
      await gm.waitForTimeout(1000);
      runs.push(await gm.evaluate(timeTwice, { party, foes, kind, seed }));
      await gm.close();
    }
    const [first, second] = [0, 1].map((at) => runs.map((run) => run[at]));
    console.log(`| ${kind} | ${spread(first)} | ${spread(second)} |`);
  }
});
