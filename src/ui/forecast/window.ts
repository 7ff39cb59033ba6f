import { forecast } from "../../commands/forecast/index.ts";
import { forecastSetup, loadActor } from "../../commands/forecast/setup.ts";
import { encounterOf } from "../../data/combat.ts";
import { localize } from "../../foundry/i18n.ts";
import { findActor } from "../../foundry/lookup.ts";
import { SYSTEM_ID, templatePath } from "../../foundry/system.ts";
import { AREA_TARGETS, ROUND_LIMIT } from "../../rules/forecast/setup.ts";
import { LIMITS, type CombatKind } from "../../rules/index.ts";
import { profile } from "../../settings.ts";
import { withTemplates, type Rendered } from "../handlebars-app.ts";
import { press } from "../press.ts";
import { actorChoices } from "./choices.ts";
import { resultsOf } from "./results.ts";
import { chosenRoster, lineOf, rosterOfCombat, refreshed, withChanges, type RosterLine, type Side } from "./roster.ts";

const SIDES: Side[] = ["party", "foes"];

/** An edit comes as several writes, and one forecast serves them all. */
const SETTLING_MS = 300;

/** What can change a fighter's numbers. */
const EDITS = [
  "updateActor",
  "deleteActor",
  "updateToken",
  "deleteToken",
  "createItem",
  "updateItem",
  "deleteItem",
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
] as const;

class ForecastWindow extends withTemplates(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "ah-forecast",
    classes: [SYSTEM_ID, "ah", "ah-forecast"],
    window: { title: "AH.Forecast.title", icon: "fa-solid fa-chart-simple", resizable: true },
    position: { width: 720 },
  };

  static override PARTS = {
    roster: { template: templatePath("forecast/roster") },
    results: { template: templatePath("forecast/results"), templates: [templatePath("plot")] },
  };

  #lines: RosterLine[] = [];
  #kind: CombatKind = "2d10";
  #seed = 1;
  #areaTargets = AREA_TARGETS;
  /** The roster that it was last opened with, before the GM changed it. */
  #opened: RosterLine[] = [];
  /** The fighters and the rules as the shown result read them. */
  #played = "";
  #settling: ReturnType<typeof setTimeout> | undefined;
  #choices: object[] = [];
  #picked = "";
  #running: AbortController | null = null;
  #shown: { results?: object; problem?: string } = {};

  constructor() {
    super();
    for (const hook of [...EDITS, "createSetting", "updateSetting"] as const) Hooks.on(hook, () => this.#noteEdit());
  }

  async show(lines: RosterLine[], kind: CombatKind): Promise<void> {
    this.#lines = withChanges(lines, this.#opened, this.#lines);
    [this.#opened, this.#kind, this.#shown] = [lines, kind, {}];
    this.#choices = await actorChoices();
    await this.render({ force: true });
    await this.#play();
  }

  protected override async _prepareContext(): Promise<object> {
    const lines = this.#lines.map((line, at) => ({ ...line, at }));
    return {
      sides: SIDES.map((side) => ({ side, lines: lines.filter((line) => line.side === side) })),
      choices: this.#choices,
      areaTargets: this.#areaTargets,
      picked: this.#picked,
      tactic: localize("AH.Forecast.tactic", { kind: this.#kind, limit: ROUND_LIMIT, seed: this.#seed }),
      running: this.#running !== null,
      ...this.#shown,
    };
  }

  protected override async _onFirstRender(...args: Rendered): Promise<void> {
    await super._onFirstRender(...args);
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      const dropped: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
      void this.#add(String(foundry.utils.getProperty({ dropped }, "dropped.uuid")));
    });
  }

  protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
    if (event.button !== 0) return;
    if (button.hasAttribute("data-repeats")) this.#act(button);
    else void press(button, () => this.#act(button));
  }

  #act({ dataset: { action, at } }: HTMLElement): void {
    const line = this.#lines[Number(at)];
    if (action === "stop") return this.#running?.abort();
    if (action === "add") return void this.#add((this.#picked = this.element.querySelector("select")?.value ?? ""));
    if (action === "again") this.#seed += 1;
    else if (action === "wider") this.#areaTargets = Math.min(this.#areaTargets + 1, LIMITS.targets);
    else if (action === "narrower") this.#areaTargets = Math.max(this.#areaTargets - 1, 1);
    else if (!line) return;
    else if (action === "swap") line.side = line.side === "party" ? "foes" : "party";
    else line.count += action === "more" ? 1 : -1;
    this.#lines = this.#lines.filter(({ count }) => count > 0);
    void this.#play();
  }

  protected override _onClose(options: Rendered[1]): void {
    super._onClose(options);
    this.#running?.abort();
  }

  #noteEdit(): void {
    if (!this.rendered) return;
    clearTimeout(this.#settling);
    this.#settling = setTimeout(async () => {
      if (this.rendered && (await this.#reading()) !== this.#played) await this.#play();
    }, SETTLING_MS);
  }

  /** Differs whenever the result would. */
  async #reading(): Promise<string> {
    const party = this.#lines.map(({ uuid }) => uuid);
    const setup = await forecastSetup({ party, foes: [], kind: this.#kind, areaTargets: 1 }).catch(String);
    return JSON.stringify([setup, this.#lines.map(({ uuid }) => findActor(uuid)?.name)]);
  }

  async #add(uuid: string): Promise<void> {
    const actor = await loadActor(uuid);
    if (!actor) return;
    const listed = this.#lines.find((line) => line.uuid === actor.uuid);
    if (listed) listed.count += 1;
    else this.#lines.push(lineOf(actor));
    await this.#play();
  }

  async #play(): Promise<void> {
    this.#running?.abort();
    const running = (this.#running = new AbortController());
    this.#lines = this.#lines.flatMap(refreshed);
    this.#played = await this.#reading();
    const copies = (side: Side): RosterLine[] =>
      this.#lines.flatMap((line) => Array.from({ length: line.side === side ? line.count : 0 }, () => line));
    const [party, foes] = [copies("party"), copies("foes")];
    await this.render();
    const onProgress = (share: number): void =>
      this.element.querySelector("progress")?.setAttribute("value", String(share));
    const sides = { party: party.map(({ uuid }) => uuid), foes: foes.map(({ uuid }) => uuid) };
    const result = await forecast(
      { ...sides, kind: this.#kind, seed: this.#seed, areaTargets: this.#areaTargets },
      { onProgress, signal: running.signal },
    );
    const heroes = await Promise.all(
      party.map(async ({ uuid, name }) => {
        const system = (await loadActor(uuid))?.system;
        return { name, hp: system?.hp.value ?? 0, sp: system?.sp.value ?? 0 };
      }),
    );
    if (this.#running !== running) return;
    this.#running = null;
    this.#shown = result.ok
      ? { ...(result.forecast && { results: resultsOf(result.forecast, heroes) }) }
      : { problem: result.reason };
    // The window has grown, and is placed again to stay on the screen.
    await this.render({ parts: ["results"], position: {} });
  }
}

let forecastWindow: ForecastWindow | undefined;

/** For a combat's sides or, with none, for the selected tokens and the party. */
export async function openForecast(combat?: Combat | null): Promise<void> {
  forecastWindow ??= new ForecastWindow();
  await (combat
    ? forecastWindow.show(rosterOfCombat(combat), encounterOf(combat).kind)
    : forecastWindow.show(chosenRoster(), profile().combat));
}
