import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { FORMAT } from "../../src/foundry/system.ts";
import { violations } from "./support/axe.ts";
import { setSetting } from "./support/fight.ts";
import { api, expect, reload } from "./support/index.ts";
import { marker } from "./support/tracker.ts";
import { readWorld, settled, test, worldOn } from "./support/worlds.ts";

const runMacro = (gm: Page) =>
  gm.evaluate(async () => {
    const macros = await game.packs.get("acao-heroica.macros-en").getDocuments();
    return macros.find(({ name }) => name.includes("self-check")).execute();
  });

/** The world, less the journals, which remember every command. */
async function contentsOn(gm: Page) {
  const world = await worldOn(gm);
  for (const user of world.User) delete user.flags["acao-heroica"]?.journal;
  return world;
}

/** Each breaks one assumption, as a Foundry that differs from the practice table would. */
const BREAKS: Record<string, () => void> = {
  "base-models": () => delete CONFIG.Combatant.dataModels.base,
  "pre-create": () => Hooks.on("preCreateActor", (actor) => void actor.updateSource({ "system.hp.value": null })),
  "update-options": () => Hooks.on("preUpdateCombat", (_combat, _changes, options) => void delete options.probe),
  "item-path": () => {
    const { updateDocuments } = foundry.abstract.Document;
    Item.prototype.update = function (changes) {
      return updateDocuments.call(Item, [{ ...changes, _id: this.id }], { parent: this.parent });
    };
  },
  "synthetic-actor": () => Hooks.on("updateToken", (token) => void (token._synthetic = undefined)),
  "effect-ids": () => Hooks.on("preCreateActiveEffect", (_effect, _data, options) => void (options.keepId = false)),
  "card-data": () => Hooks.on("preCreateChatMessage", (_message, _data, options) => void (options.keepId = false)),
  "roll-shape": () => CONFIG.Dice.rolls.pop(),
  "message-rolls": () => Hooks.on("preUpdateChatMessage", (_message, changes) => void delete changes.rolls),
  "turn-order": () => delete Object.getPrototypeOf(CONFIG.Combat.documentClass.prototype)._sortCombatants,
  round: () => Hooks.on("preUpdateCombat", (_combat, changes) => void delete changes.turn),
  "turn-events": () => delete Object.getPrototypeOf(Combat.prototype)._updateTurnMarkers,
  "movement-actions": () => (CONFIG.Token.movement.actions.displace.teleport = false),
  sheets: () => Handlebars.registerHelper("localize", undefined),
  editor: () => Object.defineProperty(customElements.get("prose-mirror").prototype, "value", { get: () => "" }),
  grids: () =>
    Hooks.on("updateScene", ({ grid }) => {
      Object.defineProperty(grid, "getCenterPoint", { value: ({ i, j }) => ({ x: j * 77, y: i * 77 }) });
    }),
  "effect-bearer": () => Object.defineProperty(CONFIG.ActiveEffect.documentClass.prototype, "target", { value: null }),
  links: () => CONFIG.TextEditor.enrichers.pop(),
  packs: () => game.packs.delete("acao-heroica.rules-pt"),
  templates: () => Handlebars.unregisterHelper("selectOptions"),
};

