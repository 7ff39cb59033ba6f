// Aims an area in the use dialog, by pointer, arrow keys or a list, and ticks those who are inside it.
import { isHarmful } from "../../data/actions.ts";
import { aimedSquare, figuresOn, takenBy, type Aim, type Figure } from "../../data/areas.ts";
import type { Action } from "../../data/card/action.ts";
import type { Participant } from "../../data/card/participant.ts";
import { isAimOutOfRange, metersBetween, positionOf, type Position } from "../../data/positions.ts";
import { localize } from "../../foundry/i18n.ts";
import { centreAt, gridDistance, spacingOf, type Area, type Point, type Square } from "../../rules/index.ts";
import { isInView } from "../targets.ts";
import { markupOf } from "../templates.ts";
import { pictureOf, viewOf, type View } from "./aim-map.ts";
import { distanceText, intendedTargets, targetInputs } from "./use-targets.ts";

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The list's value while the aim is at no token. */
const A_SQUARE = "square";

export class Aiming {
  readonly #user: Participant;
  readonly #action: Action;
  readonly #area: Area;
  readonly #range: number | null;
  readonly #first: string | undefined;
  /** Where the user stood when last seen: their token may be deleted while the dialog is open. */
  #position: Position;
  #aim: Aim | undefined;
  /** Those in view who were inside when the list was last ticked. */
  #inside: Figure[] | null = null;

  /** Null for what has no area, or no map to be aimed on. */
  static of(user: Participant, action: Action): Aiming | null {
    const [area, position] = [action.reach?.area, positionOf(user.uuid)];
    return area && position ? new Aiming(user, action, area, position) : null;
  }

  private constructor(user: Participant, action: Action, area: Area, position: Position) {
    [this.#user, this.#action, this.#area, this.#position] = [user, action, area, position];
    this.#range = action.reach?.range ?? null;
    const isOnMap = (uuid: string): boolean => positionOf(uuid)?.scene === position.scene && isInView(uuid);
    this.#first = this.#isFixed ? undefined : intendedTargets(action).find(isOnMap);
    this.#aim = this.#first;
  }

  /** A circle whose range is 0 can only be round its user. */
  get #isFixed(): boolean {
    return this.#area.shape === "circle" && this.#range === 0;
  }

