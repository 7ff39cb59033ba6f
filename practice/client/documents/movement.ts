// A token's movement: any update of its position is measured, offered to the mover's veto, and recorded.
import { type Data, randomID } from "../../shared/objects.ts";
import { attempt, Hooks } from "../core/hooks.ts";
import { Document } from "./document.ts";
import { measureSegment, type Position, sum, type Totals, type Waypoint } from "./measure.ts";
import type { Operation } from "./requests.ts";
import type { Scene } from "./scene.ts";
import type { User } from "./user.ts";

type Section = Totals & { waypoints: Waypoint[] };

interface Movement {
  id: string;
  chain: string[];
  method: string;
  origin: Position;
  destination: Position;
  passed: Section;
  pending: Section;
  history: Totals & { recorded: Section; unrecorded: Section };
  recorded: boolean;
}

interface Plan {
  id?: string;
  chain?: string[];
  method?: string;
  /** The first movement that an undo takes back; by default the last one. */
  undone?: string;
  passed?: Waypoint[];
  pending?: Waypoint[];
}

const AXES = ["x", "y", "elevation"] as const;

const TURNING_METHODS = new Set(["dragging", "keyboard"]);

/** A token turns to face the way that it went. At 0 it faces south. */
function facing({ origin, destination }: Movement): Data {
  const [dx, dy] = [destination.x - origin.x, destination.y - origin.y];
  return dx || dy ? { rotation: ((Math.atan2(dy, dx) * 180) / Math.PI + 270) % 360 } : {};
}

export abstract class MovingDocument extends Document {
  declare readonly parent: Scene | null;
  declare movementAction: string;

  static override async _preUpdateOperation(tokens: Document[], operation: Operation, user: User): Promise<void> {
    const movements: Record<string, Movement> = {};
    const plan = (operation._movementArguments ?? { method: operation.isUndo ? "undo" : "api" }) as Plan;
    delete operation._movementArguments;
    for (const [index, token] of (tokens as MovingDocument[]).entries()) {
      const changes = operation.updates?.[index] ?? {};
      // A path that ends where it began changes no coordinate.
      if (!plan.passed && !AXES.some((axis) => axis in changes)) continue;
      const movement = token.#describe(changes, plan, user);
      const vetoed = (await token._preUpdateMovement(movement, operation)) === false;
      if (vetoed || !Hooks.call("preMoveToken", token, movement, operation)) {
        for (const axis of AXES) delete changes[axis];
        continue;
      }
      movements[token.id] = movement;
      if (TURNING_METHODS.has(movement.method)) Object.assign(changes, facing(movement));
      if (movement.recorded) changes._movementHistory = token.#historyAfter(movement, plan);
    }
    operation._movement = movements;
    operation.updates = operation.updates?.filter((changes) => Object.keys(changes).length > 1);
  }

  static override async _onUpdateOperation(tokens: Document[], operation: Operation, user: User): Promise<void> {
    for (const token of tokens as MovingDocument[]) {
      const movement = (operation._movement as Record<string, Movement>)[token.id];
      if (!movement) continue;
      attempt("TokenDocument#_onUpdateMovement", () => token._onUpdateMovement(movement, operation, user));
      Hooks.callAll("moveToken", token, movement, operation, user);
    }
  }

  abstract _shouldRecordMovementHistory(): boolean;
  async _preUpdateMovement(_movement: Movement, _operation: Operation): Promise<boolean | void> {}
  _onUpdateMovement(_movement: Movement, _operation: Operation, _user: User): void {}

  get movementHistory(): Waypoint[] {
    return this._source._movementHistory as Waypoint[];
  }

