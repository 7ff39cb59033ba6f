import type { Locator, Page } from "@playwright/test";
import { hero, orc, setSetting, update } from "./support/fight.ts";
import { api, expect, read, setScene, test } from "./support/index.ts";
import { field, notice, openSheet, row, setEditing, showTab } from "./support/sheets.ts";
import { dialog } from "./support/situations.ts";

/** Types each text, and Tab after it. */
async function fillIn({ keyboard }: Page, ...texts: string[]) {
  for (const text of texts) {
    await keyboard.type(text);
    await keyboard.press("Tab");
  }
}

async function tabTo(page: Page, control: Locator, key = "Tab") {
  await control.waitFor();
  for (let presses = 0; presses < 40 && !(await control.evaluate((each) => each.matches(":focus"))); presses++)
    await page.keyboard.press(key);
  await expect(control).toBeFocused();
}

test("a new player makes and equips a character by keyboard, on a small laptop", async ({ table }) => {
  const small = { lang: "pt-BR", viewport: { width: 1280, height: 600 } } as const;
  const [gm, player] = await Promise.all([table.seat("gm"), table.seat("player1", small)]);
  await setSetting(gm, "learnAbilities", true);
  const { Nova } = await setScene(gm, { Nova: { type: "character", owner: "player1" } });
  await expect.poll(() => read(player, Nova.actor, "name")).toBe("Nova");
  const sheet = await openSheet(player, Nova.actor);
  const [box, hotbar] = await Promise.all([sheet.boundingBox(), player.locator("#hotbar").boundingBox()]);
  expect(box!.y + box!.height).toBeLessThanOrEqual(hotbar!.y);

  const { keyboard } = player;
  await tabTo(player, field(sheet, "system.details.money"));
  await fillIn(player, "100");
  await tabTo(player, field(sheet, "system.attributes.strength.value"));
  await fillIn(player, "5");
  await expect(sheet.locator(".ah-points")).toHaveText(/14 de 12\s+2 a mais/);
  await fillIn(player, "2", "2", "", "Humana", "Vaqueira");
  await expect(sheet.locator(".ah-points")).toHaveText("Pontos de atributo: 12 de 12");

  const search = sheet.getByRole("searchbox");
  const results = sheet.locator(".ah-results strong");
  await expect(search).toBeFocused();
  await expect(results.filter({ hasText: "Peixeira" })).toHaveCount(1);
  const offered = await results.allTextContents();
  const leftOut = await gm.evaluate(async () => {
    const items = await game.packs.get("acao-heroica.items-pt").getDocuments();
    const flags = (item) => item.flags["acao-heroica"];
    return [
      items.find((item) => flags(item).scale === "erigor").name,
      items.find((item) => flags(item).forMonsters).name,
    ];
  });
  expect(offered.filter((name) => [...leftOut, "Machete"].includes(name))).toEqual([]);
  for (const [typed, name, answer] of [
    ["facao", "Facão", "buy"],
    ["gibao", "Gibão", "add"],
    ["golpe la", "Golpe largo", null],
  ] as const) {
    await keyboard.type(typed);
    await expect(search).toHaveAttribute("value", typed);
    await expect(results.first()).toContainText(name);
    await keyboard.press("Enter");
    if (answer) {
      await tabTo(player, dialog(player).locator(`[data-button=${answer}]`));
      await keyboard.press("Enter");
    }
    await expect(row(sheet, name)).toBeVisible();
    await expect(search).toBeFocused();
  }
  for (const name of ["Facão", "Gibão"]) {
    const equip = row(sheet, name).locator("[data-action=equipItem]");
    await tabTo(player, equip);
    await keyboard.press("Enter");
    await expect(equip).toHaveAttribute("aria-pressed", "true");
  }
  await tabTo(player, sheet.locator("[data-action=toggleEditing]"), "Shift+Tab");
  await keyboard.press("Enter");
  await expect(sheet.locator(".ah-lineage")).toHaveText("Humana · Vaqueira");
  await expect(row(sheet, "Facão")).toContainText("+5");
  await expect(sheet.locator(".ah-lessons")).toContainText("Golpe largo");
  expect(await read(gm, Nova.actor, "system.stats.armor.total")).toBeGreaterThan(0);
  expect(await read(gm, Nova.actor, "system.details.money")).toBeLessThan(100);

  await tabTo(player, sheet.locator("[data-attribute=strength]"));
  await keyboard.press("Alt+h");
  await expect(player.locator('#hotbar [data-slot="1"] img')).toHaveAttribute("src", /attributes\/strength/);
  await tabTo(player, row(sheet, "Facão").locator(".ah-row-main"));
  await keyboard.press("Alt+h");
  await expect(notice(player)).toContainText("Facão está na barra de atalhos: tecla 2");
});

