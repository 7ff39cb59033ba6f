import { hero, orc, remove, setSetting, update } from "./support/fight.ts";
import { api, expect, read, setScene, test, writes } from "./support/index.ts";
import { addBonus, closeSheet, enter, field, notice, openSheet, row, setEditing, showTab } from "./support/sheets.ts";

test("fields hold stored values, and each total says where it comes from", async ({ table }) => {
  const gm = await table.seat("gm");
  const { ana } = await setScene(gm, { ana: hero("player1") });
  const blessing = await addBonus(gm, ana.actor, "Blessing", "attributes.dexterity", 1);
  await addBonus(gm, ana.actor, "Shield", "stats.defense", 2);
  const sheet = await openSheet(gm, ana.actor);
  const total = sheet.locator("[data-attribute=dexterity] strong");
  await expect(field(sheet, "system.attributes.dexterity.value")).toHaveCount(0);
  await setEditing(sheet);
  for (const hp of ["19", "18", "17", "16", "15"]) await enter(field(sheet, "system.hp.value"), hp);
  await expect(field(sheet, "system.hp.value")).toHaveValue("15");
  await expect(total).toHaveText("4");
  await expect(field(sheet, "system.attributes.dexterity.value")).toHaveValue("3");
  await setEditing(sheet, false);

  await sheet.locator("[data-stat=defense]").click();
  const defense = sheet.locator("[data-number=defense]");
  await expect(defense).toContainText(/16\s*10 \+ Dexterity 4 = 14\s*Shield \+2/);
  await expect(defense.getByRole("textbox")).toBeFocused();
  await enter(defense.getByRole("textbox"), "20");
  await expect(defense).toContainText(/22\s*Set to 20, in place of 10 \+ Dexterity 4 = 14/);
  await defense.getByRole("button", { name: "Back to automatic" }).click();
  await expect(defense.getByRole("textbox")).toHaveValue("");
  await expect(defense.locator("strong")).toHaveText("16");

  await remove(gm, blessing);
  await showTab(sheet, "play");
  await expect(total).toHaveText("3");
  expect(await read(gm, ana.actor, "_source.system.attributes.dexterity")).toEqual({ value: 3 });
});

test("quick HP entries all count, beside a hit from the GM", async ({ table }) => {
  const [gm, player] = await Promise.all([table.seat("gm"), table.seat("player1")]);
  const { ana } = await setScene(gm, { ana: hero("player1") });
  await expect.poll(() => read(player, ana.actor, "name")).toBe("ana");
  const hp = field(await openSheet(player, ana.actor), "system.hp.value");
  await player.evaluate(() => practice.lag(150));
  await hp.selectText();
  await player.keyboard.type("-5\n-5\n+3\n");
  await api(gm, "damage", { targets: [ana.actor], amount: "4", raw: true });
  await expect(hp).toHaveValue("9");
  await player.keyboard.type("-1\n");
  await expect(hp).toHaveValue("8");

  await gm.close();
  await player.waitForFunction(() => !game.users.activeGM);
  await player.keyboard.type("+99\n");
  await expect(hp).toHaveValue("20");
});

test("a redraw keeps unsaved text, the caret and an open editor", async ({ table }) => {
  const gm = await table.seat("gm");
  const { ana } = await setScene(gm, { ana: hero("player1") });
  const sheet = await openSheet(gm, ana.actor, "profile");
  await sheet.locator("prose-mirror button.toggle").click();
  await gm.keyboard.type("Born in the ");
  await update(gm, ana.actor, { system: { hp: { value: 7 }, details: { xp: 5 } } });
  await expect(field(sheet, "system.hp.value")).toHaveValue("7");
  await gm.keyboard.type("backlands");
  await showTab(sheet, "play");
  await showTab(sheet, "profile");
  await sheet.locator("prose-mirror button.save").click();
  await expect.poll(() => read(gm, ana.actor, "system.notes")).toContain("Born in the backlands");
  await expect(sheet.locator("prose-mirror")).toContainText("Born in the backlands");

  await field(sheet, "name").fill("Ana Terra");
  for (let step = 0; step < 5; step++) await gm.keyboard.press("ArrowLeft");
  await update(gm, ana.actor, { system: { hp: { value: 6 } } });
  await expect(field(sheet, "system.hp.value")).toHaveValue("6");
  await gm.keyboard.type("da ");
  await gm.evaluate((uuid) => void foundry.utils.fromUuidSync(uuid).sheet.close(), ana.actor);
  await expect.poll(() => read(gm, ana.actor, "name")).toBe("Ana da Terra");

  await openSheet(gm, ana.actor);
  await sheet.locator("prose-mirror button.toggle").click();
  await gm.keyboard.type("Unsaved. ");
  await closeSheet(sheet);
  await expect.poll(() => read(gm, ana.actor, "system.notes")).toContain("Unsaved.");
  expect(await read(gm, ana.actor, "system.hp.value")).toBe(6);
});

