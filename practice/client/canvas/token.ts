import { button, h, iconButton } from "../ui/dom.ts";
import { type Actor, host, type Point, type TokenDoc } from "../ui/host.ts";
import { t } from "../ui/strings.ts";
import { canvas, cellSize } from "./canvas.ts";
import { dragToken } from "./movement.ts";
import type { TokenRuler } from "./ruler.ts";
import { describeToken, drawOverlays } from "./token-view.ts";

export class Token {
  readonly document: TokenDoc;
  readonly ruler: TokenRuler;
  readonly element: HTMLElement;
  readonly #image = h("img", { alt: "", draggable: "false" });
  readonly #body = button({ class: "token-body" }, this.#image);
  readonly #overlays = h("div", { class: "overlays" });
  readonly #reticle = iconButton("crosshairs", "", { class: "icon token-target" });
  #drawn = "";

  constructor(document: TokenDoc) {
    this.document = document;
    this.ruler = new host.CONFIG.Token.rulerClass(this);
    this.element = h(
      "div",
      { class: "token", "data-token-id": document.id },
      this.#body,
      this.#overlays,
      this.#reticle,
    );
    this.#listen();
  }

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get visible(): boolean {
    return !this.document.hidden || host.game.user.isGM;
  }

  get isVisible(): boolean {
    return this.visible;
  }

  get controlled(): boolean {
    return canvas.tokens.selection.has(this);
  }

  get hover(): boolean {
    return canvas.tokens.hover === this;
  }

  get isTargeted(): boolean {
    return host.game.user.targets.has(this);
  }

  get w(): number {
    return this.document.width * cellSize();
  }

  get h(): number {
    return this.document.height * cellSize();
  }

  get center(): Point {
    return { x: this.document.x + this.w / 2, y: this.document.y + this.h / 2 };
  }

  control({ releaseOthers = true } = {}): boolean {
    if (!this.isOwner) return false;
    for (const other of releaseOthers ? canvas.tokens.controlled : []) if (other !== this) other.release();
    this.#toggle(canvas.tokens.selection, true, () => host.Hooks.callAll("controlToken", this, true));
    return true;
  }

  release(): void {
    if (canvas.tokens.hud.object === this) void canvas.tokens.hud.close();
    this.#toggle(canvas.tokens.selection, false, () => host.Hooks.callAll("controlToken", this, false));
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const { user } = host.game;
    for (const other of releaseOthers ? user.targets : [])
      if (other !== this) other.setTarget(false, { releaseOthers: false });
    this.#toggle(user.targets, targeted, () => host.Hooks.callAll("targetToken", user, this, targeted));
  }

  #toggle(set: Set<Token>, member: boolean, announce: () => unknown): void {
    if (set.has(this) === member) return;
    if (member) set.add(this);
    else set.delete(this);
    this.refresh();
    announce();
  }

  /** A token that the user may not see leaves only an empty element in the page. */
  refresh(): void {
    const { element } = this;
    const view = this.visible ? describeToken(this) : null;
    const drawn = JSON.stringify(view);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    element.hidden = !view;
    if (!view) return element.replaceChildren();
    if (!element.firstChild) element.append(this.#body, this.#overlays, this.#reticle);
    element.style.cssText = view.style;
    element.dataset.disposition = String(view.disposition);
    for (const [name, on] of Object.entries(view.states)) element.classList.toggle(name, on);
    if (this.#image.getAttribute("src") !== view.image) this.#image.src = view.image;
    this.#image.style.rotate = `${view.rotation}deg`;
    const target = t("target", { name: view.name });
    Object.assign(this.#body, { ariaLabel: view.name, ariaPressed: String(view.states.controlled) });
    Object.assign(this.#reticle, { ariaLabel: target, ariaPressed: String(view.states.targeted) });
    this.#reticle.dataset.tooltipText = target;
    this.#overlays.replaceChildren(...drawOverlays(view));
  }

  /** Lets go of a token that has left the map, or the user's sight. */
  forget(): void {
    this.release();
    this.setTarget(false, { releaseOthers: false });
    if (this.hover) canvas.tokens.hover = null;
  }

  #hover(hovered: boolean): void {
    if (hovered) canvas.tokens.hover = this;
    else if (this.hover) canvas.tokens.hover = null;
    this.refresh();
  }

  #select({ shiftKey }: MouseEvent): void {
    if (shiftKey && this.controlled) this.release();
    else this.control({ releaseOthers: !shiftKey && !this.controlled });
  }

  #openSheet(): void {
    if (this.actor?.testUserPermission(host.game.user, "LIMITED")) void this.actor.sheet?.render({ force: true });
  }

  #listen(): void {
    const body = this.#body;
    for (const type of ["pointerenter", "focusin"]) this.element.addEventListener(type, () => this.#hover(true));
    for (const type of ["pointerleave", "focusout"]) this.element.addEventListener(type, () => this.#hover(false));
    this.#reticle.addEventListener("click", ({ shiftKey }) =>
      this.setTarget(!this.isTargeted, { releaseOthers: !shiftKey }),
    );
    body.addEventListener("pointerdown", (event) => {
      if (event.button) return;
      this.#select(event);
      if (this.controlled) dragToken(this, event);
    });
    // From the keyboard, Enter selects and a second Enter opens the sheet.
    body.addEventListener("click", (event) => {
      if (event.detail) return;
      if (this.controlled && !event.shiftKey) this.#openSheet();
      else this.#select(event);
    });
    body.addEventListener("dblclick", () => this.#openSheet());
    body.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      if (this.control({ releaseOthers: !this.controlled })) void canvas.tokens.hud.bind(this);
    });
  }
}
