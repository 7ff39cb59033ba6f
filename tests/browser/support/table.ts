import { createHash } from "node:crypto";
import type { BrowserContextOptions, ConsoleMessage, Page } from "@playwright/test";
import { type ActorSetup, setScene as placeActors, writes } from "../../support/macros.ts";
import { seededRandom } from "../../support/random.ts";
import type { UserName } from "../../support/seat.ts";

export interface SeatOptions extends BrowserContextOptions {
  lang?: "en" | "pt-BR";
  theme?: "light" | "dark";
}

const DICE_SEED = process.env.DICE_SEED ?? "1";
const PLAYER_LAG = Number(process.env.PLAYER_LAG ?? 0);
const tables = new WeakMap<Page, Table>();

/** Fails at once, with the cause, when the page throws while it loads. */
export async function load(page: Page, navigate: () => Promise<unknown>) {
  let fail: (error: Error) => void;
  const crashed = new Promise<never>((_, reject) => page.once("pageerror", (fail = reject)));
  const ready = navigate().then(() =>
    page.waitForFunction("globalThis.game?.ready === true", null, { timeout: 60_000 }),
  );
  await Promise.race([ready, crashed]).finally(() => page.off("pageerror", fail));
  await tables.get(page)?.prepare(page);
}

export const reload = (page: Page) => load(page, () => page.reload({ waitUntil: "commit" }));

/** A seat hears the server in order, so after one round trip it has every change that was made before. */
export const catchUp = async (page: Page) => void (await writes(page));

/** It ends only once every seat has the scene, so that a player's next step can rely on it. */
export async function setScene<Key extends string>(
  gm: Page,
  ...setup: [Record<Key, ActorSetup>, { combat?: boolean }?]
) {
  const placed = await placeActors(gm, ...setup);
  await Promise.all(tables.get(gm)?.openSeats().map(catchUp) ?? []);
  return placed;
}

export class Table {
  /** Each seat, and how to stop listening to it. */
  #seats = new Map<Page, () => void>();
  #errors: string[] = [];
  #allowed: RegExp[] = [];
  /** How often each user has loaded a page. */
  #loads = new Map<string, number>();

  constructor(
    readonly url: string,
    private openPage: (options: BrowserContextOptions) => Promise<Page>,
  ) {}

  /** A ready page in a browser context of its own. Seat a user twice for two tabs. */
  async seat(user: UserName, { lang = "en", theme = "light", ...options }: SeatOptions = {}) {
    const page = await this.openPage({ locale: lang, colorScheme: theme, ...options });
    const onError = (error: Error) => this.#errors.push(`${user}: ${error.stack ?? error.message}`);
    const onConsole = (message: ConsoleMessage) => {
      if (message.type() === "error") this.#errors.push(`${user}: ${message.text()} (${message.location().url})`);
    };
    page.on("pageerror", onError).on("console", onConsole);
    this.#seats.set(page, () => page.off("pageerror", onError).off("console", onConsole));
    tables.set(page, this);
    await load(page, () =>
      page.goto(new URL(`/?user=${user}&lang=${lang}&theme=${theme}`, this.url).href, { waitUntil: "commit" }),
    );
    return page;
  }

  async prepare(page: Page) {
    const user = new URL(page.url()).searchParams.get("user") ?? "";
    await this.#seedDice(page, user);
    if (PLAYER_LAG && user.startsWith("player")) await page.evaluate((lag) => practice.lag(lag), PLAYER_LAG);
  }

  /** Each page that loads rolls a series of its own. It goes by the user, since seats load in any order. */
  async #seedDice(page: Page, user: string) {
    const loads = (this.#loads.get(user) ?? 0) + 1;
    this.#loads.set(user, loads);
    const seed = createHash("sha1").update(`${DICE_SEED} ${user} ${loads}`).digest().readInt32BE();
    await page.evaluate(`void (CONFIG.Dice.randomUniform = (${seededRandom.toString()})(${seed}))`);
  }

  openSeats() {
    return [...this.#seats.keys()].filter((page) => !page.isClosed() && page.url().startsWith(this.url));
  }

  /** Any uncaught error or console.error fails the test, unless the test declares it here. */
  allowError(pattern: RegExp) {
    this.#allowed.push(pattern);
  }

  unexpectedErrors() {
    return this.#errors.filter((error) => !this.#allowed.some((pattern) => pattern.test(error)));
  }

  async close(release: (page: Page) => Promise<void>) {
    for (const stopListening of this.#seats.values()) stopListening();
    await Promise.all([...this.#seats.keys()].map(release));
  }
}
