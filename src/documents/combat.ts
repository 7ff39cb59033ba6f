// Core's calls become our commands, from whichever seat they are made; core's own changes are reconciled.
import { catchingUp } from "../commands/encounter/catch-up.ts";
import { clearingSteps, endCombat } from "../commands/encounter/ending.ts";
import { rollInitiative, startCombat } from "../commands/encounter/initiative.ts";
import { reconcileSoon } from "../commands/encounter/reconcile.ts";
import { endTurn, nextRound, previousRound, previousTurn } from "../commands/encounter/turns.ts";
import { expireAtCombatStart } from "../compat.ts";
import { copyOfEncounter } from "../data/combat.ts";
import { rankOf } from "../data/combatant.ts";
import { callHooks } from "../data/encounter-events.ts";
import { isActingTab } from "../engine/acting-tab.ts";
import { isByEngine } from "../engine/operation.ts";
import type { Result } from "../engine/refusal.ts";
import type { UpdateOptions } from "../engine/steps/encounter.ts";
import { notify } from "../foundry/i18n.ts";
import { compareRanks, endEncounter } from "../rules/encounter/index.ts";

function tellRefusal(result: Result): void {
  // A stale request is the second half of a double click.
  if (!result.ok && result.code !== "staleTurn") notify("warn", result.reason);
}

export class HeroicCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  static override async updateDocuments(
    ...args: Parameters<typeof Combat.updateDocuments>
  ): ReturnType<typeof Combat.updateDocuments> {
    return catchingUp(args[1], async () => super.updateDocuments(...args));
  }

  /** A combat that leaves something to clear (E22) is ended by one operation, so that no closed tab can lose that. */
  static override async deleteDocuments(
    ...[ids = [], operation]: Parameters<typeof Combat.deleteDocuments>
  ): ReturnType<typeof Combat.deleteDocuments> {
    const asked = game.combats.filter(({ id }) => operation?.deleteAll === true || ids.includes(id));
    const toClear =
      isByEngine(operation) || !game.user.isGM ? [] : asked.filter((each) => clearingSteps(each, "").length > 0);
    for (const { uuid } of toClear) tellRefusal(await endCombat({ combat: uuid }));
    const others = ids.filter((id) => !toClear.some((each) => each.id === id));
    const deleted =
      toClear.length > 0 && others.length === 0 && !operation?.deleteAll
        ? []
        : await super.deleteDocuments(others, operation);
    return [...toClear.filter(({ id }) => !game.combats.has(id)), ...deleted];
  }

  async #run(command: (input: { combat: string; wait: boolean }) => Promise<Result>): Promise<this> {
    tellRefusal(await command({ combat: this.uuid, wait: true }));
    return this;
  }

  override async startCombat(): Promise<this> {
    return this.#run(startCombat);
  }

  override async nextTurn(): Promise<this> {
    return this.#run(this.started ? endTurn : startCombat);
  }

  override async previousTurn(): Promise<this> {
    return this.#run(previousTurn);
  }

  override async nextRound(): Promise<this> {
    return this.#run(this.started ? nextRound : startCombat);
  }

  override async previousRound(): Promise<this> {
    return this.#run(previousRound);
  }

  override async rollInitiative(ids: string | string[], options?: Combat.InitiativeOptions): Promise<this> {
    // A module's own formula is core's to roll; its result then counts as typed.
    if (options?.formula) return super.rollInitiative(ids, options);
    const listed = [ids].flat().flatMap((id) => this.combatants.get(id) ?? []);
    if (listed.length === 0) return this;
    const again = listed.some(({ initiative }) => initiative !== null);
    return this.#run(async (input) => rollInitiative({ ...input, combatants: listed.map(({ uuid }) => uuid), again }));
  }

  /** Core calls this unbound. */
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    return compareRanks(rankOf(a), rankOf(b));
  }

  protected override _onCreate(...args: Parameters<Combat["_onCreate"]>): void {
    super._onCreate(...args);
    reconcileSoon(this);
  }

  protected override _onUpdate(...args: Parameters<Combat["_onUpdate"]>): void {
    super._onUpdate(...args);
    const [changes, options] = args;
    const { encounterEvents }: UpdateOptions & typeof options = options;
    if (!encounterEvents) return reconcileSoon(this);
    // A player who posts may have moved for this round already.
    if ("round" in changes) reconcileSoon(this);
    // A heroic turn moves `turn` without core's turn events, and the marker must follow.
    if ("turn" in changes && !options.turnEvents && canvas.ready) this._updateTurnMarkers();
    if (encounterEvents.some(({ type }) => type === "combatStarted")) this.#onStart();
    callHooks(this, encounterEvents);
  }

  /** The rest of what core's `startCombat` does. */
  #onStart(): void {
    if (this.active) this._playCombatSound("startEncounter");
    if (isActingTab()) expireAtCombatStart(this).catch(console.error);
  }

  protected override _onDelete(...args: Parameters<Combat["_onDelete"]>): void {
    super._onDelete(...args);
    const events = endEncounter(copyOfEncounter(this));
    if (typeof events !== "string") callHooks(this, events);
  }

  protected override _onCreateDescendantDocuments(...args: Combat.OnCreateDescendantDocumentsArgs): void {
    super._onCreateDescendantDocuments(...args);
    reconcileSoon(this);
  }

  protected override _onUpdateDescendantDocuments(...args: Combat.OnUpdateDescendantDocumentsArgs): void {
    super._onUpdateDescendantDocuments(...args);
    reconcileSoon(this);
  }

  protected override _onDeleteDescendantDocuments(...args: Combat.OnDeleteDescendantDocumentsArgs): void {
    super._onDeleteDescendantDocuments(...args);
    reconcileSoon(this);
  }
}
