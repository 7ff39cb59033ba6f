// The mover's client judges a move, and notes it in the token's own update. The reconcile charges what is noted.
import { withMove } from "../commands/movement/charges.ts";
import { walkingSlot } from "../commands/movement/slot.ts";
import { judge, type Verdict } from "../commands/movement/veto.ts";
import type { NotedMove } from "../data/moves.ts";
import { SYSTEM_ID } from "../foundry/system.ts";

const { hasProperty, setProperty } = foundry.utils;

/** A move that a module vetoes after us never lands. */
const LANDING_MS = 2000;
/** A held key repeats faster than the server answers. */
const KEY_STEPS_KEPT = 8;

type Movement = TokenDocument.PreMovementOptions;

interface Journey {
  id: string;
  verdict: Verdict;
  /** Until the move lands, another would be measured from the same square, and both be paid for. */
  busyUntil: number;
  /** Arrow keys pressed meanwhile, which follow in order. */
  next: { x: number; y: number; elevation: number }[];
}

const journeys = new WeakMap<TokenDocument, Journey>();
/** From the judging of a move to its write. */
const notes = new WeakMap<TokenDocument, NotedMove[]>();

const positionOf = ({ _source: { x, y, elevation } }: TokenDocument): string => [x, y, elevation].join();

function keepForLater({ next }: Journey, { method, origin, destination }: Movement): void {
  if (method !== "keyboard" || next.length >= KEY_STEPS_KEPT) return;
  next.push({
    x: destination.x - origin.x,
    y: destination.y - origin.y,
    elevation: destination.elevation - origin.elevation,
  });
}

async function verdictOn(token: TokenDocument, movement: Movement): Promise<Verdict> {
  const last = journeys.get(token);
  // One drag can be several updates, and the first was judged for the whole way.
  if (last && movement.chain.includes(last.id)) return last.verdict;
  const slot = walkingSlot(token);
  if (!slot) return "free";
  if (last && Date.now() < last.busyUntil) {
    keepForLater(last, movement);
    return "refused";
  }
  const next = last?.busyUntil === 0 && last.verdict !== "refused" ? last.next : [];
  const journey: Journey = { id: movement.id, verdict: "refused", busyUntil: Infinity, next };
  journeys.set(token, journey);
  try {
    const position = positionOf(token);
    const verdict = await judge(token, slot, movement);
    // Someone else may have moved the token while a question was open.
    if (position === positionOf(token)) journey.verdict = verdict;
    return journey.verdict;
  } finally {
    journey.busyUntil = journey.verdict === "refused" ? 0 : Date.now() + LANDING_MS;
  }
}

export class HeroicToken extends TokenDocument {
  protected static override async _preUpdateOperation(
    ...args: Parameters<(typeof TokenDocument)["_preUpdateOperation"]>
  ): Promise<boolean | void> {
    const [tokens, operation] = args;
    const verdict = await super._preUpdateOperation(...args);
    for (const token of tokens) {
      const [moves, update] = [notes.get(token), operation.updates.find((each) => each?._id === token.id)];
      notes.delete(token);
      if (!moves || !update) continue;
      // A move that a module vetoed is not listed, and has no coordinates. Nor has one that ends where it began.
      const isListed = hasProperty(operation, `_movement.${token.id}`);
      if (isListed || ["x", "y", "elevation"].some((axis) => axis in update))
        setProperty(update, `flags.${SYSTEM_ID}.moves`, moves);
    }
    return verdict;
  }

  protected override async _preUpdateMovement(
    movement: Movement,
    operation: TokenDocument.Database.UpdateOperation,
  ): Promise<boolean> {
    if ((await super._preUpdateMovement(movement, operation)) === false) return false;
    const verdict = await verdictOn(this, movement);
    const moves = typeof verdict === "object" && withMove(this, movement, verdict);
    if (moves) notes.set(this, moves);
    return verdict !== "refused";
  }

  protected override _onUpdateMovement(...args: Parameters<TokenDocument["_onUpdateMovement"]>): void {
    super._onUpdateMovement(...args);
    const journey = journeys.get(this);
    if (journey?.id !== args[0].id) return;
    journey.busyUntil = 0;
    const step = journey.next.shift();
    if (!step) return;
    const { x, y, elevation } = this._source;
    void this.move({ x: x + step.x, y: y + step.y, elevation: elevation + step.elevation }, { method: "keyboard" });
  }
}
