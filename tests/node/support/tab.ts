import { format } from "node:util";
import sanitizeHtml from "sanitize-html";
import type { DocumentName } from "../../../practice/shared/hierarchy.ts";
import { deepClone } from "../../../practice/shared/objects.ts";
import type { Write } from "../../../practice/shared/protocol.ts";
import { type Dictionary, readLanguage } from "../../../tools/build/languages.ts";
import type { UserName } from "../../support/seat.ts";
import type { Task } from "./clock.ts";
import type * as Client from "./entries/client.ts";
import { type Notice, recordNotifications } from "./notifications.ts";
import { type Globals, loadBundle, repeatableGlobals, runIn } from "./scope.ts";
import type { Table } from "./table.ts";
import { timersOf } from "./timers.ts";
import { Wire } from "./wire.ts";

export interface SeatOptions {
  lang?: "en" | "pt-BR";
  lag?: number;
  /** Another tab's, to be in the same browser. */
  storage?: Map<string, string>;
  /** Runs as a module's script does, before the tab can write anything. */
  module?: (tab: Tab) => unknown;
}

export interface Outage {
  /** A closed tab sends nothing more. A frozen one sends the rest when it wakes. */
  how: "close" | "freeze" | "cut";
  /** What becomes of the write itself. A held one leaves when the tab wakes, or reconnects. */
  write?: "sent" | "lost" | "held";
  /** Which writes count. By default, all. */
  only?: DocumentName | ((write: Write) => boolean);
}

const dictionaries: Record<string, Dictionary> = {};

async function fetchLanguage(address: string) {
  const lang = /([\w-]+)\.json$/.exec(address)![1]!;
  return { ok: true, json: async () => (dictionaries[lang] ??= readLanguage(lang)) };
}

/** A browser tab with no page: the practice table's client and the system, on globals of their own. */
export class Tab {
  readonly notifications: Notice[] = [];
  /** The content of each `DialogV2.confirm`, and the answers that the next ones get. */
  readonly questions: string[] = [];
  readonly answers: (boolean | null | Promise<boolean | null>)[] = [];
  readonly storage: Map<string, string>;
  readonly globals: Globals;
  closed = false;
  /** The tab that took this one's place when it reloaded. */
  successor: Promise<Tab> | undefined;
  backlog: Task[] | null = null;

  readonly #table: Table;
  readonly #lang: "en" | "pt-BR";
  readonly #wire: Wire;
  readonly #events = new EventTarget();
  /** The commands and readers that are not in the API. */
  unlisted: Globals = {};
  #held: (() => void)[] = [];
  #outage: (Outage & { writesLeft: number; happened: boolean }) | undefined;