test("a monster opens as its token's stat block, and Moral shows only where it counts", async ({ table }) => {
  const gm = await table.seat("gm");
  const items = [
    { name: "Thick hide", type: "ability", system: { use: "passive" } },
    { name: "Roar", type: "ability", system: { range: 6, uses: { max: 2, value: 1 } } },
  ];
  const system = { weak: ["fire"], immune: ["poisoned"], traits: [{ name: "Lair", text: "A cave" }] };
  const { Orc } = await setScene(gm, { Orc: orc({ items, tokens: [{ name: "Orc 3" }] }, system) });
  const sheet = await openSheet(gm, Orc.tokenActor);
  await expect(sheet.locator(".window-title, .ah-name")).toHaveText(["Orc 3", "Orc 3"]);
  await expect(sheet.locator(".ah-summary")).toHaveText(/Weak to Fire\s*Immune to Poisoned\s*Lair A cave/);
  await expect(row(sheet, "Roar")).toContainText(/range 6 m.*1 of 2 a fight/s);
  await expect(row(sheet, "Thick hide").locator("[data-action=useItem]")).toHaveCount(0);
  await expect(sheet.locator("[name^='system.attributes'], [name='system.morale']")).toHaveCount(0);

  const attack = row(sheet, "Roar").locator(".ah-row-main");
  await attack.click();
  await expect(dialog(gm).locator(".window-title")).toHaveText("Orc 3: Roar");
  await expect(dialog(gm).locator("[name=morale]")).toHaveCount(0);
  await gm.keyboard.press("Escape");
  await update(gm, Orc.tokenActor, { "system.morale": "high" });
  await field(sheet, "system.morale").selectOption("normal");
  await expect(field(sheet, "system.morale")).toHaveCount(0);
  await setSetting(gm, "morale", true);
  await expect(field(sheet, "system.morale")).toBeVisible();
  await attack.click();
  await expect(dialog(gm).locator("[name=morale]")).toHaveCount(3);
  await gm.keyboard.press("Escape");

  await setEditing(sheet);
  await expect(field(sheet, "system.attributes.strength.value")).toHaveValue("3");
  await expect(sheet.locator("[data-attribute]")).toHaveCount(0);
});

test("a shortcut outlives a loan, the focus outlives its row, and a module's fields are saved", async ({ table }) => {
  const gm = await table.seat("gm");
  const { Ana, Bia } = await setScene(gm, {
    Ana: hero("player1", [{ name: "Axe", type: "weapon" }]),
    Bia: hero("player2"),
  });
  const sheet = await openSheet(gm, Ana.actor, "items");
  await row(sheet, "Axe").locator(".ah-row-main").press("Enter");
  await sheet.getByRole("button", { name: "To the hotbar: Axe" }).press("Enter");
  await expect(gm.locator('#hotbar [data-slot="1"]')).toHaveAccessibleName("1: Axe");
  await api(gm, "give", { item: Ana.items.Axe, to: Bia.actor });
  await expect(row(sheet, "Axe")).toHaveCount(0);
  await expect(sheet.locator(".window-content :focus")).toHaveCount(1);
  const lent = await gm.evaluate((uuid) => foundry.utils.fromUuidSync(uuid).items.getName("Axe").uuid, Bia.actor);
  await api(gm, "give", { item: lent, to: Ana.actor });
  await gm.locator('#hotbar [data-slot="1"]').click();
  await expect(dialog(gm).locator(".window-title")).toHaveText("Ana: Axe");
  await gm.keyboard.press("Escape");

  await showTab(sheet, "profile");
  await sheet.getByRole("button", { name: "New detail" }).click();
  await expect(field(sheet, "system.traits.0.name")).toBeFocused();
  await fillIn(gm, "Age", "19");
  await expect.poll(() => read(gm, Ana.actor, "system.traits")).toEqual([{ name: "Age", text: "19" }]);

  const added = '<input type="checkbox" name="flags.world.seen"><input type="number" name="flags.world.size">';
  await sheet
    .locator(".window-content")
    .evaluate((content, html) => content.insertAdjacentHTML("beforeend", html), added);
  await field(sheet, "flags.world.seen").check();
  await field(sheet, "flags.world.size").fill("3");
  await gm.keyboard.press("Tab");
  await expect.poll(() => read(gm, Ana.actor, "flags.world")).toEqual({ seen: true, size: 3 });
  await field(sheet, "flags.world.seen").uncheck();
  await expect.poll(() => read(gm, Ana.actor, "flags.world.seen")).toBe(false);
});
