// A command only plans. What it plans is an operation: plain data, which the runner stores and writes.
import type { Change } from "../data/card/change.ts";
import { SYSTEM_ID } from "../foundry/system.ts";

/** Each kind of step adds itself here, and has its `StepKind` in `steps/index.ts`. */
export interface Steps {}

export type Step = Steps[keyof Steps];

export interface Plan {
  /** A stage is written at once, after the one before it has landed. If one is blocked, those after it are dropped. */
  stages: Step[][];
  /** The UUID of the card that the command posts or revises. */
  card?: string | undefined;
  /** It is more than a player may do with no GM, though they could make each of its writes. */
  needsGM?: boolean;
  /** It could overwrite another's change, so even a `local` command waits its turn with a GM who is online. */
  queues?: boolean;
}

export interface Operation extends Plan {
  /** The same on every try. */
  id: string;
}

export interface Write<Each extends Step = Step> {
  /** Tells it from the other writes to its document. One that is still needed after it was sent has been blocked. */
  name: string;
  /** The steps that have not landed until it has. */
  steps: readonly Each[];
  send: () => Promise<unknown>;
}

/** The steps that are given together are those of one stage for one document. `id` is their operation's. */
export interface StepKind<Each extends Step> {
  /** Names what the step writes to. */
  document(step: Each): string;
  /** What has to be written next, read from the documents as they are. Nothing means that the steps have landed. */
  writes(steps: readonly Each[], id: string): Write<Each>[];
  /** Whether a player could do this by hand. The default is no. */
  isOpenTo?(user: User, step: Each): boolean;
  /** What a step that has landed really did, where that can be less than it asked. */
  stands?(step: Each): Change | null;
}

export function plan(...stages: Step[][]): Plan {
  return { stages: stages.filter((stage) => stage.length > 0) };
}

/** The plan with more steps in its second stage: beside what a card asks, and only once the card is there. */
export function withSteps({ stages: [first = [], second = []], card }: Plan, steps: Step[]): Plan {
  return { ...plan(first, [...second, ...steps]), card };
}

export const tabId = foundry.utils.randomID();

/** Marks a write as the engine's, with the id of a tab that holds the role. Always a new object: Foundry writes in it. */
export const byEngine = (): object => ({
  byEngine: game.user.getFlag(SYSTEM_ID, "actingTab") === tabId ? tabId : true,
});

export const isByEngine = (options: object | undefined): boolean => options !== undefined && "byEngine" in options;

/** How many of the operations that landed on it a document keeps. So no more than this may be under way at once. */
export const RECEIPTS_KEPT = 8;

/** A document records an operation's id in the same update as its change. */
export function withReceipt(receipts: readonly string[], id: string): string[] {
  return [...receipts, id].slice(-RECEIPTS_KEPT);
}
