import { hero, orc, update } from "./support/fight.ts";
import { api, expect, read, setScene, test } from "./support/index.ts";
import { callCombat, openMenu, openTracker, row, rowNames, turnState } from "./support/tracker.ts";
import { enter, field, notice, openSheet, showTab } from "./support/sheets.ts";

test("a signed entry adds to what a sheet counts, and sets a bonus", async ({ table }) => {
  const gm = await table.seat("gm");
  await gm.evaluate(() => game.settings.set("acao-heroica", "ruleset", "erigor"));
  const system = { details: { money: 100 }, skills: [{ name: "Tracking", bonus: 3 }] };
  const { ana } = await setScene(gm, { ana: { ...hero("player1"), system } });
  const sheet = await openSheet(gm, ana.actor, "profile");
  const money = field(sheet, "system.details.money");
  await gm.evaluate(() => practice.lag(100));
  await money.selectText();
  await gm.keyboard.type("+25\n+25\n-10\n+0,1\n-140\n+0.2\n");
  await expect(money).toHaveValue("0.3");
  await gm.evaluate(() => practice.lag(0));
  expect(await read(gm, ana.actor, "system.details.money")).toBe(0.3);

  for (const [path, text, shown, stored] of [
    ["details.money", "1.250,75", "1250.75", 1250.75],
    ["details.glory", "=-2", "−2", -2],
    ["details.glory", "-2", "−4", -4],
    ["details.glory", "−5", "−5", -5],
    ["skills.0.bonus", "-1", "-1", -1],
    ["skills.0.bonus", "+2", "2", 2],
  ] as const) {
    await enter(field(sheet, `system.${path}`), text);
    await expect.poll(() => read(gm, ana.actor, `system.${path}`)).toBe(stored);
    await expect(field(sheet, `system.${path}`)).toHaveValue(shown);
  }
  for (const [text, message] of [
    ["1.500", /Money: .*Type 1500 or 1\.5\./],
    ["-2000", /Money must be at least 0, not -749\.25/],
  ] as const) {
    await enter(money, text);
    await expect(notice(gm)).toContainText(message);
    await expect(money).toHaveValue("1250.75");
  }

  await showTab(sheet, "numbers");
  await enter(field(sheet, "system.stats.defense.override"), "+2");
  await expect(field(sheet, "system.stats.defense.override")).toHaveValue("17");
  await showTab(sheet, "items");
  await enter(field(sheet, "system.quantity").first(), "+2");
  await expect(field(sheet, "system.quantity").first()).toHaveValue("3");
  expect(await api(gm, "rest", { actors: [ana.actor], hours: "1.500" })).toMatchObject({
    code: "notNumber",
    reason: expect.stringContaining("Type 1500 or 1.5."),
  });
});

test("a signed entry adds to initiative, to a turn's budget and to a place in a chase", async ({ table }) => {
  const gm = await table.seat("gm");
  const actors = { Ana: { ...hero("player1"), initiative: 9 }, Orc: orc({ initiative: 6 }) };
  const { combat, Ana, Orc } = await setScene(gm, actors, { combat: true });
  await callCombat(gm, combat, "startCombat");
  await openTracker(gm);
  await openMenu(row(gm, Ana.combatant));
  await row(gm, Ana.combatant).getByRole("button", { name: "Correct the turn" }).click();
  await enter(gm.locator(".ah-dialog [name=actions]"), "+1");
  await expect.poll(() => turnState(gm, Ana.combatant)).toMatchObject({ actions: 3 });

  await gm.evaluate(() => practice.lag(100));
  const initiative = row(gm, Orc.combatant).getByRole("textbox", { name: "Initiative" });
  await initiative.selectText();
  await gm.keyboard.type("+2\n+2\n+2\n-1\n", { delay: 60 });
  await expect(initiative).toHaveValue("11");
  // A row that changes place must not save what is half typed in it.
  await gm.keyboard.type("+1");
  for (const [value, first] of [
    [20, "Ana"],
    [1, "Orc"],
  ] as const) {
    await update(gm, Ana.combatant, { initiative: value });
    await expect(rowNames(gm).first()).toHaveText(first);
  }
  await gm.keyboard.type("0\n");
  await expect(initiative).toHaveValue("21");
  await enter(initiative, "=-2");
  await expect.poll(() => read(gm, Orc.combatant, "initiative")).toBe(-2);

  await api(gm, "startChase", { quarries: [Ana.token], pursuers: [Orc.token], headStart: 10 });
  const position = gm.locator("#ah-chase").getByRole("textbox", { name: "Position: Ana" });
  await position.selectText();
  await gm.keyboard.type("+2\n+2\n-0,5\n", { delay: 60 });
  await expect(position).toHaveValue("13.5");
});