test("a GM fills in a monster by tabbing, with lag, at one write a field", async ({ table }) => {
  const gm = await table.seat("gm", { viewport: { width: 1440, height: 800 } });
  const { beast } = await setScene(gm, { beast: { type: "monster" } });
  const sheet = await openSheet(gm, beast.tokenActor);
  const content = sheet.locator(".window-content");
  await field(sheet, "system.attributes.strength.value").selectText();
  await content.evaluate((element) => element.scrollTo(0, 10));
  const before = await writes(gm);
  await gm.evaluate(() => practice.lag(150));
  const typed = ["5", "2", "1", "6", "40", "", "7", "3", "14", "", "", "", "4,5", "", "", "", "Bite", "2d6", "", ""];
  for (const text of typed) {
    await gm.keyboard.type(text, { delay: 30 });
    await gm.keyboard.press("Tab");
  }
  await expect(row(sheet, "Bite")).toContainText(/\+7.*2d6/s);
  expect(await read(gm, beast.tokenActor, "_source.system")).toMatchObject({
    attributes: {
      strength: { value: 5 },
      dexterity: { value: 2 },
      intelligence: { value: 1 },
      resistance: { value: 6 },
    },
    hp: { value: 40 },
    stats: { sp: { override: null }, armor: { override: 3 }, defense: { override: 14 }, movement: { override: 4.5 } },
  });
  await expect(field(sheet, "system.basicAttack.kind")).toBeFocused();
  expect(await content.evaluate(({ scrollTop }) => scrollTop)).toBe(10);
  expect((await writes(gm)) - before).toBe(typed.filter(Boolean).length);
  expect(await read(gm, beast.actor, "system.hp.max")).toBe(15);
});

test("a bad entry is named, and the stored value stays", async ({ table }) => {
  const gm = await table.seat("gm");
  const { ana } = await setScene(gm, { ana: hero("player1") });
  const sheet = await openSheet(gm, ana.actor);
  await setEditing(sheet);
  const before = await writes(gm);
  const strength = "system.attributes.strength.value";
  for (const [name, text, kept, hint] of [
    ["system.hp.value", "", "20", /HP: type a whole number/],
    ["system.hp.value", "21", "20", /HP .*at most 20.*21/],
    ["system.hp.value", "abc", "20", /HP: type a whole number/],
    [strength, "100", "4", /Strength .*at most 99.*100/],
    ["system.hp.value", "1e999", "20", /HP: type a whole number/],
    [strength, "2,5", "4", /Strength .*whole number/],
    [strength, "-5", "4", /Strength .*at least 0/],
    [strength, "", "4", /Strength .* a number/],
    ["name", " ", "ana", /Name/],
  ] as const) {
    await enter(field(sheet, name), text);
    await expect(notice(gm)).toContainText(hint);
    await expect(field(sheet, name)).toHaveValue(kept);
  }
  expect(await writes(gm)).toBe(before);
});

