// What players wait for is the network. Every seat has a round trip of 300 ms, and the clicker's page does the timing.
import type { Page } from "@playwright/test";
import { card, hero, orc, setSetting } from "../tests/browser/support/fight.ts";
import { api, queueDice, setScene, test } from "../tests/browser/support/index.ts";
import { openTracker } from "../tests/browser/support/tracker.ts";
import { openSheet } from "../tests/browser/support/sheets.ts";
import { median } from "./measure.ts";

const ROUND_TRIP_MS = 300;
const RUNS = 3;
const PLAYERS = ["player1", "player2", "player3", "player4"];
const COVER = { name: "Cover", type: "ability", system: { use: "support", reaction: "take", cost: 0, range: 9 } };
const TAKE = "#ah-bar .ah-bar-line .ah-reaction";
const sturdy = { stats: { hp: { override: 9999 }, defense: { override: 0 } } };

/** Runs in the page. From a click at the agreed time: to its sign, to its card, and to the last of so many changes of HP. */
async function timeClick({ selector, at, changes }) {
  const times = { sign: NaN, card: NaN, hp: NaN, cards: 0 };
  await new Promise((resolve) => setTimeout(resolve, at - Date.now()));
  const start = performance.now();
  const posted = Hooks.on("createChatMessage", () => {
    if (times.cards++ === 0) times.card = performance.now() - start;
  });
  let left = changes;
  let changed;
  const landed = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`No HP changed after a click on ${selector}`)), 15_000);
    changed = Hooks.on("updateActor", (_actor, { system }) => system?.hp && --left === 0 && resolve(performance.now()));
  });
  const button = [...document.querySelectorAll(selector)].at(-1)!;
  button.dispatchEvent(new MouseEvent("click", { bubbles: true, shiftKey: true }));
  if (button.ariaBusy === "true") times.sign = performance.now() - start;
  times.hp = ((await landed) as number) - start;
  Hooks.off("createChatMessage", posted);
  Hooks.off("updateActor", changed);
  return times;
}

async function report(name: string, seats, prepare: () => Promise<[page: Page, selector: string][]>, changes = 1) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const clicks = await prepare();
    await Promise.all(seats.map((seat) => seat.evaluate((lag) => practice.lag(lag), ROUND_TRIP_MS / 2)));
    await seats[0].waitForTimeout(500);
    const at = Date.now() + 300;
    const times = await Promise.all(
      clicks.map(([page, selector]) => page.evaluate(timeClick, { selector, at, changes })),
    );
    runs.push(times.toSorted((a, b) => b.hp - a.hp)[0]);
    await seats[0].waitForTimeout(3 * ROUND_TRIP_MS);
    await Promise.all(seats.map((seat) => seat.evaluate(() => practice.lag(0))));
  }
  const middle = (key: string) => median(runs.map((times) => times[key]));
  const trips = (key: string) => (Number.isNaN(middle(key)) ? "" : (middle(key) / ROUND_TRIP_MS).toFixed(1));
  console.log(`| ${name} | ${middle("sign").toFixed(1)} | ${trips("card")} | ${trips("hp")} | ${middle("cards")} |`);
}

