import { ableToRun, asNow, endChase, rollChase, ruleChase, runChase } from "../../commands/situations/chase.ts";
import { rejoin } from "../../commands/situations/flee.ts";
import { seesParticipant } from "../../data/card/visibility.ts";
import { currentChase } from "../../data/situations.ts";
import { confirm } from "../../foundry/confirm.ts";
import { localize, notify } from "../../foundry/i18n.ts";
import { SYSTEM_ID, templatePath } from "../../foundry/system.ts";
import { countAfter, FATES, isChaseOver, isOneOf } from "../../rules/index.ts";
import { withTemplates, type Rendered } from "../handlebars-app.ts";
import { pressing } from "../press.ts";
import { run } from "../run.ts";
import type { Entry } from "../sheets/layout.ts";
import { redrawInPlace } from "../sheets/redraw.ts";
import { controlOf, SaveQueue } from "../sheets/save.ts";
import { lanesOf } from "./chase-lanes.ts";

const runnerAt = (element: Element): string => element.closest<HTMLElement>("[data-actor]")?.dataset["actor"] ?? "";

async function runTurn(button: HTMLElement): Promise<void> {
  await run(runChase, { turn: Number(button.dataset["turn"]) });
}

async function rollRunner(button: HTMLElement): Promise<void> {
  await run(rollChase, { actor: runnerAt(button), turn: Number(button.dataset["turn"]) });
}

async function bringBack(button: HTMLElement): Promise<void> {
  await run(rejoin, { actor: runnerAt(button) });
}

async function ruleFate(button: HTMLElement): Promise<void> {
  const { fate } = button.dataset;
  if (isOneOf(FATES, fate)) await run(ruleChase, { actor: runnerAt(button), fate });
}

async function savePosition({ value, target }: Entry): Promise<boolean> {
  const actor = runnerAt(target);
  const position = currentChase()?.runners.find((runner) => runner.actor === actor)?.position ?? 0;
  return (await run(ruleChase, { actor, position: countAfter(value, position) ?? value })).ok;
}

async function saveModifier({ value, target }: Entry): Promise<boolean> {
  return (await run(ruleChase, { actor: runnerAt(target), modifier: value.trim() || 0 })).ok;
}

async function end(): Promise<void> {
  const chase = currentChase();
  if (chase && !isChaseOver(chase) && !(await confirm("AH.Chase.end", localize("AH.Chase.endQuestion")))) return;
  await run(endChase, {});
}

class ChaseWindow extends withTemplates(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "ah-chase",
    classes: [SYSTEM_ID, "ah", "ah-dialog"],
    window: { title: "AH.Chase.title", icon: "fa-solid fa-person-running" },
    position: { width: 480 },
    actions: {
      runTurn: pressing(runTurn),
      rollRunner: pressing(rollRunner),
      bringBack: pressing(bringBack),
      ruleFate: pressing(ruleFate),
      end: pressing(end),
    },
  };

  static override PARTS = { body: { template: templatePath("situations/chase") } };

  protected override async _prepareContext(): Promise<object> {
    const chase = currentChase();
    return chase
      ? {
          ...lanesOf({ ...chase, runners: chase.runners.map(asNow) }, game.user),
          turn: chase.turn,
          over: isChaseOver(chase),
          someRolled:
            chase.runners.some(({ rolled }) => rolled) && chase.runners.some((each) => !each.rolled && ableToRun(each)),
          isGM: game.user.isGM,
        }
      : {};
  }

  protected override async _onFirstRender(...args: Rendered): Promise<void> {
    await super._onFirstRender(...args);
    const saves = new SaveQueue();
    this.element.addEventListener("change", (event) => {
      const field = controlOf(event);
      if (field)
        saves.add(field, field.name.startsWith("modifier") ? saveModifier : savePosition, async () => this.render());
    });
  }

  /** Patched, so that a position that is being typed survives the last one's redraw. */
  protected override _replaceHTML(drawn: { body: HTMLElement }, content: HTMLElement, options: Rendered[1]): void {
    drawn.body.dataset["applicationPart"] = "body";
    const patched = redrawInPlace(content.querySelector('[data-application-part="body"]'), drawn.body);
    super._replaceHTML(patched ? {} : drawn, content, options);
  }
}

let chaseWindow: ChaseWindow | undefined;
let openedFor = "";

function chaseInSight(): string | undefined {
  const chase = currentChase();
  return chase?.runners.some((runner) => seesParticipant(game.user, asNow(runner))) ? chase.id : undefined;
}

export async function showChase(): Promise<void> {
  if (chaseInSight()) await (chaseWindow ??= new ChaseWindow()).render({ force: true });
  else notify("info", localize("AH.Situation.Refusal.noChase"));
}

/** A new chase opens the window. One who has closed it is then left in peace. */
export async function followChase(): Promise<void> {
  const id = chaseInSight();
  const isNew = id !== openedFor;
  openedFor = id ?? "";
  if (!id) await chaseWindow?.close();
  else if (isNew) await showChase();
  else await chaseWindow?.render();
}

/** A runner may be hidden, revealed, felled, mounted or brought back into a fight, and the lanes show all of it. */
function followRunners(changed: Actor | ActiveEffect | TokenDocument | Combatant): void {
  const actor: unknown =
    changed instanceof ActiveEffect ? changed.parent : changed instanceof Actor ? changed : changed.actor;
  if (actor instanceof Actor && currentChase()?.runners.some((runner) => runner.actor === actor.uuid))
    void followChase();
}

const RUNNER_HOOKS = [
  "updateToken",
  "updateCombatant",
  "updateActor",
  "createActiveEffect",
  "deleteActiveEffect",
] as const;

// This file loads with the first chase, on every seat.
for (const hook of RUNNER_HOOKS) Hooks.on(hook, followRunners);
