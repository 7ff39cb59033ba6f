// Exactly one tab writes shared state. One GM can have two tabs open, and plain http has no locks, so each tab of
// the active GM claims the role in a flag on its User, and the last claim wins. The winner first lets the tabs that
// held the role stop writing, and then finishes what they left.
import { isNewerWorld } from "../data/format.ts";
import { notify } from "../foundry/i18n.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { awake, isAwake, isCutOff, watchForSleep } from "./awake.ts";
import { Call, callKey, emit, onSignal, type Signal } from "./channel.ts";
import { automaticContext, type Context } from "./context.ts";
import { unfinished } from "./journal.ts";
import { tabId, type Operation, type Plan } from "./operation.ts";
import { resultOf, type Reply } from "./refusal.ts";
import { resume, run, runNext, type Job } from "./runner.ts";

const CLOSED_TAB = `${SYSTEM_ID}.closedTab`;
const SILENT_TRIES_ALLOWED = 2;
const STAND_BY_MS = 1000;

/** The other tabs that have held the role, with their users. */
const predecessors = new Map<string, User.Stored>();
/** Those of them that never answered. They may be frozen, with writes still to send. */
export const silentTabs = new Set<string>();
let claiming: Promise<unknown> | null = null;
/** Goes up whenever the role changes hands, or this tab is cut off. What was queued in an earlier term is given up. */
let term = 0;

const claimOf = (user: User): string | undefined => user.getFlag(SYSTEM_ID, "actingTab");

export function isActingTab(): boolean {
  return game.user.isActiveGM && claimOf(game.user) === tabId;
}

/** Gives a check that this tab has had the role ever since. */
function sinceNow(): () => boolean {
  const began = term;
  return () => began === term && isActingTab();
}

export const runAsGM = async (job: Omit<Job, "mayGoOn">): Promise<Reply | null> => run({ ...job, mayGoOn: sinceNow() });

/** For the acting tab's own work, ahead of any request that waits. It may bring its own id. The GM is told if it fails. */
export function runAutomatically(planIt: (context: Context) => Promise<Plan | void>): void {
  const planOperation = async (): Promise<Operation | Reply> => {
    const context = automaticContext();
    const planned = await planIt(context);
    return planned ? { id: context.id, ...planned } : { ok: true };
  };
  void runNext({ plan: planOperation, mayGoOn: sinceNow() }).then((reply) => {
    const result = reply && resultOf(reply);
    if (result?.ok === false) notify("error", result.reason);
  });
}

function claimRole(): void {
  if (!game.user.isActiveGM || isActingTab() || isNewerWorld() || isCutOff()) return;
  claiming ??= game.user.setFlag(SYSTEM_ID, "actingTab", tabId).finally(() => (claiming = null));
}

/** Whether this tab has the role, once it has caught up and any claim of its own has landed. With `claim`, it makes one. */
export async function settleRole(claim: boolean): Promise<boolean> {
  await awake();
  if (claim) claimRole();
  await claiming;
  return isActingTab();
}

async function isAnyoneActing(): Promise<boolean> {
  const id = foundry.utils.randomID();
  const call = new Call(id);
  await call.try({ kind: "rollCall", id });
  call.close();
  return call.silentTries === 0;
}

/** Nothing tells a GM's other tabs that the acting one has closed. So they ask if its work stays undone, and take over. */
export function standBy(isUndone: () => boolean): void {
  if (!game.user.isActiveGM || isActingTab()) return;
  const stepIn = async (): Promise<void> => {
    await awake();
    if (!isUndone() || isActingTab()) return;
    const isAlone = !(await isAnyoneActing()) && isAwake();
    if (isAlone && isUndone()) claimRole();
  };
  setTimeout(() => void stepIn().catch(console.error), STAND_BY_MS);
}

async function letStop([tab, user]: [string, User.Stored]): Promise<void> {
  const id = foundry.utils.randomID();
  const call = new Call(id);
  const isGone = (): boolean =>
    !user.active || tab === localStorage.getItem(CLOSED_TAB) || call.silentTries >= SILENT_TRIES_ALLOWED;
  // Two tabs that claimed at once would wait on each other, so the loser stops.
  while (!call.reply && !isGone() && isActingTab()) await call.try({ kind: "handOver", id, tab });
  if (call.reply || isGone()) predecessors.delete(tab);
  if (!call.reply && call.silentTries >= SILENT_TRIES_ALLOWED) silentTabs.add(tab);
  call.close();
}

/** What a tab does first on taking the role. It stops if `mayGoOn` turns false. */
export type CatchUp = (mayGoOn: () => boolean) => Promise<void>;

function takeOver(catchUp: CatchUp): void {
  const mayGoOn = sinceNow();
  runAutomatically(async () => {
    await Promise.all([...predecessors].map(letStop));
    await awake();
    if (!mayGoOn()) return;
    resume(mayGoOn);
    await catchUp(mayGoOn);
  });
}

async function answerTab(signal: Signal, sender: User.Stored): Promise<void> {
  if (signal.kind === "rollCall" && isActingTab() && !isCutOff())
    emit({ kind: "heard", id: callKey(sender, signal.id) });
  if (signal.kind !== "handOver" || signal.tab !== tabId) return;
  const id = callKey(sender, signal.id);
  emit({ kind: "heard", id });
  await run({ plan: async () => ({ ok: true }), mayGoOn: () => true });
  emit({ kind: "reply", id, reply: { ok: true } });
}

function notePredecessors(): void {
  for (const user of game.users.filter(({ active, isGM }) => active && isGM)) {
    const tab = claimOf(user);
    if (tab && tab !== tabId) predecessors.set(tab, user);
  }
}

function standByForJournal(): void {
  const [oldest] = game.user.isActiveGM && !isActingTab() ? unfinished() : [];
  if (oldest) standBy(() => unfinished().some(({ id }) => id === oldest.id));
}

export function watchRole(catchUp: CatchUp): void {
  let wasActive = false;
  let holder: string | undefined;
  const look = (): void => {
    const { activeGM } = game.users;
    const previous = holder;
    holder = activeGM ? claimOf(activeGM) : undefined;
    notePredecessors();
    if (!wasActive) claimRole();
    wasActive = game.user.isActiveGM;
    standByForJournal();
    if (holder === previous) return;
    term += 1;
    silentTabs.clear();
    if (isActingTab()) takeOver(catchUp);
    Call.repeatAll();
  };
  Hooks.on("userConnected", look);
  Hooks.on("updateUser", look);
  onSignal(answerTab);
  watchForSleep(() => {
    term += 1;
    // If the connection recovers, the role is taken up afresh.
    holder = undefined;
  });
  // So that a reload need not wait for an answer from the page that it replaced.
  addEventListener("pagehide", () => claimOf(game.user) === tabId && localStorage.setItem(CLOSED_TAB, tabId));
  look();
}
