// A rough evening. SOAK_SEED fixes each seat's choices, but not the order in which requests arrive.
import type { Page } from "@playwright/test";
import fc from "fast-check";
import { remove, setSetting } from "../support/fight.ts";
import { api, expect, reload, test, writes } from "../support/index.ts";
import { failAfter, failedAt, freeze, leave } from "../support/outages.ts";
import { expectAgreement, faults, startWitnessing } from "./audit.ts";
import { addPlayers, type Cast, PLAYERS, setCast } from "./cast.ts";
import { playOne } from "./play.ts";

const isLong = process.env.npm_lifecycle_event === "soak";
const SEED = Number(process.env.SOAK_SEED ?? 1);
const COMMANDS = Number(process.env.SOAK_COMMANDS ?? (isLong ? 2000 : 120));
const COMMANDS_A_MISHAP = Math.max(30, COMMANDS / 12);
const MOST_LAG_MS = 20;

function drawLots(count: number, ...stream: number[]): number[] {
  const seed = stream.reduce((mixed, part) => Math.imul(mixed, 7919) + part, SEED);
  return fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: count }).map((lot) => lot / 10_000);
}

function setConditions(lag: number) {
  practice.lag(lag);
  // This hook is called only in the tab that writes.
  globalThis.watching ??= Hooks.on("preUpdateUser", () => void (globalThis.wroteAt = Date.now()));
  // The page still builds all its markup, but seven of them need not lay it out and paint it.
  document.body.style.display = "none";
}

class Evening {
  results: { name: string; ok: boolean; code?: string; message?: string }[] = [];
  sent = 0;
  mishaps = { dropped: 0, frozen: 0, bothTabsGone: 0, reloads: 0 };
  #away = new Map<Page, Promise<unknown>>();
  /** DevTools would run a test's script even in a paused page, and lose its result. */
  #frozen = new Map<Page, Promise<unknown>>();
  #draws = 0;

  constructor(
    private cast: Cast,
    private gmTabs: Page[],
    private others: Page[],
  ) {}

  async #play(page: Page, seat: number, until: number) {
    for (let draw = 0; this.sent < until; draw++) {
      await this.#away.get(page);
      const lots = drawLots(40, until, seat, draw);
      this.sent++;
      try {
        await this.#frozen.get(page);
        await page.evaluate(setConditions, lots[4] < 0.02 ? 300 : lots[4] * MOST_LAG_MS);
        await this.#frozen.get(page);
        this.results.push(...(await page.evaluate(playOne, { cast: this.cast, lots })));
      } catch (error) {
        if (!this.#away.has(page)) throw error;
      }
    }
  }

