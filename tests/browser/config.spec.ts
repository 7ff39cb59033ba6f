import type { Page } from "@playwright/test";
import { EXAMPLE_MODULE } from "../support/example-module.ts";
import { card, hero } from "./support/fight.ts";
import { api, expect, read, reload, setScene, test } from "./support/index.ts";
import { enter, field, openSheet, showTab } from "./support/sheets.ts";

/** A module's script loads after the system's, so its `init` hook comes second. */
async function loadModule(page: Page, script: string) {
  await page.addInitScript((script) => {
    if (sessionStorage.getItem("moduleOff")) return;
    Object.defineProperty(globalThis, "Hooks", {
      configurable: true,
      set(hooks) {
        Object.defineProperty(globalThis, "Hooks", { value: hooks });
        const once = hooks.once;
        hooks.once = (name, listener) => {
          const id = once.call(hooks, name, listener);
          if (name !== "init") return id;
          hooks.once = once;
          document.head.append(Object.assign(document.createElement("script"), { textContent: script }));
          return id;
        };
      },
    });
  }, script);
  await reload(page);
}

test("what a module changes in CONFIG.ACAO_HEROICA reaches the schema, the totals and the sheet", async ({ table }) => {
  const gm = await table.seat("gm");
  await loadModule(
    gm,
    `Hooks.once("init", () => {
      const { rulesets, elements } = CONFIG.ACAO_HEROICA;
      elements.ice = { label: "Ice" };
      rulesets.combined.features = ["elements"];
      rulesets.combined.stats.defense.text = "8 + 2 × @dexterity";
    });`,
  );
  const { ana } = await setScene(gm, { ana: hero("player1") });
  const sheet = await openSheet(gm, ana.actor, "numbers");
  await expect(sheet.locator("[data-number=defense]")).toContainText(/14\s*8 \+ 2 × Dexterity 3 = 14/);
  await showTab(sheet, "profile");
  await enter(field(sheet, "system.elements.ice"), "2");
  await expect.poll(() => read(gm, ana.actor, "_source.system.elements.ice")).toBe(2);
});

test("the manual's condition shows where ours do, and can still be cleared once its module is off", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  await gm.route("**/icons/svg/frozen.svg", (route) => route.fulfill({ path: "assets/icons/status/prone.svg" }));
  await loadModule(gm, EXAMPLE_MODULE);
  const thaw = { name: "Thaw", type: "ability", system: { use: "support", cures: ["frozen"] } };
  const { ana } = await setScene(gm, { ana: hero("player1", [thaw]) });
  await gm.evaluate((uuid) => canvas.tokens.hud.bind(foundry.utils.fromUuidSync(uuid).object), ana.token);
  await gm.locator("#token-hud [data-action=togglePalette]").dispatchEvent("click");
  await gm.locator("#token-hud [data-status-id=frozen]").dispatchEvent("click");
  await expect((await openSheet(gm, ana.actor)).locator(".ah-statuses")).toContainText("Frozen");
  const editor = await openSheet(gm, `${ana.actor}.ActiveEffect.ahfrozen00000000`);
  await expect(editor.getByRole("checkbox", { name: "Frozen", checked: true })).toBeVisible();
  const cure = async (name: string) =>
    (await openSheet(gm, ana.items.Thaw)).getByRole("checkbox", { name, exact: true });
  await expect(await cure("Frozen")).toBeChecked();
  const { message } = await api(gm, "damage", { targets: [ana.token], amount: 3 });

  await gm.evaluate(() => sessionStorage.setItem("moduleOff", "yes"));
  await reload(gm);
  await expect(card(gm, message)).toContainText(/House rule: 5 damage instead of 3.*−5 HP/s);
  await (await cure("frozen")).click();
  await expect.poll(() => read(gm, ana.items.Thaw, "system.cures")).toEqual([]);
});
