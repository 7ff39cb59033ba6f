import type { BrowserContextOptions, ConsoleMessage, Page } from "@playwright/test";
import { type ActorSetup, type PlacedActor, setScene as placeActors } from "../../support/macros.ts";
import type { UserName } from "../../support/seat.ts";

export interface SeatOptions extends BrowserContextOptions {
  lang?: "en" | "pt-BR";
  theme?: "light" | "dark";
}

/** Fails at once, with the cause, when the page throws while it loads. */
async function load(page: Page, navigate: () => Promise<unknown>) {
  let fail: (error: Error) => void;
  const crashed = new Promise<never>((_, reject) => page.once("pageerror", (fail = reject)));
  const ready = navigate().then(() =>
    page.waitForFunction("globalThis.game?.ready === true", null, { timeout: 45_000 }),
  );
  await Promise.race([ready, crashed]).finally(() => page.off("pageerror", fail));
}

export const reload = (page: Page) => load(page, () => page.reload({ waitUntil: "commit" }));

const tables = new WeakMap<Page, Table>();

/** It ends only once every seat has the scene, so that a player's next step can rely on it. */
export async function setScene<Key extends string>(
  gm: Page,
  ...setup: [Record<Key, ActorSetup>, { combat?: boolean }?]
) {
  const placed = await placeActors(gm, ...setup);
  const last = Object.values<PlacedActor>(placed).at(-1);
  const uuid = last?.combatants?.at(-1) ?? last?.tokens?.at(-1) ?? last?.actor;
  for (const page of uuid ? (tables.get(gm)?.openSeats() ?? []) : []) {
    if (page !== gm)
      await page.waitForFunction((uuid) => Boolean(foundry.utils.fromUuidSync(uuid, { strict: false })), uuid);
  }
  return placed;
}

export class Table {
  /** Each seat, and how to stop listening to it. */
  #seats = new Map<Page, () => void>();
  #errors: string[] = [];
  #allowed: RegExp[] = [];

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
