import { card, hero, orc } from "./support/fight.ts";
import { api, expect, queueDice, reload, setScene, test } from "./support/index.ts";
import { openSheet } from "./support/sheets.ts";
import { callCombat, openTracker, row } from "./support/tracker.ts";

test("a template whose download fails is fetched again", async ({ table }) => {
  const gm = await table.seat("gm");
  const { Ana } = await setScene(gm, { Ana: { ...hero("player1"), initiative: 5 } }, { combat: true });
  const earlier = await api(gm, "test", { actor: Ana.actor, attribute: "strength" });
  table.allowError(/Failed to load resource/);
  const failed = new Set();
  await gm.route("**/{cards/sum,cards/test,tracker/rows,bar/bar,sheets/actor/header}.hbs", async (route) => {
    const url = route.request().url();
    if (failed.has(url)) return route.continue();
    failed.add(url);
    return route.abort();
  });
  await reload(gm);
  const later = await api(gm, "test", { actor: Ana.actor, attribute: "dexterity" });
  for (const { message } of [earlier, later]) await expect(card(gm, message).locator(".ah-sum").first()).toBeVisible();
  await expect((await openSheet(gm, Ana.actor)).locator(".ah-masthead")).toBeVisible();
  await expect(row(gm, Ana.combatant)).toHaveCount(1);
  expect(failed.size).toBe(5);
});

test("a GM's copy holds what the players see, unless the GM asks for the secrets", async ({ table }) => {
  const gm = await table.seat("gm", { permissions: ["clipboard-read", "clipboard-write"] });
  const { Ana, Orc, Lurker } = await setScene(
    gm,
    { Ana: hero("player1"), Orc: orc(), Lurker: orc({ tokens: [{ hidden: true }] }) },
    { combat: true },
  );
  await queueDice(gm, [9, 8, 5]);
  const { message } = await api(gm, "use", { item: Ana.items.Sword, targets: [Orc.token, Lurker.token], force: true });
  const secret = await api(gm, "test", { actor: Ana.actor, attribute: "dexterity", mode: "gm" });
  await api(gm, "test", { actor: Lurker.token, attribute: "intelligence" });
  async function copy(uuid: string, name: string) {
    await gm.evaluate(() => navigator.clipboard.writeText(""));
    await card(gm, uuid).click({ button: "right", position: { x: 60, y: 8 } });
    await gm.getByRole("menuitem", { name, exact: true }).click();
    return () => gm.evaluate(() => navigator.clipboard.readText());
  }
  for (const name of ["Copy as Markdown", "Copy the fight as BBCode"]) {
    const text = await copy(message, name);
    await expect.poll(text).toMatch(/Orc.* · Hit/);
    expect(await text()).not.toMatch(/Armour|Defence \d|Lurker|Dexterity|Intelligence|Private/);
  }
  await expect.poll(await copy(message, "Markdown, with secrets")).toMatch(/Armour[^]*Lurker/);
  await expect.poll(await copy(message, "Fight as BBCode, with secrets")).toMatch(/Dexterity/);
  await copy(secret.message, "Copy as BBCode");
  await expect(gm.locator("#notifications")).toContainText("The players see nothing");
});

test("a hidden combatant causes no banner, and no tie, on a player's screen", async ({ table }) => {
  const [gm, ana] = await Promise.all([table.seat("gm"), table.seat("player1")]);
  const { Ana, combat } = await setScene(
    gm,
    { Lurker: orc({ tokens: [{ hidden: true }], initiative: 9 }), Ana: { ...hero("player1"), initiative: 9 } },
    { combat: true },
  );
  await callCombat(gm, combat, "startCombat");
  const tie = (page) => row(page, Ana.combatant).locator(".ah-row-initiative[data-tooltip-text]");
  await expect(tie(gm)).toHaveCount(1);
  await expect(row(ana, Ana.combatant)).toHaveAttribute("data-standing", /\w/);
  expect.soft(await tie(ana).count()).toBe(0);

  if (await gm.evaluate(() => game.combat.combatant.name === "Ana")) await callCombat(gm, combat, "nextTurn");
  await callCombat(gm, combat, "nextTurn");
  await expect(row(ana, Ana.combatant)).toHaveAttribute("data-standing", "active");
  await callCombat(gm, combat, "previousTurn");
  await expect(gm.locator("#ah-notice")).toContainText("Lurker");
  await expect(row(ana, Ana.combatant)).not.toHaveAttribute("data-standing", "active");
  expect(await ana.locator("#ah-notice").textContent()).toBe("");
});

test("an effect that gives a status names it on the card, the sheet and the tracker, and the HUD removes it", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  const lasso = {
    name: "Lasso",
    type: "ability",
    effects: [{ name: "Lasso", statuses: ["grappled"], transfer: false, flags: { "acao-heroica": { on: "hit" } } }],
  };
  const { Ana, Orc } = await setScene(gm, { Ana: hero("player1", [lasso]), Orc: orc() }, { combat: true });
  await queueDice(gm, [9, 8]);
  const { message } = await api(gm, "use", { item: Ana.items.Lasso, targets: [Orc.token] });
  await expect(card(gm, message).locator(".ah-target-result")).toContainText("Lasso (Grappled)");
  await openTracker(gm);
  await expect(row(gm, Orc.combatant).getByRole("img", { name: "Lasso (Grappled)" })).toBeVisible();
  await expect(row(gm, Orc.combatant).getByText("Grappled")).toBeVisible();
  const sheet = await openSheet(gm, Orc.tokenActor);
  await expect(sheet.locator(".ah-statuses")).toContainText("Grappled");
  await expect(sheet.locator("[data-list=effects] .ah-row")).toContainText(/Lasso\s+Grappled/);

  await gm.evaluate((uuid) => canvas.tokens.hud.bind(foundry.utils.fromUuidSync(uuid).object), Orc.token);
  await gm.locator("#token-hud [data-action=togglePalette]").dispatchEvent("click");
  await gm.locator("#token-hud [data-status-id=grappled]").dispatchEvent("click");
  await expect(sheet.locator("[data-list=effects] .ah-row")).toHaveCount(0);
});