  async #takeAway(pages: Page[], meanwhile: () => Promise<unknown> = async () => {}) {
    const trip = (async () => {
      const returns = await Promise.all(pages.map(leave));
      await meanwhile();
      await Promise.all(returns.map((comeBack) => comeBack()));
    })();
    for (const page of pages) this.#away.set(page, trip);
    await trip;
    for (const page of pages) this.#away.delete(page);
  }

  /** Whichever of the GM's tabs is writing fails in mid-command. */
  async #dropActingTab(lot: number, until: number): Promise<Page[]> {
    // The worst moment is just after an actor's write, before the journal says so.
    const arm = (tab: Page) => (this.#draws % 3 < 2 ? failAfter(tab, 1, "Actor") : failAfter(tab, Math.floor(lot * 4)));
    await Promise.all(this.gmTabs.map(arm));
    const anyFailed = async () => (await Promise.all(this.gmTabs.map(failedAt))).some(Boolean);
    await this.#waitFor(async () => this.sent >= until || anyFailed());
    await Promise.all(this.gmTabs.map((tab) => failAfter(tab, Infinity)));
    const failed = await Promise.all(this.gmTabs.map(failedAt));
    return this.gmTabs.filter((_tab, at) => failed[at]);
  }

  #waitFor(condition: () => unknown) {
    return expect.poll(condition, { timeout: 120_000, intervals: [50] }).toBe(true);
  }

  /** The acting tab stops dead, in whatever it is doing, until the other has taken over and played on. */
  async #freezeActingTab(until: number) {
    const lastWriter = await Promise.all(this.gmTabs.map((tab) => tab.evaluate(() => globalThis.wroteAt ?? 0)));
    const tab = this.gmTabs[lastWriter.indexOf(Math.max(...lastWriter))];
    const sleep = freeze(tab).then(async (wake) => {
      const wanted = this.#done + 6;
      await this.#waitFor(() => this.#done >= wanted || this.sent >= until);
      await wake();
    });
    this.#frozen.set(tab, sleep);
    await sleep;
    this.mishaps.frozen++;
  }

  get #done() {
    return this.results.filter(({ ok }) => ok).length;
  }

  /** In turn: the acting tab drops and the GM's other one takes over; both go, and the assistant does. One freezes between. */
  async #misbehave(until: number) {
    while (this.sent < until) {
      const [cut, who] = drawLots(2, this.#draws);
      const next = Math.min(this.sent + COMMANDS_A_MISHAP, until);
      const dropped = await this.#dropActingTab(cut, until);
      const gone = dropped.length > 0 && this.#draws++ % 2 === 1 ? this.gmTabs : dropped;
      const wanted = this.#done + 4;
      // The assistant and the witness stay.
      const player = this.others[1 + Math.floor(who * 3)];
      await Promise.all([
        this.#takeAway(gone, () => this.#waitFor(() => this.#done >= wanted || this.sent >= until)),
        this.#takeAway([player]),
      ]);
      this.mishaps.dropped += dropped.length;
      this.mishaps.bothTabsGone += Number(gone.length > 1);
      this.mishaps.reloads += gone.length + 1;
      if (this.sent < until) await this.#freezeActingTab(until);
      await this.#waitFor(() => this.sent >= next);
    }
  }

  async playUntil(until: number) {
    const seats = [...this.gmTabs, ...this.others];
    await Promise.all([this.#misbehave(until), ...seats.map((page, seat) => this.#play(page, seat, until))]);
  }
}

test("after a rough evening every seat agrees, and everything adds up", async ({ table }) => {
  test.setTimeout(240_000 + COMMANDS * 1000);
  const small = { viewport: { width: 1024, height: 600 } };
  const gm = await table.seat("gm", small);
  await addPlayers(gm);
  const cast = await setCast(gm);
  const [secondTab, ...others] = await Promise.all(
    ["gm", "assistant", ...PLAYERS].map((user) => table.seat(user, small)),
  );
  const [assistant, witness] = [others[0], others.at(-1)!];
  await startWitnessing(witness, cast);
  const evening = new Evening(cast, [gm, secondTab], others);
  const posted = () => evening.results.flatMap(({ message }) => message ?? []);

  for (const [half, ruleset] of ["combined", "d6"].entries()) {
    await setSetting(assistant, "ruleset", ruleset);
    const fighters = cast.filter(({ name }) => name !== "Cook").map(({ token }) => token);
    await api(assistant, "joinCombat", { actors: fighters });
    const combat = await assistant.evaluate(() => game.combats.contents[0].uuid);
    expect(await api(assistant, "startCombat", { combat })).toMatchObject({ ok: true });
    await evening.playUntil(Math.ceil((COMMANDS * (half + 1)) / 2));
    // It waits in the queue behind whatever is left, and changes nothing.
    await api(assistant, "breathe", { actor: cast.at(-1)!.actor });
    await expect.poll(() => faults(witness, cast, posted())).toEqual([]);
    if (half === 0) await remove(assistant, combat);
  }
  // A fresh page holds what the server does.
  await reload(others[1]);
  await expectAgreement([gm, secondTab, ...others]);

  const { results, sent, mishaps } = evening;
  const done = results.filter(({ ok }) => ok);
  const unanswered = results.filter(({ code }) => code === "noGM").length;
  const kinds = new Set(done.map(({ name }) => name)).size;
  const cards = await witness.evaluate(() => game.messages.size);
  const counts = {
    sent,
    answered: results.length,
    done: done.length,
    kinds,
    unanswered,
    cards,
    writes: await writes(gm),
  };
  console.log(`Soak, seed ${SEED}:`, JSON.stringify({ ...counts, ...mishaps }));
  expect(done.length, "commands that were carried out").toBeGreaterThan(sent / 4);
  expect(mishaps.dropped, "times that the acting tab dropped").toBeGreaterThan(0);
  expect(mishaps.frozen, "times that it froze").toBeGreaterThan(0);
});