test("round trips", async ({ table }) => {
  const gm = await table.seat("gm");
  const players = await Promise.all(PLAYERS.map((user) => table.seat(user)));
  const [ana] = players;
  const seats = [gm, ...players];
  // With no Resistência a poison's test always fails, so no die need be queued, which would cost a round trip.
  const frail = { ...sturdy, attributes: { resistance: { value: 0 } } };
  const heroes = Object.fromEntries(
    PLAYERS.map((user, at) => [user, { ...hero(user, at === 0 ? [COVER] : []), system: sturdy, initiative: 9 - at }]),
  );
  const { Orc, ...party } = await setScene(gm, { ...heroes, Orc: orc({ tokens: 12 }, frail) });
  const tokens = PLAYERS.map((user) => party[user].token);

  console.log(
    `\n| At ${ROUND_TRIP_MS} ms, from the click | To its sign, ms | To the card, round trips | To the last HP, round trips | Cards |\n|${" --- |".repeat(5)}`,
  );
  await ana.locator(`[data-token-id="${Orc.token.split(".").at(-1)}"] .token-target`).click();
  await openSheet(ana, party.player1.actor);
  await report("A player's attack", seats, async () => [
    [ana, `[data-item-id="${party.player1.items.Sword.split(".").at(-1)}"] [data-action=useItem]`],
  ]);

  const APPLY = '#chat .ah-primary[data-card="apply"]';
  async function attack(targets: string[]) {
    const { message } = await api(gm, "use", { actor: Orc.token, targets, force: true });
    await Promise.all(players.map((page) => card(page, message).waitFor()));
    return players.map((page): [typeof page, string] => [page, APPLY]);
  }
  await report("Four players' Apply, on one card", seats, () => attack(tokens), 4);
  await setSetting(gm, "autoApply", "everyone");
  async function blowToTake(): Promise<[Page, string][]> {
    await attack([tokens[1]]);
    await ana.locator(TAKE).waitFor();
    return [[ana, TAKE]];
  }
  await report("A reaction: taking an ally's blow", seats, blowToTake, 2);
  await setSetting(gm, "autoApply", "monsters");

  for (const actor of Orc.tokens) await api(gm, "poison", { actor, kind: "custom", amount: 1 });
  await gm.locator('#sidebar-tabs [data-tab="actors"]').click();
  await report(
    "Pass a turn, with 12 poisoned",
    seats,
    async () => [[gm, ".ah-tools button:has(.fa-hourglass-half)"]],
    12,
  );

  await api(gm, "joinCombat", { actors: [tokens[0], Orc.token] });
  const combat = await gm.evaluate(() => game.combats.contents[0].uuid);
  await queueDice(gm, [10, 1]);
  await api(gm, "startCombat", { combat });
  await openTracker(ana);
  await report("A player's End turn, before a poisoned one", seats, async () => {
    if (await gm.evaluate(() => game.combats.contents[0].combatant.actor.type === "monster"))
      await api(gm, "endTurn", { combat });
    await ana.locator("#combat .ah-end-turn").waitFor();
    return [[ana, "#combat .ah-end-turn"]];
  });
});

test("round trips of a group", async ({ table }) => {
  const gm = await table.seat("gm");
  const orcs = orc({ tokens: 12, initiative: 9 }, { basicAttack: { range: 20, damage: { formula: "20" } } });
  const cast = { Ana: { ...hero("player1"), system: sturdy, initiative: 1 }, Orc: orcs };
  const { combat, Orc } = await setScene(gm, cast, { combat: true });
  await setSetting(gm, "autoApply", "everyone");
  await api(gm, "group", { combatants: Orc.combatants });
  await api(gm, "startCombat", { combat });
  await report("Twelve orcs attack as a group", [gm], async () => {
    await api(gm, "nextRound", { combat });
    return [[gm, '#ah-bar [data-press^="groupAttack"]']];
  });
});

test("an attack's card", async ({ table }) => {
  const gm = await table.seat("gm");
  const { combat, Ana, Orc } = await setScene(
    gm,
    { Ana: { ...hero("player1"), initiative: 9 }, Orc: orc({ initiative: 1 }, sturdy) },
    { combat: true },
  );
  await api(gm, "startCombat", { combat });
  const { message } = await api(gm, "use", { item: Ana.items.Sword, targets: [Orc.token] });
  const stored = await gm.evaluate(
    (uuid) => JSON.stringify(foundry.utils.fromUuidSync(uuid).toObject()).length,
    message,
  );
  console.log(`\nAn attack's card in combat, as stored: ${(stored / 1000).toFixed(2)} kB`);
});
