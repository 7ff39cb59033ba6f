import type { Pack } from "../../../practice/server/packs.ts";
import { emptyWorld } from "../../../practice/server/sample.ts";
import { duplicate } from "../../../practice/shared/objects.ts";
import type { Manifest, StoredWorld, Write } from "../../../practice/shared/protocol.ts";
import manifest from "../../../system.json";
import { seededRandom } from "../../support/random.ts";
import type { UserName } from "../../support/seat.ts";
import { Clock } from "./clock.ts";
import type * as Server from "./entries/server.ts";
import { loadBundle, repeatableGlobals } from "./scope.ts";
import { type SeatOptions, Tab } from "./tab.ts";

export interface TableOptions {
  generation?: 13 | 14;
  /** The table plays on a copy. By default there are the users and one empty scene. */
  world?: StoredWorld;
  seed?: number;
  /** The system's compendia. There are none by default. */
  packs?: Pack[];
  /** The manifest of a system with no code, to load instead of ours. */
  bareSystem?: Manifest;
}

export interface LoggedWrite extends Write {
  /** When it reached the server. */
  time: number;
  tab: Tab;
  user: UserName;
  /** Why the server refused it. */
  error: string | undefined;
}

/** The practice table in one process, on a virtual clock. The same seed gives the same ids, dice and order. */
export class Table {
  readonly generation: 13 | 14;
  readonly isBare: boolean;
  readonly clock = new Clock();
  readonly world: Server.World;
  readonly seats: Server.Seats;
  readonly writes: LoggedWrite[] = [];
  /** Each `console.error` and uncaught error of any tab. */
  readonly errors: string[] = [];
  random: () => number;
  #tabs: Tab[] = [];
  #allowed: RegExp[] = [];
  #faces: number[] = [];

  constructor({ generation = 14, world = emptyWorld(), seed = 1, packs = [], bareSystem }: TableOptions = {}) {
    this.isBare = Boolean(bareSystem);
    this.generation = generation;
    this.random = seededRandom(seed);
    const globals = repeatableGlobals(this.clock, () => this.random());
    const { Seats, World } = loadBundle<typeof Server>("server", globals);
    this.world = new World(duplicate(world));
    this.seats = new Seats({ generation, manifest: bareSystem ?? (manifest as Manifest), world: this.world, packs });
  }

  get now() {
    return this.clock.now;
  }

  /** Leaves out the writes to users, by which tabs only tell each other of their work. */
  get writeCount() {
    return this.writes.filter(({ documentName }) => documentName !== "User").length;
  }

  /** Those that are open. */
  get tabs() {
    return (this.#tabs = this.#tabs.filter(({ closed }) => !closed));
  }

  /** A ready tab, in a browser of its own. Seat a user twice for two tabs. */
  async seat(user: UserName, options: SeatOptions = {}) {
    const tab = new Tab(this, user, options);
    this.#tabs.push(tab);
    await tab.boot(options.module);
    return tab;
  }

  reseed(seed: number) {
    this.random = seededRandom(seed);
  }

  /** Sets the next faces that any tab rolls, in place of those still queued. */
  queueDice(faces: number[]) {
    this.#faces = [...faces];
  }

  takeDice(count: number) {
    return this.#faces.splice(0, count);
  }

  advance(milliseconds: number) {
    return this.clock.advance(milliseconds);
  }

  /** Lets time pass until the test holds. */
  until(isDone: () => unknown, limit?: number) {
    return this.clock.until(() => Boolean(isDone()), String(isDone), limit);
  }

  /** Until no message is on its way. */
  deliver() {
    return this.clock.until(() => !this.clock.has("message"), "the messages to end");
  }

  /** Until no message is on its way and no timeout is pending. Intervals and frozen tabs do not count. */
  settle() {
    return this.clock.until(() => !this.clock.has("message", "timeout"), "the table to settle");
  }

  /** Any uncaught error or console.error fails the test, unless the test declares it here. */
  allowError(pattern: RegExp) {
    this.#allowed.push(pattern);
  }

  unexpectedErrors() {
    return this.errors.filter((error) => !this.#allowed.some((pattern) => pattern.test(error)));
  }

  close() {
    this.clock.stop();
  }
}
