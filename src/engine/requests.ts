// The sender's side. A request has three ends: done, refused, or waiting. Once it has been sent it may still run,
// so it is refused only when no tab that could have it is left.
import type { Request } from "./relay.ts";
import { awake, hearFromServer, isAwake, isCutOff } from "./awake.ts";
import { Call } from "./channel.ts";
import { answerTo, unfinished } from "./journal.ts";
import { refuse, type Reply } from "./refusal.ts";

/** After this long with no reply, the user is shown that it waits. */
const PATIENCE_MS = 1500;
/** After this long with no word from the GM's tab, a request that may be posted is. */
const SILENCE_MS = 2000;

/** By the click that made them. */
const waiting = new Map<string, Promise<Reply>>();
const listeners: ((count: number) => void)[] = [];

export function onWaitingChange(listener: (count: number) => void): void {
  listeners.push(listener);
}

/** The same click, made again while it waits, is the same operation. */
export function waitingRequest(click: string): Promise<Reply> | undefined {
  return waiting.get(click);
}

function setWaiting(click: string, reply: Promise<Reply> | null): void {
  if (reply) waiting.set(click, reply);
  else if (!waiting.delete(click)) return;
  for (const listener of listeners) listener(waiting.size);
}

/** What the journals say of a request whose reply has not come. */
function replyFromJournals(id: string): Reply | undefined {
  const begun = unfinished().find((operation) => operation.id === id);
  return begun ? { ok: true, waiting: true, ...(begun.card && { message: begun.card }) } : answerTo(id);
}

/** Whether the acting tab answers within the time after which it counts as away. */
export async function doesGMAnswer(): Promise<boolean> {
  const id = foundry.utils.randomID();
  const call = new Call(id, { endsOnHearing: true });
  while (!call.reply && call.silence < SILENCE_MS) await call.try({ kind: "rollCall", id }, SILENCE_MS - call.silence);
  call.close();
  return call.reply !== null;
}

/** Stores the request as a post. */
type Post = () => Promise<Reply>;

async function askUntilAnswered(request: Request, post: Post | null): Promise<Reply> {
  const { id } = request;
  const call = new Call(id);
  try {
    await call.try({ kind: "request", id, request, unheard: false });
    while (!call.reply) {
      // The reply, or a GM's coming or going, may be among what this tab has yet to see.
      if (!isCutOff() && (!isAwake() || !game.users.activeGM)) await awake().then(hearFromServer);
      if (call.reply) break;
      if (post && !isCutOff() && (!game.users.activeGM || call.silence >= SILENCE_MS)) {
        const known = replyFromJournals(id);
        const reply = known ?? (await post());
        if (known || reply.ok) return reply;
        // The post was blocked, but the request may still run.
        post = null;
        continue;
      }
      if (!isCutOff() && !game.users.activeGM) return replyFromJournals(id) ?? refuse("AH.Refusal.noGM");
      await call.try(
        game.socket.connected ? { kind: "request", id, request, unheard: call.silentTries > 0 } : null,
        post && !isCutOff() ? SILENCE_MS - call.silence : Infinity,
      );
    }
    return call.reply;
  } finally {
    call.close();
  }
}

/** Asks again, with the same id, until a reply comes: the acting tab may close or freeze at any point. */
export async function askGM(request: Request, click: string, post: Post | null): Promise<Reply> {
  const reply = askUntilAnswered(request, post);
  // One that is about to become a post will say that it waits, on its card.
  const timer = setTimeout(() => setWaiting(click, reply), post ? SILENCE_MS + PATIENCE_MS : PATIENCE_MS);
  try {
    return await reply;
  } finally {
    clearTimeout(timer);
    if (waiting.get(click) === reply) setWaiting(click, null);
  }
}
