import { HandlebarsApplicationMixin } from "../../applications/api/handlebars-application.ts";
import type { RenderOptions } from "../../applications/api/options.ts";
import { type MenuEntry, menuEntry } from "../../applications/ux/context-menu.ts";
import { canvas } from "../../canvas/canvas.ts";
import { shownEffects } from "../../canvas/token-view.ts";
import { closest, h } from "../dom.ts";
import { type Combat, type Combatant, type Data, documentClass, host } from "../host.ts";
import { t } from "../strings.ts";
import { AbstractSidebarTab } from "./sidebar.ts";

const TEMPLATES = "templates/sidebar/tabs/combat";

export class CombatTracker extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static override tabName = "combat" as const;
  static override DEFAULT_OPTIONS: Data = {
    actions: {
      activateCombatant: CombatTracker.#activate,
      createCombat: () => documentClass("Combat").create({ active: true }),
      cycleCombat: (_: Event, { dataset }: HTMLElement) => host.game.combats.get(dataset.combatId ?? "")?.activate(),
      panToCombatant: CombatTracker.#control("_onPanToCombatant"),
      pingCombatant: CombatTracker.#control("_onPanToCombatant"),
      rollInitiative: CombatTracker.#control("_onRollInitiative"),
      toggleDefeated: CombatTracker.#control("_onToggleDefeatedStatus"),
      toggleHidden: CombatTracker.#control("_onToggleHidden"),
    },
  };
  static PARTS = {
    header: { template: `${TEMPLATES}/header.hbs` },
    tracker: { template: `${TEMPLATES}/tracker.hbs`, scrollable: [""] },
    footer: { template: `${TEMPLATES}/footer.hbs` },
  };

  static #control(method: "_onPanToCombatant" | "_onRollInitiative" | "_onToggleDefeatedStatus" | "_onToggleHidden") {
    return function (this: CombatTracker, _event: Event, target: HTMLElement): void {
      const combatant = this.#combatantAt(target);
      if (combatant) void this[method](combatant);
    };
  }

  static #activate(this: CombatTracker, event: MouseEvent, target: HTMLElement): void {
    this._onCombatantMouseDown(event, target);
  }

  get combats(): Combat[] {
    return host.game.combats.contents.filter(({ scene }) => !scene || scene === canvas.scene);
  }

  get viewed(): Combat | null {
    return host.game.combats.viewed ?? null;
  }

  set viewed(combat: Combat | null) {
    host.game.combats._view(combat);
  }

  #combatantAt(element: Element): Combatant | undefined {
    return this.viewed?.combatants.get(element.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId ?? "");
  }

  override async _preparePartContext(partId: string, context: Data, options: RenderOptions): Promise<Data> {
    await super._preparePartContext(partId, context, options);
    if (partId === "tracker") await this._prepareTrackerContext(context, options);
    else if (["header", "footer"].includes(partId)) await this._prepareCombatContext(context, options);
    return context;
  }

  async _prepareCombatContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    Object.assign(context, {
      combat,
      hasCombat: Boolean(combat),
      combats: this.combats.map(({ id }, index) => ({ id, label: index + 1, active: id === combat?.id })),
      displayCycle: this.combats.length > 1,
      control: Boolean(combat?.started && combat.combatant?.isOwner),
    });
  }

  async _prepareTrackerContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    if (!combat) return;
    const turns: Data[] = (context.turns = []);
    for (const [index, combatant] of combat.turns.entries()) {
      if (combatant.visible) turns.push(await this._prepareTurnContext(combat, combatant, index));
    }
  }

  async _prepareTurnContext(combat: Combat, combatant: Combatant, index: number): Promise<Data> {
    const { id, name, img, hidden, isDefeated, isOwner, initiative } = combatant;
    const active = index === combat.turn;
    const css = [active && "active", hidden && "hide", isDefeated && "defeated"].filter(Boolean).join(" ");
    const icons = shownEffects(combatant.actor)
      .filter(({ statuses }) => !statuses.has(host.CONFIG.specialStatusEffects.DEFEATED))
      .map((effect) => ({ name: effect.name, img: effect.img }));
    const tooltip = icons.map((effect) => h("div", {}, effect.name).outerHTML).join("");
    const hasDecimals = !Number.isInteger(initiative ?? 0);
    const state = { active, hidden, isDefeated, isOwner, css, canPing: Boolean(combatant.token), resource: null };
    return { id, name, img, initiative, hasDecimals, effects: { icons, tooltip }, ...state };
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    if (!host.game.user.isGM) return;
    this._createContextMenu(this._getEntryContextOptions, ".combatant", { hookName: "getCombatTrackerContextOptions" });
    this._createContextMenu(this._getCombatContextOptions, ".encounter-context-menu", { eventName: "click" });
  }

  /** A fault of Foundry's own, which several projects report. */
  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const { renderContext, renderData } = options;
    if (renderContext !== "updateCombat" || !Array.isArray(renderData)) return;
    if (!renderData.some(({ _id }) => _id === this.viewed?.id)) {
      throw new TypeError("The tracker was drawn for an update of a combat that it is not viewing.");
    }
  }

  override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("change", (event) => this._onChangeInput(event));
  }

  _getEntryContextOptions(): MenuEntry[] {
    const entry = (label: string, icon: string, run: (combatant: Combatant) => unknown): MenuEntry =>
      menuEntry(label, icon, true, (row) => {
        const combatant = this.#combatantAt(row);
        return combatant && run(combatant);
      });
    return [
      entry(t("clearInitiative"), "arrow-rotate-left", (combatant) => combatant.update({ initiative: null })),
      entry(t("rerollInitiative"), "dice-d20", (combatant) => this._onRollInitiative(combatant)),
      entry(t("remove"), "trash", (combatant) => combatant.delete()),
    ];
  }

  _getCombatContextOptions(): MenuEntry[] {
    return [
      menuEntry(t("resetInitiative"), "arrow-rotate-left", true, () => this.#callCombat("resetAll")),
      menuEntry(t("endCombat"), "trash", true, () => this.#callCombat("endCombat")),
    ];
  }

  /** A button of class `combat-control` calls the viewed Combat's method of the same name. */
  override async _onClickAction(event: MouseEvent, target: HTMLElement): Promise<void> {
    if (event.button || !target.matches(".combat-control")) return;
    target.toggleAttribute("disabled", true);
    await this.#callCombat(target.dataset.action ?? "").finally(() => target.removeAttribute("disabled"));
  }

  async #callCombat(method: string): Promise<void> {
    if (this.viewed) await Reflect.get(this.viewed, method).call(this.viewed);
  }

  _onCombatantMouseDown(event: MouseEvent, target: HTMLElement): void {
    const combatant = this.#combatantAt(target);
    if (!combatant || closest(event, "input")) return;
    // v14 ignores a click on a button. No source says that v13 does, so here it is cancelled.
    event.preventDefault();
    if (event.detail === 2) void combatant.actor?.sheet?.render({ force: true });
    canvas.tokens.get(combatant.tokenId ?? "")?.control();
    this._onPanToCombatant(combatant);
  }

  _onPanToCombatant({ tokenId }: Combatant): void {
    canvas.tokens.get(tokenId ?? "")?.element.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  async _onRollInitiative({ id }: Combatant): Promise<void> {
    await this.viewed?.rollInitiative([id]);
  }

  async _onToggleDefeatedStatus(combatant: Combatant): Promise<void> {
    const active = !combatant.isDefeated;
    await combatant.update({ defeated: active });
    await combatant.actor?.toggleStatusEffect(host.CONFIG.specialStatusEffects.DEFEATED, { overlay: true, active });
  }

  async _onToggleHidden(combatant: Combatant): Promise<void> {
    await combatant.update({ hidden: !combatant.hidden });
  }

  _onChangeInput(event: Event): void {
    if (closest(event, ".initiative-input")) void this._onUpdateInitiative(event);
  }

  async _onUpdateInitiative({ target }: Event): Promise<void> {
    if (!(target instanceof HTMLInputElement)) return;
    const initiative = target.value.trim() ? Number(target.value) : null;
    if (Number.isNaN(initiative)) await this.render();
    else await this.#combatantAt(target)?.update({ initiative });
  }

  scrollToTurn(): void {
    this.element.querySelector(".combatant.active")?.scrollIntoView({ block: "nearest" });
  }
}
