// The one runner. It plans each job in its turn, stores the operation, and writes it in waves: a wave sends every
// write that is ready, and waits once for the server.
import { localize, notify } from "../foundry/i18n.ts";
import { findDocument } from "../foundry/lookup.ts";
import { awake } from "./awake.ts";
import { leavesReceipt, noteBegun, noteFinished, saveJournal, takeUpJournal } from "./journal.ts";
import { byEngine, RECEIPTS_KEPT, type Operation } from "./operation.ts";
import { Progress, type Task } from "./progress.ts";
import { replyOf, reportFailure, type Reply } from "./refusal.ts";
import { cardUuid, isCardStep, type CardStep } from "./steps/card.ts";
import { documentOf } from "./steps/index.ts";

export interface Job {
  /** Gives the operation to write, or the answer where there is nothing to write. It may throw a Refusal. */
  plan: () => Promise<Operation | Reply>;
  /** Whether this tab may still write it. One that may not leaves the rest to the next tab. */
  mayGoOn: () => boolean;
  /** It reads nothing but its card, and so can be planned while others like it are being written. */
  overlaps?: boolean;
  /** Nobody will ask for it again, and so an operation of one step needs no journal. */
  local?: boolean;
}

interface Queued extends Job {
  /** Null: this tab gave the job up. */
  settle: (reply: Reply | null) => void;
}

interface Running {
  job: Queued;
  progress: Progress;
}

const queue: Queued[] = [];
/** Jobs that follow from other writes, as when a blow ends a turn. They go first, and replies wait for them. */
const followUps: Queued[] = [];
let running: Running[] = [];
/** Those that have been written since the runner was last idle, with their replies. */
const written: [Queued, Reply][] = [];
let working = false;
let wave: object | null = null;

/** Stands for the wave that is being written, if any. It is a new object for each. */
export const currentWave = (): object | null => wave;

/** The changes to a card that are planned and not yet written. */
export function plannedRevision(id: string): CardStep["data"] | undefined {
  const unsent = running.flatMap(({ progress }) => (progress.hasBegun ? [] : progress.steps));
  return unsent.filter(isCardStep).findLast((step) => step.id === id)?.data;
}

const actorsAndItemsOf = ({ stages }: Operation): string[] =>
  stages
    .flat()
    .filter((step) => !isCardStep(step))
    .map(documentOf);

function nextInLine(): Queued[] | null {
  if (running.length === 0 && followUps.length > 0) return followUps;
  if (running.length === 0) {
    // Once the role has moved on, another tab may be carrying out what this one could not.
    for (const [job, reply] of written.splice(0)) job.settle(reply.ok || job.mayGoOn() ? reply : null);
    return queue.length > 0 ? queue : null;
  }
  const hasRoom = running.length + written.length < RECEIPTS_KEPT;
  return hasRoom && queue[0]?.overlaps && running.every(({ job }) => job.overlaps) ? queue : null;
}

/** Plans as many jobs as can be written now. */
async function admit(): Promise<void> {
  for (let line = nextInLine(); line?.[0]; line = nextInLine()) {
    const job = line[0];
    await awake();
    const planned = job.mayGoOn() ? await replyOf(job.plan) : null;
    const isOperation = planned !== null && "stages" in planned;
    const busy = new Set(running.flatMap(({ progress }) => actorsAndItemsOf(progress.operation)));
    // It is planned again once those have landed.
    if (isOperation && actorsAndItemsOf(planned).some((document) => busy.has(document))) return;
    line.splice(line.indexOf(job), 1);
    if (isOperation) running.push({ job, progress: new Progress(planned) });
    else if (line === followUps) written.push([job, planned ?? { ok: true }]);
    else job.settle(planned);
  }
}

/** While a write is on its way, anyone may delete its document, or another tab take the job over and make it first. */
async function attempt(document: string, send: () => Promise<unknown>, job?: Job): Promise<void> {
  try {
    await send();
  } catch (error) {
    const isGone = document.includes(".") && !findDocument(document);
    if (!isGone && (job?.mayGoOn() ?? true)) reportFailure(error);
  }
}

async function finish({ job, progress }: Running): Promise<void> {
  const { operation, reply, wasBlocked } = progress;
  const notes = [...progress.shortfalls()].map(async ([id, shortfalls]) =>
    attempt(cardUuid(id), async () => game.messages.get(id)?.update({ system: { shortfalls } }, byEngine())),
  );
  // It stays in the journal until its card says what did not land: an undo would take back what was never given.
  if (wasBlocked) await Promise.all(notes);
  noteFinished(operation, reply);
  // A failure is told only once no other tab could resume it.
  if (wasBlocked) await attempt("journal", saveJournal);
  if (wasBlocked && reply.ok && !operation.card && game.user.isGM) notify("warn", localize("AH.Engine.partlyBlocked"));
  written.push([job, reply]);
}

async function writeWave(): Promise<void> {
  await awake();
  const byDocument = new Map<string, Task & { job: Job }>();
  const [finishing, going]: [Promise<void>[], Running[]] = [[], []];
  for (const each of running) {
    const { job, progress } = each;
    if (!job.mayGoOn()) {
      job.settle(null);
      continue;
    }
    const tasks = progress.nextTasks();
    if (tasks.length === 0) {
      finishing.push(finish(each));
      continue;
    }
    const isOneWrite = leavesReceipt(progress.operation) || (job.local && progress.steps.length === 1);
    if (!isOneWrite) noteBegun(progress.operation);
    // Only revisions of one card can meet here, and the last holds the others.
    for (const task of tasks) byDocument.set(task.document, { ...task, job });
    going.push(each);
  }
  const mayWrite = going.length + finishing.length > 0;
  running = going;
  // The journal goes first, on the same connection. With nothing else to send, nobody waits for it.
  const journal = mayWrite ? attempt("journal", saveJournal) : null;
  wave = {};
  const sent = [...byDocument.values()].flatMap(({ document, writes, job }) =>
    writes.map(async ({ send }) => attempt(document, send, job)),
  );
  await Promise.all([...sent, ...finishing, sent.length > 0 && journal]);
  wave = null;
}

async function work(): Promise<void> {
  if (working) return;
  working = true;
  try {
    await admit();
    while (running.length > 0) {
      await writeWave();
      await admit();
    }
  } finally {
    working = false;
  }
  if (queue.length + followUps.length > 0) await work();
}

async function enqueue(add: (job: Queued) => void, job: Job): Promise<Reply | null> {
  return new Promise((settle) => {
    add({ ...job, settle });
    // After the hooks of the write that asked for it.
    queueMicrotask(() => void work().catch(reportFailure));
  });
}

/** Gives null if this tab had to give the job up. A job must never await a public command, or it waits on itself. */
export const run = async (job: Job): Promise<Reply | null> => enqueue((queued) => queue.push(queued), job);

export const runNext = async (job: Job): Promise<Reply | null> => enqueue((queued) => followUps.push(queued), job);

/** Finishes, before anything else is planned, what earlier tabs left in the journal. */
export function resume(mayGoOn: () => boolean): void {
  for (const operation of takeUpJournal().toReversed()) {
    void enqueue((queued) => followUps.unshift(queued), { plan: async () => operation, mayGoOn });
  }
}
