import { localize, notify, type MessageData } from "../foundry/i18n.ts";
import type { Operation } from "./operation.ts";

/** A refusal as it travels: a language key, so that its reader gets it in their own language. */
export interface Reason {
  key: string;
  data: MessageData;
  /** A GM may go ahead anyway. */
  forceable: boolean;
}

export class Refusal extends Error {
  readonly reason: Reason;

  constructor(key: string, data: MessageData = {}, forceable = false) {
    super(key);
    this.reason = { key, data, forceable };
  }
}

export function refuse(key: string, data?: MessageData): never {
  throw new Refusal(key, data);
}

/** For a rule of the game, which a GM may set aside (S8). */
export function refuseUnlessForced({ force }: { force: boolean }, key: string, data?: MessageData): void {
  if (!force) throw new Refusal(key, data, true);
}

/** `message` is the card's UUID. `waiting`: it is a post, or the GM left midway; the next GM to come will finish it. */
export interface Done {
  ok: true;
  message?: string;
  waiting?: true;
}

export type Reply = Done | { ok: false; reason: Reason };

/** `reason` is a sentence for the user; `code` is the same in every language. */
export type Result = Done | { ok: false; reason: string; code: string; forceable: boolean };

export async function replyOf<Value extends Reply | Operation | null>(
  work: () => Promise<Value>,
): Promise<Value | Reply> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, reason: error.reason };
    console.error(error);
    return { ok: false, reason: new Refusal("AH.Refusal.failed", { error: String(error) }).reason };
  }
}

/** For an error that no caller is there to hear of. */
export function reportFailure(error: unknown): void {
  console.error(error);
  notify("error", localize("AH.Refusal.failed", { error: String(error) }));
}

export function resultOf(reply: Reply): Result {
  if (reply.ok) return reply;
  const { key, data, forceable } = reply.reason;
  const code = key.slice(key.lastIndexOf(".") + 1);
  const where = data["scene"] === undefined ? "" : ` ${localize("AH.Refusal.onScene", data)}`;
  return { ok: false, reason: localize(key, data) + where, code, forceable: forceable && game.user.isGM };
}

/** The sentence with which the check refuses, or blank. */
export function whyNot(check: () => unknown): string {
  try {
    check();
    return "";
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const result = resultOf({ ok: false, reason: error.reason });
    return result.ok ? "" : result.reason;
  }
}