  constructor(
    table: Table,
    readonly user: UserName,
    { lang = "en", lag = 0, storage = new Map() }: SeatOptions,
  ) {
    this.#table = table;
    this.#lang = lang;
    this.storage = storage;
    this.#wire = new Wire({
      clock: table.clock,
      tab: this,
      accept: (connection) => table.seats.seat(connection, table.seats.userNamed(user)),
      beforeSending: (event, payload, send) => this.#beforeSending(event, payload, send),
      afterWrite: (write, answer) => {
        const error = "error" in answer ? answer.error : undefined;
        table.writes.push({ ...write, time: table.now, tab: this, user, error });
      },
      report: this.#report,
    });
    this.lag = lag;
    this.globals = this.#browserGlobals();
  }

  get game(): typeof game {
    return this.globals.game;
  }

  get Hooks(): typeof Hooks {
    return this.globals.Hooks;
  }

  get foundry(): typeof foundry {
    return this.globals.foundry;
  }

  get CONFIG(): typeof CONFIG {
    return this.globals.CONFIG;
  }

  /** Milliseconds each way. */
  get lag() {
    return this.#wire.lag;
  }

  set lag(milliseconds: number) {
    this.#wire.lag = milliseconds;
  }

  get frozen() {
    return !this.closed && this.backlog !== null;
  }

  get isCut() {
    return this.#wire.isCut;
  }

  /** The live document. */
  document(uuid: string) {
    return this.foundry.utils.fromUuidSync(uuid);
  }

  /** As Playwright's: the function sees this tab's globals, and none of the test's variables. */
  async evaluate<Result, Input>(work: string | ((input: Input) => Result), input?: Input): Promise<Awaited<Result>> {
    return this.#finish("a function", () => runIn(this.globals, `return ${String(work)}`)(deepClone(input)));
  }

  /** Runs a command, and lets time pass until it ends. */
  async api(command: string, input: object = {}) {
    return this.#finish(command, () => this.#call(command, input));
  }

  /** Starts a command, and lets no time pass for its sake. It may never end. */
  start(command: string, input: object = {}) {
    this.#mustBeAwake();
    const call = { done: false, result: undefined as Awaited<ReturnType<Tab["api"]>>, endedAt: NaN };
    this.#call(command, input).then(
      (result: unknown) => Object.assign(call, { done: true, result, endedAt: this.#table.now }),
      this.#report,
    );
    return call;
  }

  /** `crash` leaves the page no time for its `pagehide`. */
  async close({ crash = false } = {}) {
    if (!crash && !this.backlog) this.#events.dispatchEvent(new Event("pagehide"));
    this.#end();
    await this.#table.advance(0);
  }

  reload() {
    const { user, lag, storage } = this;
    return (this.successor ??= this.close().then(() => this.#table.seat(user, { lang: this.#lang, lag, storage })));
  }

  /** Its timers and what it is sent pile up, while the clock goes on. */
  freeze() {
    this.backlog ??= [];
  }

  /** What has piled up runs in the order in which it fell due, unless one kind is to go `first`. */
  wake({ first }: { first?: "timers" | "messages" } = {}) {
    if (!this.frozen) return;
    const rank = ({ kind }: Task) => Number(first && (kind === "message") !== (first === "messages")) || 0;
    const backlog = this.backlog!.toSorted((a, b) => rank(a) - rank(b));
    this.backlog = null;
    this.#sendHeld();
    this.#table.clock.addOverdue(backlog);
  }

  cut() {
    this.#wire.cut();
  }

  /** It comes back without a reload, and never hears what it missed. */
  reconnect() {
    if (this.closed) return;
    this.#wire.connect();
    if (!this.backlog) this.#sendHeld();
  }

  /** An outage at this tab's nth write from now, counting from 1. It replaces any that has yet to happen. */
  atWrite(nth: number, outage: Outage) {
    const planned = (this.#outage = { ...outage, writesLeft: nth, happened: false });
    return {
      get happened() {
        return planned.happened;
      },
      cancel: () => void (planned.writesLeft = Infinity),
    };
  }

  async boot(module?: SeatOptions["module"]) {
    const { globals } = this;
    const DialogV2 = { confirm: async ({ content }: { content: string }) => this.#confirm(content) };
    const imports = {
      "socket.io-client": { io: () => this.#wire.socket },
      dompurify: { sanitize: (html: string) => sanitizeHtml(html) },
      page: { DialogV2 },
    };
    const client = loadBundle<typeof Client>("client", globals, imports);
    client.setFaceSource(async (_faces, count) => this.#table.takeDice(count));
    const booting = client.boot(this.user, this.#lang, {
      installInterface: () => {
        const notifications = recordNotifications(this.notifications, this.game.i18n, this.#report);
        Object.assign(globals, { ui: { notifications }, canvas: client.canvas });
        Object.assign(this.foundry, { applications: { instances: new Map(), api: { DialogV2 } } });
      },
      loadSystem: async () => {
        if (!this.#table.isBare) this.unlisted = loadBundle("system", globals);
        module?.(this);
      },
      renderInterface: async () => {},
    });
    await this.#finish("a tab to load", () => booting);
  }

  #report = (...parts: unknown[]) => {
    if (!this.closed) this.#table.errors.push(`${this.user}: ${format(...parts)}`);
  };

  #browserGlobals(): Globals {
    const table = this.#table;
    const events = {
      addEventListener: this.#events.addEventListener.bind(this.#events),
      removeEventListener: this.#events.removeEventListener.bind(this.#events),
      dispatchEvent: this.#events.dispatchEvent.bind(this.#events),
    };
    const globals: Globals = {
      ...repeatableGlobals(table.clock, () => table.random()),
      ...timersOf(table.clock, this, this.#report),
      ...events,
      document: { ...events, hidden: false, visibilityState: "visible" },
      console: { ...console, error: this.#report },
      reportError: this.#report,
      fetch: fetchLanguage,
      location: { reload: () => void this.reload() },
      localStorage: {
        getItem: (key: string) => this.storage.get(key) ?? null,
        setItem: (key: string, value: string) => void this.storage.set(key, value),
        removeItem: (key: string) => void this.storage.delete(key),
      },
      practice: {
        queueDice: (faces: number[]) => table.queueDice(faces),
        writes: ({ except = "" } = {}) => table.writes.filter(({ documentName }) => documentName !== except).length,
        lag: (milliseconds: number) => void (this.lag = milliseconds),
      },
    };
    return Object.assign(globals, { globalThis: globals, window: globals });
  }

  #call(command: string, input: object) {
    return (this.game.system.api[command] ?? this.unlisted[command])(deepClone(input));
  }

  #confirm(content: string) {
    this.questions.push(content);
    if (!this.answers.length) this.#report(`Nobody answers: ${content}`);
    return this.answers.shift() ?? null;
  }

  #mustBeAwake() {
    if (this.backlog) throw new Error(`This tab of ${this.user} is ${this.closed ? "closed" : "frozen"}.`);
  }

  async #finish(what: string, work: () => unknown): Promise<typeof game> {
    this.#mustBeAwake();
    let done = false;
    const result = Promise.resolve(work()).then(deepClone);
    const end = () => (done = true);
    result.then(end, end);
    await this.#table.clock.until(() => done || this.closed, `${what}, on the tab of ${this.user}`);
    if (!done) throw new Error(`The tab of ${this.user} closed during ${what}.`);
    return result;
  }

  #end() {
    this.#wire.cut();
    this.closed = true;
    // A backlog that never runs.
    this.backlog = [];
    this.#table.clock.drop(({ owner }) => owner === this);
  }

  #sendHeld() {
    for (const send of this.#held.splice(0)) send();
  }

  #beforeSending(event: string, payload: unknown, send: () => void) {
    if (this.closed) return;
    if (this.frozen || this.#held.length) return void this.#held.push(send);
    const outage = this.#outage;
    if (event !== "write" || !outage) return send();
    const { how, write: fate = "sent", only = () => true } = outage;
    const write = payload as Write;
    const counts = typeof only === "string" ? write.documentName === only : only(write);
    if (!counts || --outage.writesLeft !== 0) return send();
    outage.happened = true;
    if (fate === "sent") send();
    if (fate === "held") this.#held.push(send);
    if (how === "close") this.#end();
    else this[how]();
  }
}
