import { encounterOf, isOurCombat } from "../../data/combat.ts";
import { membersOf } from "../../data/combatant.ts";
import type { Slot } from "../../data/slot.ts";
import { templatePath } from "../../foundry/system.ts";
import { turnKey } from "../../rules/encounter/index.ts";
import { byName } from "../../rules/index.ts";
import { watched } from "../handlebars-app.ts";
import { keepFocus } from "../keep-focus.ts";
import { press, pressAll } from "../press.ts";
import { fightLogEntries } from "../transfer/index.ts";
import { COMBAT_ACTIONS, ROW_ACTIONS } from "./actions.ts";
import { keepTyping, listenToFields } from "./fields.ts";
import { Folds } from "./folds.ts";
import { rowsOf } from "./list.ts";
import { isOwnTurn, type CoreRow } from "./row.ts";
import { footerOf, summaryOf } from "./summary.ts";
import { DrawnRows } from "./unchanged.ts";

const { CombatTracker } = foundry.applications.sidebar.tabs;
type Core = InstanceType<typeof CombatTracker>;
type Context = Parameters<Core["_preparePartContext"]>[1];

export class HeroicTracker extends watched(CombatTracker) {
  static override DEFAULT_OPTIONS = {
    actions: {
      ...byName(Object.keys({ ...COMBAT_ACTIONS, ...ROW_ACTIONS }), () => HeroicTracker.#onButton),
      fold: HeroicTracker.#onFold,
      menu: HeroicTracker.#onFold,
    },
  };

  static override PARTS = {
    header: { template: "templates/sidebar/tabs/combat/header.hbs" },
    summary: { template: templatePath("tracker/summary") },
    tracker: {
      template: templatePath("tracker/rows"),
      templates: ["row", "group", "initiative", "panel"].map((name) => templatePath(`tracker/${name}`)),
      scrollable: [""],
    },
    footer: { template: templatePath("tracker/footer") },
  };

  readonly #folds = new Folds();
  readonly #drawn = new DrawnRows();
  /** The key of the turn that was last drawn. */
  #turn = "";

  get #list(): HTMLElement | null {
    return this.element?.querySelector('[data-application-part="tracker"]') ?? null;
  }

  static async #onFold(this: HeroicTracker, _event: PointerEvent, button: HTMLElement): Promise<void> {
    const [row, slot] = [button.closest("li"), this.#slotAt(button)];
    const key = row?.dataset["key"] ?? "";
    if (button.dataset["action"] === "fold") this.#folds.toggleMembers(key);
    else this.#folds.toggleMenu(key, slot?.combatant.id === key && isOwnTurn(slot));
    await this.render();
    row?.scrollIntoView({ block: "nearest" });
  }

  static async #onButton(this: HeroicTracker, _event: PointerEvent, button: HTMLElement): Promise<void> {
    const combat = this.viewed;
    if (!combat) return;
    const action = button.dataset["action"] ?? "";
    const slot = this.#slotAt(button);
    const value = button.getAttribute("value") ?? "";
    await press(button, async () =>
      slot ? ROW_ACTIONS[action]?.(slot, value) : COMBAT_ACTIONS[action]?.(combat, value),
    );
  }

  /** For a button of our rows whose work is core's. Core's handlers can be awaited, which only v14's typings show. */
  async #pressCore({ id }: Combatant.Stored, action: string, work: () => unknown): Promise<void> {
    await pressAll(`[data-combatant-id="${id}"] [data-action="${action}"]`, work, this.element.ownerDocument);
  }

  /* oxlint-disable typescript/no-misused-promises -- As above. */
  protected override async _onRollInitiative(combatant: Combatant.Stored): Promise<Combatant["parent"]> {
    await this.#pressCore(combatant, "rollInitiative", () => super._onRollInitiative(combatant));
    return combatant.parent;
  }

  protected override async _onToggleHidden(combatant: Combatant.Stored): Promise<Combatant.Stored> {
    await this.#pressCore(combatant, "toggleHidden", () => super._onToggleHidden(combatant));
    return combatant;
  }

  protected override async _onToggleDefeatedStatus(combatant: Combatant.Stored): Promise<void> {
    await this.#pressCore(combatant, "toggleDefeated", () => super._onToggleDefeatedStatus(combatant));
  }
  /* oxlint-enable typescript/no-misused-promises */

  #slotAt(target: EventTarget | null): Slot | null {
    // Every event that we listen to starts at an element.
    const row = (target as Element).closest<HTMLElement>("[data-combatant-id], [data-member]");
    const combat = this.viewed;
    const combatant = combat && membersOf(combat).get(row?.dataset["combatantId"] ?? row?.dataset["member"] ?? "");
    return combat && combatant ? { combat, combatant, state: encounterOf(combat) } : null;
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    listenToFields(
      this.element,
      (target) => this.#slotAt(target),
      async () => {
        // A field that sat out a redraw while it saved is not as its row was drawn.
        this.#drawn.forget();
        return this.render();
      },
    );
  }

  protected override async _preparePartContext(...args: Parameters<Core["_preparePartContext"]>): Promise<Context> {
    const context: Context & { turns?: CoreRow[] } = await super._preparePartContext(...args);
    const combat = this.viewed;
    if (!isOurCombat(combat)) return context;
    const state = encounterOf(combat);
    const [partId] = args;
    if (partId === "summary") return Object.assign(context, { summary: summaryOf(combat, state) });
    if (partId === "footer") return Object.assign(context, { footer: footerOf(combat, state) });
    if (partId !== "tracker") return context;
    const rows = this.#drawn.markUnchanged(rowsOf(combat, state, context.turns ?? [], this.#folds), this.#list);
    return Object.assign(context, { rows });
  }

  protected override async _onRender(...[context, options]: Parameters<Core["_onRender"]>): Promise<void> {
    // Core looks for the viewed combat among those that were updated, and throws if it is not one of them. The view can
    // change before it looks, so it is told of no update. All that it would do with one is scroll.
    await super._onRender(context, Object.assign({}, options, { renderContext: undefined, renderData: undefined }));
    const turn = isOurCombat(this.viewed) ? turnKey(encounterOf(this.viewed)) : "";
    if (turn === this.#turn) return;
    this.#turn = turn;
    // With the next frame, whose layout then serves the scrolling and the turn bar's redraw alike.
    if (!options.isFirstRender) requestAnimationFrame(() => this.#showTurn());
  }

  #showTurn(): void {
    if (!this.rendered) return;
    this.scrollToTurn();
    // A folded group has no combatant's row for that to find.
    this.#list?.querySelector(".ah-group.active")?.scrollIntoView({ block: "nearest" });
  }

  protected override _getCombatContextOptions(): ReturnType<Core["_getCombatContextOptions"]> {
    return [...fightLogEntries(() => this.viewed?.id), ...super._getCombatContextOptions()];
  }

  protected override _replaceHTML(...[drawn, content, options]: Parameters<Core["_replaceHTML"]>): void {
    const restorers = [keepTyping(this.element), keepFocus(this.element)];
    // A turn changes two rows, so the list is patched, and the browser lays out and paints only those.
    // The typings lose the mixin's result here: the drawn parts, by id.
    const { tracker, ...others } = drawn as Record<string, HTMLElement>;
    const patched = tracker && this.#drawn.patch(this.#list, tracker);
    super._replaceHTML(patched ? others : drawn, content, options);
    for (const restore of restorers) restore(this.element);
  }
}
