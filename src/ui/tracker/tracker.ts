import { encounterOf, isOurCombat } from "../../data/combat.ts";
import { membersOf } from "../../data/combatant.ts";
import type { Slot } from "../../data/slot.ts";
import { templatePath } from "../../foundry/system.ts";
import { byName } from "../../rules/index.ts";
import { watched } from "../handlebars-app.ts";
import { keepFocus } from "../keep-focus.ts";
import { press, pressAll } from "../press.ts";
import { redrawInPlace } from "../sheets/redraw.ts";
import { fightLogEntries } from "../transfer/index.ts";
import { COMBAT_ACTIONS, ROW_ACTIONS } from "./actions.ts";
import { keepTyping, listenToFields } from "./fields.ts";
import { isSeen, unrolledByName } from "./names.ts";
import { rowOf, type CoreRow } from "./row.ts";
import { footerOf, summaryOf } from "./summary.ts";

const { CombatTracker } = foundry.applications.sidebar.tabs;
type Core = InstanceType<typeof CombatTracker>;
type Context = Parameters<Core["_preparePartContext"]>[1];

export class HeroicTracker extends watched(CombatTracker) {
  static override DEFAULT_OPTIONS = {
    actions: byName(Object.keys({ ...COMBAT_ACTIONS, ...ROW_ACTIONS }), () => HeroicTracker.#onButton),
  };

  static override PARTS = {
    header: { template: "templates/sidebar/tabs/combat/header.hbs" },
    summary: { template: templatePath("tracker/summary") },
    tracker: { template: templatePath("tracker/rows"), templates: [templatePath("tracker/panel")], scrollable: [""] },
    footer: { template: templatePath("tracker/footer") },
  };

  static async #onButton(this: HeroicTracker, _event: PointerEvent, button: HTMLElement): Promise<void> {
    const combat = this.viewed;
    if (!combat) return;
    const action = button.dataset["action"] ?? "";
    const slot = this.#slotAt(button);
    await press(button, async () =>
      slot ? ROW_ACTIONS[action]?.(slot, button.getAttribute("value") ?? "") : COMBAT_ACTIONS[action]?.(combat),
    );
  }

  /** For a button of our rows whose work is core's. */
  #pressCore({ id }: Combatant.Stored, action: string, work: () => unknown): void {
    void pressAll(`[data-combatant-id="${id}"] [data-action="${action}"]`, work, this.element.ownerDocument);
  }

  protected override _onRollInitiative(combatant: Combatant.Stored): void {
    this.#pressCore(combatant, "rollInitiative", () => super._onRollInitiative(combatant));
  }

  protected override _onToggleHidden(combatant: Combatant.Stored): void {
    this.#pressCore(combatant, "toggleHidden", () => super._onToggleHidden(combatant));
  }

  protected override _onToggleDefeatedStatus(combatant: Combatant.Stored): void {
    this.#pressCore(combatant, "toggleDefeated", () => super._onToggleDefeatedStatus(combatant));
  }

  #slotAt(target: EventTarget | null): Slot | null {
    // Every event that we listen to starts at an element.
    const row = (target as Element).closest<HTMLElement>("[data-combatant-id]");
    const combat = this.viewed;
    const combatant = combat && membersOf(combat).get(row?.dataset["combatantId"] ?? "");
    return combat && combatant ? { combat, combatant, state: encounterOf(combat) } : null;
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    listenToFields(
      this.element,
      (target) => this.#slotAt(target),
      async () => this.render(),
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
    const turns = context.turns ?? [];
    const members = membersOf(combat);
    if (state.phase === "setup") turns.sort((a, b) => unrolledByName(members.get(a.id), members.get(b.id)));
    if (state.phase === "surprise") turns.sort((a, b) => state.order.indexOf(a.id) - state.order.indexOf(b.id));
    const rows = turns.flatMap((turn) => {
      const combatant = members.get(turn.id);
      return isSeen(combatant) ? { ...turn, ...rowOf({ combat, combatant, state }, turn) } : [];
    });
    return Object.assign(context, { rows });
  }

  protected override _getCombatContextOptions(): ReturnType<Core["_getCombatContextOptions"]> {
    return [...fightLogEntries(() => this.viewed?.id), ...super._getCombatContextOptions()];
  }

  protected override _replaceHTML(...[drawn, content, options]: Parameters<Core["_replaceHTML"]>): void {
    const restorers = [keepTyping(this.element), keepFocus(this.element)];
    // A turn changes two rows, so the list is patched, and the browser lays out and paints only those.
    // The typings lose the mixin's result here: the drawn parts, by id.
    const { tracker, ...others } = drawn as Record<string, HTMLElement>;
    const patched = tracker && redrawInPlace(content.querySelector('[data-application-part="tracker"]'), tracker);
    super._replaceHTML(patched ? others : drawn, content, options);
    for (const restore of restorers) restore(this.element);
  }
}
