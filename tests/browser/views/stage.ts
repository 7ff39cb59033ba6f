// The sample encounter, set up through the welcome, for the walks that open every view.
import type { Locator, Page } from "@playwright/test";
import { api, catchUp, expect, queueDice, type Table } from "../support/index.ts";
import { dialog } from "../support/situations.ts";
import type { SeatOptions } from "../support/table.ts";

export type Ruleset = "combined" | "d6" | "erigor";

/** Called with each view while it is open. */
export type See = (name: string, view: Locator) => Promise<unknown>;

interface Fighter {
  actor: string;
  token: string;
  combatant: string;
  /** The first item of each type. */
  items: Record<string, string>;
}

/** The fighter (player1's), the archer (player2's) and the orcs, from left to right in each team. */
const castOf = (gm: Page): Promise<Fighter[]> =>
  gm.evaluate(() => {
    const rank = ({ actor }) =>
      actor.type === "monster" ? 2 : Number(actor !== game.users.getName("player1").character);
    return game.combat.combatants.contents
      .toSorted((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name))
      .map(({ actor, token, uuid }) => ({
        actor: actor.uuid,
        token: token.uuid,
        combatant: uuid,
        items: Object.fromEntries(actor.items.contents.toReversed().map(({ type, uuid }) => [type, uuid])),
      }));
  });

export async function setStage(table: Table, ruleset: Ruleset, options: SeatOptions, see: See) {
  const gm = await table.seat("gm", options);
  const welcome = gm.locator("#ah-welcome");
  await welcome.locator(`[value=${ruleset}]`).check();
  await see("welcome", welcome);
  await welcome.locator("[type=submit]").click();
  await expect(gm.locator("#combat .ah-row")).toHaveCount(5);
  const [hero, archer, orc, second, third] = await castOf(gm);
  const player = await table.seat("player1", options);
  await player.locator("#tips button").click();

  /** Runs a command that must succeed, with these dice. Gives its card. */
  async function play(command: string, input: object, faces: number[] = [], seat = gm): Promise<string> {
    await queueDice(gm, faces);
    await catchUp(seat);
    const result = await api(seat, command, input);
    expect(result, command).toMatchObject({ ok: true });
    return result.message;
  }

  async function seeWindow(name: string, window: Locator) {
    await see(name, window);
    await window.locator("[data-action=close]").dispatchEvent("click");
    await expect(window).toHaveCount(0);
  }

  async function seeDialog(name: string, opener: Locator, fill?: (form: Locator) => Promise<unknown>) {
    await opener.click();
    await fill?.(dialog(opener.page()));
    await seeWindow(name, dialog(opener.page()));
  }

  const combat: string = await gm.evaluate(() => game.combat.uuid);
  return { gm, player, combat, hero, archer, orc, second, third, play, see, seeWindow, seeDialog };
}

export type Stage = Awaited<ReturnType<typeof setStage>>;

export const action = (within: Pick<Page, "locator">, name: string) => within.locator(`[data-action=${name}]`).first();

export const tool = (gm: Page, icon: string) => gm.locator(`.ah-tools .fa-${icon}`);

export const tick = (form: Locator, value: string) => form.locator(`[value="${value}"]`).check();