  get #position(): Position {
    const { x, y, elevation } = this._source as Data & Position;
    return { x, y, elevation };
  }

  /** Each waypoint takes what it leaves out from the one before. */
  #complete(waypoints: Partial<Waypoint>[]): Waypoint[] {
    let last: Waypoint = { ...this.#position, action: this.movementAction };
    return waypoints.map((waypoint) => (last = { ...last, checkpoint: false, ...waypoint }));
  }

  #segments([start, ...rest]: Waypoint[]): Totals[] {
    const grid = this.parent?.grid;
    if (!grid) throw new Error("A token outside a scene cannot measure a path.");
    return rest.map((to, index) =>
      measureSegment(this.parent?.isView ? this : null, grid, rest[index - 1] ?? start ?? to, to),
    );
  }

  #section(start: Position, waypoints: Waypoint[], marks: Data): Section {
    const segments = this.#segments([{ ...start, action: this.movementAction }, ...waypoints]);
    return { ...sum(segments), waypoints: waypoints.map((one, i) => ({ ...one, ...marks, cost: segments[i]?.cost })) };
  }

  #describe(changes: Data, { id = randomID(), chain = [], method = "api", ...plan }: Plan, user: User): Movement {
    const origin = this.#position;
    const { x = origin.x, y = origin.y, elevation = origin.elevation } = changes as Partial<Position>;
    const destination = { x, y, elevation };
    const direct = [{ ...destination, action: method === "undo" ? "displace" : this.movementAction }];
    const waypoints = this.movementHistory;
    const totals = { ...sum(this.#segments(waypoints)), cost: waypoints.reduce((all, { cost = 0 }) => all + cost, 0) };
    const details = { constrained: false, constrainOptions: {}, autoRotate: false, showRuler: false };
    return {
      ...details,
      id,
      chain,
      method,
      origin,
      destination,
      passed: this.#section(origin, plan.passed ?? direct, { movementId: id, userId: user.id }),
      pending: this.#section(destination, plan.pending ?? [], {}),
      history: { ...totals, recorded: { ...totals, waypoints }, unrecorded: { ...sum([]), waypoints: [] } },
      recorded: this._shouldRecordMovementHistory(),
    };
  }

  /** A history opens with the place where it began, at no cost. */
  #historyAfter({ id, method, origin, passed }: Movement, plan: Plan): Waypoint[] {
    const history = this.movementHistory;
    const { undone = history.at(-1)?.movementId } = plan;
    const kept = history.findIndex(({ movementId }) => movementId === undone);
    if (method === "undo") return history.slice(0, kept);
    const start = { ...origin, action: "displace", cost: 0, movementId: id };
    return [...(history.length ? history : [start]), ...passed.waypoints];
  }

  measureMovementPath(waypoints: Partial<Waypoint>[]): Totals & { segments: Totals[]; waypoints: Totals[] } {
    const segments = this.#segments(this.#complete(waypoints));
    return { ...sum(segments), segments, waypoints: waypoints.map((_, index) => sum(segments.slice(0, index))) };
  }

  /** Each checkpoint ends one update of the chain. Resolves to whether the token got to the end. */
  async move(waypoints: Partial<Waypoint> | Partial<Waypoint>[], { method, ...options }: Data = {}): Promise<boolean> {
    const pending = this.#complete([waypoints].flat());
    for (const chain: string[] = []; pending.length;) {
      const passed = pending.splice(0, pending.findIndex(({ checkpoint }) => checkpoint) + 1 || pending.length);
      const [from, to] = [this.#position, passed.at(-1) ?? this.#position];
      const changes = Object.fromEntries(
        AXES.filter((axis) => to[axis] !== from[axis]).map((axis) => [axis, to[axis]]),
      );
      const goesAnywhere = passed.some((waypoint) => AXES.some((axis) => waypoint[axis] !== from[axis]));
      const plan = { id: randomID(), chain: [...chain], method, passed, pending };
      if (!(await this.update(changes, { ...options, diff: !goesAnywhere, _movementArguments: plan }))) return false;
      chain.push(plan.id);
    }
    return true;
  }

  /** One displacement, back to before that movement, or to where the history began. */
  async revertRecordedMovement(movementId = this.movementHistory[0]?.movementId): Promise<boolean> {
    const history = this.movementHistory;
    const index = history.findIndex((waypoint) => waypoint.movementId === movementId);
    if (index < 0) return false;
    const { x, y, elevation } = history[Math.max(index - 1, 0)] ?? this.#position;
    const plan = { method: "undo", undone: movementId };
    return Boolean(await this.update({ x, y, elevation }, { isUndo: true, _movementArguments: plan }));
  }

  async clearMovementHistory(): Promise<void> {
    await this.update({ _movementHistory: [] });
  }
}
