// The system's socket channel. Its events carry the sender's id from the server; v13's queries carry none.
import { SYSTEM_ID } from "../foundry/system.ts";
import type { Reply } from "./refusal.ts";

const CHANNEL = `system.${SYSTEM_ID}`;
const RESEND_MS = 1500;

export type Signal =
  /** `unheard`: the last try was not acknowledged, so the acting tab may be gone. */
  | { kind: "request"; id: string; request: unknown; unheard: boolean }
  /** Asks one GM tab to reply once it has stopped writing. */
  | { kind: "handOver"; id: string; tab: string }
  /** Asks the acting tab only to say that it is there. */
  | { kind: "rollCall"; id: string }
  /** These two answer a call, which they name by its key. */
  | { kind: "heard"; id: string }
  | { kind: "reply"; id: string; reply: Reply };

type Listener = (signal: Signal, sender: User.Stored) => Promise<void>;

const listeners: Listener[] = [];

/** A signal that waits for its reply. */
export class Call {
  static readonly #open = new Map<string, Call>();

  /** The tries in a row that nobody acknowledged. */
  silentTries = 0;
  readonly #key: string;
  #heardAt = Date.now();
  readonly #endsOnHearing: boolean;
  #reply: Reply | null = null;
  #wake = (): void => {};

  constructor(id: string, { endsOnHearing = false } = {}) {
    this.#endsOnHearing = endsOnHearing;
    this.#key = callKey(game.user, id);
    Call.#open.set(this.#key, this);
  }

  static receive(signal: Signal): void {
    const call = Call.#open.get(signal.id);
    if (call && signal.kind === "heard") call.#hear();
    if (call && signal.kind === "reply") call.#answer(signal.reply);
  }

  /** For when someone new may be able to answer. */
  static repeatAll(): void {
    for (const call of Call.#open.values()) {
      call.silentTries = 0;
      call.#wake();
    }
  }

  #hear(): void {
    this.silentTries = 0;
    this.#heardAt = Date.now();
    if (this.#endsOnHearing) this.#answer({ ok: true });
  }

  /** For how many milliseconds nobody has acknowledged it. */
  get silence(): number {
    return Date.now() - this.#heardAt;
  }

  #answer(reply: Reply): void {
    this.#reply = reply;
    this.#wake();
  }

  get reply(): Reply | null {
    return this.#reply;
  }

  /** Resolves when the reply comes, or it is time to try again. With no signal, it only waits. */
  async try(signal: Signal | null, longestMs = RESEND_MS): Promise<void> {
    await new Promise<void>((wake) => {
      this.#wake = wake;
      setTimeout(wake, Math.min(longestMs, RESEND_MS));
      this.silentTries += 1;
      if (signal) emit(signal);
    });
  }

  close(): void {
    Call.#open.delete(this.#key);
  }
}

/** Callers choose their own ids, so one user's must not pass for another's. */
export function callKey(sender: User.Stored, id: string): string {
  return `${sender.id}.${id}`;
}

function receive(signal: Signal | null, senderId?: string): void {
  const sender = game.users.get(senderId ?? "");
  if (!sender || typeof signal?.id !== "string") return;
  if (!sender.isGM && signal.kind !== "request" && signal.kind !== "rollCall") return;
  Call.receive(signal);
  for (const listener of listeners) listener(signal, sender).catch(console.error);
}

export function emit(signal: Signal): void {
  game.socket.emit(CHANNEL, signal);
  // The server passes an event to every tab but the one that sent it.
  receive(signal, game.user.id);
}

/** Hears anyone's requests and roll calls, and a GM's other signals. */
export function onSignal(listener: Listener): void {
  if (listeners.push(listener) === 1) game.socket.on(CHANNEL, receive);
}