test("decimals take a comma or a point, and a broken formula is named at once", async ({ table }) => {
  const gm = await table.seat("gm", { lang: "pt-BR" });
  const { ana } = await setScene(gm, { ana: hero("player1") });
  const sword = await openSheet(gm, ana.items.Sword!);
  for (const [text, stored, shown] of [
    ["1,5", 1.5, "1,5"],
    ["2.5", 2.5, "2,5"],
  ] as const) {
    await enter(field(sword, "system.range"), text);
    await expect.poll(() => read(gm, ana.items.Sword!, "system.range")).toBe(stored);
    await expect(field(sword, "system.range")).toHaveValue(shown);
  }
  const formula = field(sword, "system.damage.formula");
  for (const [text, fault] of [
    ["", "em branco"],
    ["1d", "“1d”"],
    ["1d6 + @sorte", "@sorte"],
    ["2d6+", "incompleta"],
  ] as const) {
    await enter(formula, text);
    await expect(sword.getByRole("alert")).toContainText(fault);
    await expect(formula).toHaveAttribute("aria-invalid", "true");
  }
  await expect(row(await openSheet(gm, ana.actor), "Sword")).toContainText("Sword: a fórmula “2d6+” está incompleta");

  const loose = await gm.evaluate(
    async () => (await Item.create({ name: "Faca", type: "weapon", system: { damage: { formula: "1d" } } })).uuid,
  );
  const knife = await openSheet(gm, loose);
  await enter(field(knife, "system.damage.formula"), "1d4 + @força");
  await expect(knife.getByRole("alert")).toHaveCount(0);
});

test("sheets show what their ruleset uses, and a switch loses nothing", async ({ table }) => {
  const gm = await table.seat("gm");
  const { ana } = await setScene(gm, { ana: hero("player1", [{ name: "Dash", type: "ability" }]), beast: orc() });
  await setSetting(gm, "ruleset", "erigor");
  const sheet = await openSheet(gm, ana.actor, "profile");
  await enter(field(sheet, "system.details.path"), "Fire");
  await enter(field(sheet, "system.elements.water"), "2");
  await sheet.getByRole("button", { name: "New skill" }).click();
  await expect(field(sheet, "system.skills.0.name")).toBeFocused();
  await gm.keyboard.type("Tracking\n");
  await enter(field(sheet, "system.skills.0.bonus"), "3");
  await sheet.getByRole("button", { name: "New skill" }).click();
  await expect(field(sheet, "system.skills.1.name")).toBeFocused();
  await gm.keyboard.type("tracking\n");
  await expect(notice(gm)).toContainText("already has the skill");
  await sheet.getByRole("button", { name: "Delete: Skill 2" }).click();
  await gm.getByRole("button", { name: "Yes" }).click();
  await expect
    .poll(() => read(gm, ana.actor, "system.skills"))
    .toEqual([{ name: "Tracking", attribute: "dexterity", bonus: 3 }]);
  await showTab(sheet, "play");
  await expect(sheet.locator("[data-attribute=strength]")).toContainText(/Build\s*4\s*2d10 \+0/);
  await sheet.getByRole("button", { name: "Tracking +2" }).click({ modifiers: ["Shift"] });
  await expect(gm.locator("#chat .ah-card")).toContainText("Tracking");
  const stored = await read(gm, ana.actor, "_source.system");

  await setSetting(gm, "ruleset", "d6");
  await expect(field(sheet, "system.answer")).toBeVisible();
  await expect(
    sheet.locator("[name='system.morale'], [data-attribute=spirit], [data-stat=mind], [name^='system.elements']"),
  ).toHaveCount(0);
  await expect(sheet.getByRole("button", { name: "Tracking ≤ 6" })).toBeVisible();
  await expect(row(sheet, "Sword")).toContainText(/Attack \+4\s*Damage \+2/);
  const dash = await openSheet(gm, ana.items.Dash!);
  const names = () =>
    dash.locator(".ah-inputs [name]").evaluateAll((all) => all.map((each) => each.getAttribute("name")!.slice(7)));
  expect(await names()).toEqual(["use", "cost", "kind", "range", "damage.flat", "damage.element"]);
  await field(dash, "system.use").selectOption("movement");
  await expect.poll(names).toEqual(["use", "cost", "meters"]);
  await closeSheet(dash);

  await setSetting(gm, "ruleset", "erigor");
  await showTab(sheet, "profile");
  await expect(field(sheet, "system.elements.water")).toHaveValue("2");
  expect(await read(gm, ana.actor, "_source.system")).toEqual(stored);
});
