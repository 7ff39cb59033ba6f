// Carries requests to the acting GM tab, which runs each one once however often it arrives.
import * as v from "valibot";
import { ROLL_MODES } from "../compat.ts";
import { LIMITS } from "../rules/index.ts";
import { runAsGM, settleRole } from "./acting-tab.ts";
import { isAwake, isCutOff } from "./awake.ts";
import { callKey, emit, onSignal, type Signal } from "./channel.ts";
import { replyOf, type Reply } from "./refusal.ts";
import type { Job } from "./runner.ts";
import * as input from "./input.ts";

const REPLIES_KEPT = 500;

const whole = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LIMITS.sides));
const diceThrow = v.pipe(
  v.object({ sides: whole, faces: v.pipe(v.array(whole), v.maxLength(LIMITS.dice + LIMITS.addedDice)) }),
  v.check(({ sides, faces }) => faces.every((face) => face <= sides)),
);
export const requestSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^[a-z\d]{16}$/i)),
  name: v.string(),
  input: v.unknown(),
  mode: v.picklist(ROLL_MODES),
  force: v.boolean(),
  narration: input.narration,
  selected: v.optional(input.uuids, []),
  throws: v.pipe(v.array(diceThrow), v.maxLength(10 * LIMITS.targets)),
});

export type Request = v.InferOutput<typeof requestSchema>;

/** The calls that wait or run in this tab. */
const served = new Set<string>();
/** Other tabs' replies too: a request can cross its reply, and arrive after the role has moved here. */
const replies = new Map<string, Reply>();

function remember(key: string, reply: Reply): void {
  replies.set(key, reply);
  if (replies.size > REPLIES_KEPT) replies.delete(replies.keys().next().value ?? "");
}

/** The reply to a request that a GM's tab has carried out, if this one has heard of that. */
export function doneReply(sender: User.Stored, id: string): Reply | undefined {
  const reply = replies.get(callKey(sender, id));
  return reply?.ok && !reply.waiting ? reply : undefined;
}

type JobFor = (request: Request, sender: User.Stored) => Omit<Job, "mayGoOn">;

async function serve(signal: Signal & { kind: "request" }, sender: User.Stored, jobFor: JobFor): Promise<void> {
  const key = callKey(sender, signal.id);
  // What piled up while this tab slept says nothing of who is there now.
  const claims = signal.unheard && isAwake() && !replies.has(key);
  if (isCutOff() || !(await settleRole(claims))) return;
  emit({ kind: "heard", id: key });
  if (served.has(key)) return;
  served.add(key);
  const carryOut = async (): Promise<Reply | null> =>
    runAsGM(jobFor(input.parse(requestSchema, signal.request), sender));
  const reply = replies.get(key) ?? (await replyOf(carryOut));
  served.delete(key);
  // With none, the role has moved on, and the sender will ask again.
  if (reply) emit({ kind: "reply", id: key, reply });
}

export function startRelay(jobFor: JobFor): void {
  onSignal(async (signal, sender) => {
    if (!game.user.isGM) return;
    if (signal.kind === "reply") remember(signal.id, signal.reply);
    if (signal.kind === "request") await serve(signal, sender, jobFor);
  });
}