test.describe("in a world in mid-fight", () => {
  test.use({ stored: readWorld(`format-${FORMAT}`) });

  test("every check passes, and the world is left as it was @both", async ({ table }) => {
    test.slow();
    const gm = await table.seat("gm");
    await settled(gm);
    await gm.evaluate(() => (CONFIG.time.roundTime = 6));
    const before = await contentsOn(gm);
    const { failed, report } = await runMacro(gm);
    expect(failed, report).toEqual([]);
    expect(await contentsOn(gm)).toEqual(before);
    expect(await marker(gm, await gm.evaluate(() => game.combat.uuid))).toBe("1 Bia");

    await expect(gm.getByRole("textbox", { name: "Report" })).toHaveValue(report);
    expect(report).toMatch(/^Ação Heroica \d.*\nCore: 1[34]\.\d+; ruleset: combined.*\nBrowser: .*\nModules: none/);
    expect(await violations(gm, ".ah-self-check")).toEqual([]);
    const documented = readFileSync("docs/foundry.md", "utf8").match(/(?<=`)[a-z-]+(?=`(, `[a-z-]+`)* +\|$)/gm);
    expect(new Set(report.match(/(?<=^ok +)\S+/gm)), "the checks in docs/foundry.md").toEqual(new Set(documented));
  });

  test("a failure part-way leaves nothing behind, and the report names nobody", async ({ table }) => {
    table.allowError(/lacks permission/);
    const gm = await table.seat("gm");
    await settled(gm);
    const before = await contentsOn(gm);
    await gm.evaluate(() => {
      game.modules.set("on", { id: "some-module", version: "2.1", active: true });
      game.modules.set("off", { id: "idle-module", version: "1.0", active: false });
      Hooks.on("updateChatMessage", () =>
        console.error(new Error(`User player1 lacks permission at ${location.href}`)),
      );
      Hooks.on("preUpdateActor", () => false);
    });
    const { failed, report } = await api(gm, "selfCheck", { only: ["attack", "roll-shape"] });
    expect(failed).toEqual(["attack"]);
    expect(report).toMatch(/Modules: some-module 2\.1\n\nFAIL attack: .*\n.*refused \(blocked\).*\n.*lacks permission/);
    expect(report).not.toMatch(/player1|127\.0\.0\.1/);
    expect(await contentsOn(gm)).toEqual(before);
  });
});

for (const ruleset of ["d6", "erigor"]) {
  test(`every check passes in ${ruleset} @both`, async ({ table, generation }) => {
    test.skip((ruleset === "d6") !== (generation === 13), "One generation each is enough.");
    test.slow();
    const gm = await table.seat("gm");
    await setSetting(gm, "ruleset", ruleset);
    const { failed, report } = await api(gm, "selfCheck", {});
    expect(failed, report).toEqual([]);
  });
}

test("a broken assumption fails its check, and not an unrelated one", async ({ table }) => {
  test.slow();
  table.allowError(/./);
  const gm = await table.seat("gm");
  for (const [id, breakIt] of Object.entries(BREAKS)) {
    await gm.evaluate(`void (${String(breakIt)})()`);
    const { failed, report } = await api(gm, "selfCheck", { only: [id, "quiet-dice"] });
    expect.soft(failed, report).toEqual([id]);
    expect.soft(report).toContain(`FAIL ${id}: `);
    const left = () => [game.actors.size, game.scenes.size, game.combats.size, game.messages.size];
    expect.soft(await gm.evaluate(left), `left behind by ${id}`).toEqual([0, 1, 0, 0]);
    // The broken page may still throw as it unloads, which `reload` would take for a failure to load.
    await gm.reload();
    await gm.waitForFunction("globalThis.game?.ready === true");
  }
});

test("only the active GM runs it, and it clears what a closed tab left", async ({ table }) => {
  const [gm, assistant, player] = [await table.seat("gm"), await table.seat("assistant"), await table.seat("player1")];
  expect(await api(player, "selfCheck", {})).toMatchObject({ ok: false, code: "gmOnly" });
  expect(await api(assistant, "selfCheck", {})).toMatchObject({ ok: false, code: "otherGM" });
  expect(await api(gm, "selfCheck", { only: "nonsense" })).toMatchObject({ ok: false, code: "unknown" });

  await gm.evaluate(async () => {
    await Actor.create({ name: "Self-check", type: "character" });
    CONFIG.Combat.documentClass.prototype.delete = () => new Promise(() => {});
    void game.system.api.selfCheck({ only: "attack" });
  });
  await expect.poll(() => player.evaluate(() => game.messages.size)).toBe(1);
  expect(await api(gm, "selfCheck", {})).toMatchObject({ ok: false, code: "running" });
  await reload(gm);
  expect(await api(gm, "selfCheck", { only: "quiet-dice" })).toMatchObject({ ok: true, failed: [] });
  const left = () => [game.actors.size, game.scenes.size, game.combats.size, game.messages.size];
  expect(await gm.evaluate(left), "only the GM's own actor of that name").toEqual([1, 1, 0, 0]);
});