  /** Whether it can be used as it is, with no dialog. */
  get isReady(): boolean {
    return (this.#isFixed || this.#aim !== undefined) && this.#insideNow().length > 0;
  }

  get aim(): Aim | undefined {
    return this.#aim;
  }

  /** A cone or a line that points nowhere yet. */
  get lacksAim(): boolean {
    return this.#area.shape !== "circle" && !this.#square();
  }

  #square(): Square | null {
    return aimedSquare(this.#position, this.#aim);
  }

  #figures(): Figure[] {
    return figuresOn(this.#position.scene).filter(({ uuid }) => isInView(uuid));
  }

  #insideNow(): Figure[] {
    const taken = takenBy(this.#area, this.#position, this.#square(), !isHarmful(this.#action));
    return taken.filter(({ uuid }) => isInView(uuid));
  }

  #view(): View {
    return viewOf(this.#position, this.#area, this.#range, this.#figures(), this.#first);
  }

  /** For `dialogs/aim`. */
  context(candidates: readonly Participant[]): object {
    const isCircle = this.#area.shape === "circle";
    return {
      fixed: this.#isFixed,
      unaimed: isCircle ? localize("AH.Reach.Map.round", { name: this.#user.name }) : localize("AH.Reach.Map.none"),
      // A horde's tokens often share one name.
      tokens: candidates.flatMap(({ uuid, actor, name }) =>
        actor === this.#user.actor
          ? []
          : { uuid, name, distance: distanceText(metersBetween(this.#user.uuid, uuid) ?? 0, false) },
      ),
    };
  }

  /** For `use`, which finds who is inside for itself: only how the ticks differ from that is sent. */
  choice(ticked: readonly Participant[]): { aim: Aim; targets: string[]; except: string[] } {
    const inside = this.#inside ?? [];
    const missingFrom = (list: readonly Participant[], others: readonly Participant[]): string[] =>
      others.filter(({ actor }) => !list.some((each) => each.actor === actor)).map(({ uuid }) => uuid);
    return {
      aim: this.#aim ?? this.#user.uuid,
      targets: missingFrom(inside, ticked),
      except: missingFrom(ticked, inside),
    };
  }

  listen(form: HTMLFormElement, refresh: () => void): void {
    const map = form.querySelector<HTMLElement>(".ah-aim-map");
    const list = form.querySelector<HTMLSelectElement>("[name=aim]");
    if (!map || !list) return;
    const aimAt = (aim: Aim | undefined): void => {
      this.#aim = aim;
      refresh();
    };
    list.addEventListener("input", () => aimAt(list.value || undefined));
    map.addEventListener("click", (event) => aimAt(this.#clicked(map, event)));
    map.addEventListener("keydown", (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow && event.key !== "Enter") return;
      // Core would pan the canvas, or walk the selected token.
      event.preventDefault();
      event.stopPropagation();
      if (arrow) aimAt(this.#stepped(arrow));
      else form.querySelector<HTMLElement>("[type=submit]")?.click();
    });
  }

  #inView({ x, y }: Point): Point {
    const { from, to } = this.#view();
    return { x: Math.min(to.x - 1, Math.max(from.x + 1, x)), y: Math.min(to.y - 1, Math.max(from.y + 1, y)) };
  }

  #clicked(map: HTMLElement, { clientX, clientY, target }: MouseEvent): Aim | undefined {
    // A detached window has element classes of its own, so `instanceof` cannot tell.
    const token = (target as Partial<Element>).closest?.("[data-token]")?.getAttribute("data-token");
    if (token) return token === this.#user.uuid ? undefined : token;
    const toScreen = map.querySelector("svg")?.getScreenCTM();
    if (!toScreen) return this.#aim;
    const point = this.#inView(new DOMPoint(clientX, clientY).matrixTransform(toScreen.inverse()));
    return centreAt(this.#position.grid, point);
  }

  /** It is left unsnapped, so that on hexagons a step up and a step down come back to the same one. */
  #stepped(arrow: Point): Point {
    const { grid, squares } = this.#position;
    const { x, y } = typeof this.#aim === "object" ? this.#aim : (this.#square() ?? squares[0] ?? grid.origin);
    const step = spacingOf(grid);
    const next = { x: x + arrow.x * step.x, y: y + arrow.y * step.y };
    const kept = this.#inView(next);
    return kept.x === next.x && kept.y === next.y ? next : { x, y };
  }

  /** The user's own ticks stand until the aim, or a move, changes who is inside. */
  #tick(form: HTMLFormElement, candidates: readonly Participant[]): void {
    const inside = this.#insideNow().filter(({ actor }) => candidates.some((each) => each.actor === actor));
    const names = (figures: Figure[] | null): string | undefined => figures?.map(({ uuid }) => uuid).join();
    if (names(inside) === names(this.#inside)) return;
    this.#inside = inside;
    const actors = new Set(inside.map(({ actor }) => actor));
    for (const input of targetInputs(form)) {
      input.checked = candidates.some(({ uuid, actor }) => uuid === input.value && actors.has(actor));
    }
  }

  show(form: HTMLFormElement, candidates: readonly Participant[]): void {
    this.#position = positionOf(this.#user.uuid) ?? this.#position;
    if (typeof this.#aim === "string" && !isInView(this.#aim)) this.#aim = undefined;
    this.#tick(form, candidates);
    const [user, aim] = [this.#position, this.#square()];
    const ticked = new Set(targetInputs(form).flatMap(({ checked, value }) => (checked ? value : [])));
    const taken = new Set(candidates.filter(({ uuid }) => ticked.has(uuid)).map(({ actor }) => actor));
    const list = form.querySelector<HTMLSelectElement>("[name=aim]");
    if (list) list.value = typeof this.#aim === "object" ? A_SQUARE : (this.#aim ?? "");
    const status = form.querySelector(".ah-aim-status");
    const ranged = this.#area.shape === "circle" && aim;
    const isTooFar = !!ranged && isAimOutOfRange(user, aim, this.#range);
    if (status) {
      const distance = ranged ? [distanceText(gridDistance(user.grid, user.squares, [aim]), isTooFar)] : [];
      const hint = this.#isFixed || this.#aim ? [] : [localize("AH.Reach.Map.hint")];
      status.textContent = [...hint, ...distance, localize("AH.Reach.Map.count", { count: taken.size })].join(" · ");
      status.classList.toggle("ah-too-far", isTooFar);
    }
    const picture = pictureOf({ user, area: this.#area, aim, view: this.#view(), figures: this.#figures(), taken });
    void markupOf("dialogs/aim-map", { ...picture, isTooFar }).then((markup) => {
      const map = form.querySelector(".ah-aim-map");
      if (map) map.innerHTML = markup;
    });
  }
}
