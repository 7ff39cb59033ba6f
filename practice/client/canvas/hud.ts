import type { RenderOptions } from "../applications/api/options.ts";
import { PlainApplication } from "../applications/api/plain-application.ts";
import { button, byId, type Child, h, iconButton } from "../ui/dom.ts";
import { type Actor, type Bar, type Data, host, localize, type TokenDoc } from "../ui/host.ts";
import { notifications } from "../ui/notifications.ts";
import { t } from "../ui/strings.ts";
import { atPoint, canvas } from "./canvas.ts";
import type { Token } from "./token.ts";

async function toggleCombat(token: TokenDoc): Promise<unknown> {
  if (token.combatant) return token.combatant.delete();
  if (!host.game.combats.viewed && !host.game.user.isGM) return notifications.warn(t("needsCombat"));
  return host.CONFIG.Token.documentClass.createCombatants(canvas.tokens.controlled.map(({ document }) => document));
}

/** A sign makes the number a change; `=` makes it the value. */
function setBar(actor: Actor, bar: Bar, typed: string): unknown {
  const value = Number(typed.replace(/^=/, "") || NaN);
  if (Number.isNaN(value)) return notifications.warn(t("badBar"));
  return actor.modifyTokenAttribute(bar.attribute, value, /^[+-]/.test(typed), bar.type === "bar");
}

function drawBar(token: TokenDoc, name: string): Child {
  const { actor } = token;
  const bar = token.getBarAttribute(name);
  if (!bar || !actor) return null;
  const label = t("bar", { attribute: bar.attribute });
  const input = h("input", { type: "text", name, value: bar.value, disabled: !bar.editable, "aria-label": label });
  input.addEventListener("focus", () => input.select());
  input.addEventListener("change", () => setBar(actor, bar, input.value.trim()));
  return h("div", { class: `attribute ${name}` }, input);
}

function drawElevation(token: TokenDoc): Child {
  const input = h("input", { type: "text", name: "elevation", value: token.elevation, "aria-label": t("elevation") });
  input.addEventListener("focus", () => input.select());
  input.addEventListener("change", () => {
    const typed = input.value.trim();
    const elevation = Number(typed.replace(/^=/, "") || NaN) + (/^[+-]/.test(typed) ? token.elevation : 0);
    return Number.isNaN(elevation) ? notifications.warn(t("badBar")) : token.move([{ elevation }], { method: "hud" });
  });
  return h("div", { class: "attribute elevation" }, input);
}

function drawStatuses(actor: Actor): Child[] {
  return [...host.CONFIG.statusEffects]
    .filter(({ hud }) => hud !== false)
    .map(({ id, _id, name, img }) => {
      // A status that has an effect's id of its own is lit by that effect alone.
      const isLit = _id ? actor.effects.get(_id) !== undefined : actor.statuses.has(id);
      const attributes = {
        class: isLit ? "effect-control active" : "effect-control",
        "data-status-id": id,
        "data-focus": id,
        "data-tooltip-text": localize(name),
      };
      const click = (): unknown => actor.toggleStatusEffect(id, { active: !toggle.classList.contains("active") });
      const state = { "aria-pressed": String(isLit), click };
      const toggle = button({ ...attributes, ...state }, h("img", { src: img, alt: localize(name) }));
      return toggle;
    });
}

function control(action: string, icon: string, label: string, pressed: boolean | null, click: () => unknown): Child {
  const state = {
    "data-action": action,
    "data-focus": action,
    "aria-pressed": pressed === null ? null : String(pressed),
  };
  return iconButton(icon, label, { class: "control-icon", ...state, click });
}

export class TokenHUD extends PlainApplication {
  static override DEFAULT_OPTIONS: Data = {
    id: "token-hud",
    tag: "form",
    classes: ["placeable-hud"],
    window: { frame: false, positioned: false },
  };

  object: Token | undefined;
  #showStatuses = false;

  get document(): TokenDoc | undefined {
    return this.object?.document;
  }

  get actor(): Actor | null | undefined {
    return this.object?.actor;
  }

  async bind(token: Token): Promise<void> {
    await this.close();
    this.object = token;
    await this.render({ force: true });
    this.element.querySelector("button")?.focus({ preventScroll: true });
  }

  override async _prepareContext(): Promise<Data> {
    return { ...this.document?.toObject(), isGM: host.game.user.isGM };
  }

  protected draw(): Child[] {
    const token = this.document;
    if (!token) return [];
    const { actor, hidden } = token;
    const toggleStatuses = (): unknown => {
      this.#showStatuses = !this.#showStatuses;
      return this.render();
    };
    return [
      h(
        "div",
        { class: "col left" },
        drawElevation(token),
        control("sheet", "user", t("sheet"), null, () => actor?.sheet?.render({ force: true })),
        host.game.user.isGM && control("delete", "trash", t("delete"), null, () => token.delete()),
      ),
      h("div", { class: "col middle" }, drawBar(token, "bar2"), drawBar(token, "bar1")),
      h(
        "div",
        { class: "col right" },
        host.game.user.isGM &&
          control("visibility", "eye-slash", t("toggleHidden"), hidden, () => token.update({ hidden: !hidden })),
        control("togglePalette", "heart-pulse", t("statuses"), this.#showStatuses, toggleStatuses),
        actor && h("div", { class: "palette status-effects", hidden: !this.#showStatuses }, ...drawStatuses(actor)),
        control("combat", "hand-fist", t("toggleCombat"), Boolean(token.combatant), () => toggleCombat(token)),
      ),
    ];
  }

  override _insertElement(element: HTMLElement): void {
    byId("hud").append(element);
  }

  override async _onRender(_context: Data, _options: RenderOptions): Promise<void> {
    if (!this.document) return;
    const { name, width, height } = this.document;
    this.element.style.cssText = `${atPoint(this.document)} --width: ${width}; --height: ${height};`;
    this.element.ariaLabel = t("tokenControls", { name });
  }

  override _onClose(): void {
    this.object = undefined;
    this.#showStatuses = false;
  }
}
