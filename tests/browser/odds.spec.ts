import { card, hero, orc, setSetting, update } from "./support/fight.ts";
import { api, expect, queueDice, setScene, test, writes } from "./support/index.ts";

const openSheet = async (page, actor) => {
  await page.evaluate(
    async (uuid) => void (await foundry.utils.fromUuidSync(uuid).sheet.render({ force: true })),
    actor,
  );
};
const clickSword = (page) =>
  page
    .locator(".sheet")
    .getByRole("button", { name: /^Sword/ })
    .first()
    .click();

test("the dialog's odds follow the modifier and Moral, and keep a monster's numbers hidden", async ({ table }) => {
  const [gm, player] = await Promise.all([table.seat("gm"), table.seat("player1")]);
  await setSetting(gm, "morale", true);
  const { Ana } = await setScene(gm, { Ana: hero("player1"), Shown: orc({}, { revealed: true }), Veiled: orc() });
  const [dialog, odds] = [player.locator(".ah-dialog"), player.locator(".ah-odds")];
  await openSheet(player, Ana.actor);

  await player.locator('[data-attribute="strength"]').click();
  await expect(odds).toContainText("67%");
  await dialog.getByLabel("Modifier").fill("+5");
  await expect(odds).toContainText("83%");
  await dialog.getByLabel("Modifier").fill("x");
  await expect(odds).toBeHidden();
  await dialog.locator('[data-action="close"]').click();

  await clickSword(player);
  await dialog.getByLabel("Shown").check();
  await expect(odds.locator(".ah-odds-line")).toHaveText([/Shown\s+79%/]);
  await dialog.getByLabel("Veiled").check();
  await expect(odds).toBeHidden();
  await dialog.getByLabel("Shown").check();
  await dialog.getByLabel("High").check();
  await expect(odds).toContainText("93%");
});

test("a d6 exchange shows its damage, and a defender their chance to dodge", async ({ table }) => {
  const [gm, player] = await Promise.all([table.seat("gm"), table.seat("player1")]);
  await setSetting(gm, "ruleset", "d6");
  const { Ana, Orc } = await setScene(gm, { Ana: hero("player1"), Orc: orc() });
  const dodgeButton = async () => {
    await queueDice(gm, [3]);
    const { message } = await api(gm, "use", { actor: Orc.token, targets: [Ana.token] });
    return card(player, message).getByRole("button", { name: "Dodge" });
  };
  await expect(await dodgeButton()).toHaveText("Dodge");
  await update(gm, Orc.tokenActor, { "system.revealed": true, "system.hp.value": 1, "system.answer": "defend" });
  await expect(await dodgeButton()).toContainText("58%");

  await openSheet(player, Ana.actor);
  await clickSword(player);
  await player.locator(".ah-dialog").getByLabel("Orc").check();
  // Ataque 6 + d6 (16 on a six) beats Defesa 7 + d6 (18 on a six) in 11 throws of 36.
  await expect(player.locator(".ah-odds-line")).toHaveText(/31%\s+to wound; mean damage 1.1; 31% to fell/);
  await expect(player.locator(".ah-plot")).toBeVisible();
});

test("the forecast opens from the tracker, follows the roster, and writes nothing", async ({ table }) => {
  const [gm, player] = await Promise.all([table.seat("gm"), table.seat("player1")]);
  const { Ana, Orc } = await setScene(gm, { Ana: hero("player1"), Orc: orc({ tokens: 2 }) }, { combat: true });
  const before = await writes(gm);
  await gm.evaluate(() => ui.sidebar.changeTab("combat", "primary"));
  await gm.locator("#combat").getByRole("button", { name: "Forecast" }).click();
  const window = gm.locator("#ah-forecast");
  const chance = async () =>
    Number((await window.getByRole("status").locator("strong").innerText()).replace(/\D/g, ""));
  const againstTwo = await chance();
  await expect(window.getByRole("row", { name: "Ana" })).toContainText("/20");
  await window.getByRole("group", { name: "Orc" }).getByRole("button", { name: "One fewer" }).click();
  await expect.poll(chance).toBeGreaterThan(againstTwo + 10);

  const sides = { party: [Ana.actor], foes: [Orc.token] };
  const { forecast } = await api(gm, "forecast", sides);
  expect(Math.round(forecast.win * 100)).toBe(await chance());
  await window.getByRole("group", { name: "Orc" }).getByRole("button", { name: "One fewer" }).click();
  await expect(window).toContainText("needs someone on each side");
  expect(await api(player, "forecast", sides)).toMatchObject({ code: "gmOnly" });
  expect(await writes(gm)).toBe(before);

  const monsters = await window.locator("optgroup").nth(1).locator("option").allTextContents();
  expect(monsters).toEqual(monsters.toSorted((a, b) => a.localeCompare(b)));
  expect(monsters.filter((name) => /Jaguar|Onça|Werewolf/.test(name))).toEqual(["Jaguar"]);
  await window.locator("select").selectOption({ label: "Jaguar" });
  await window.getByRole("button", { name: "Add" }).click();
  await window.locator("[data-action=close]").click();
  await expect(window).toHaveCount(0);
  await gm.locator("#combat").getByRole("button", { name: "Forecast" }).click();
  await expect(window.getByRole("group", { name: "Jaguar" })).toBeVisible();
  expect(await chance()).toBeLessThan(10);
  await update(gm, Ana.actor, { "system.stats.armor.override": 99 });
  await expect.poll(chance).toBeGreaterThan(90);
});

test("a long forecast reports its progress and can be cancelled", async ({ table }) => {
  const gm = await table.seat("gm");
  const { Ana, Orc } = await setScene(gm, { Ana: hero("player1"), Orc: orc() });
  const result = await gm.evaluate(
    ([party, foes]) => {
      const stop = new AbortController();
      const onProgress = (share) => share > 0 && stop.abort();
      const sides = { party: Array(20).fill(party), foes: Array(20).fill(foes), fights: 100_000 };
      return game.system.api.forecast(sides, { onProgress, signal: stop.signal });
    },
    [Ana.actor, Orc.actor],
  );
  expect(result).toMatchObject({ ok: false, code: "cancelled" });

  // A Worker is kept for the next forecast, which must not hear of the last one, nor of one played beside it.
  const forecasts = (seeds) =>
    gm.evaluate(({ sides, seeds }) => Promise.all(seeds.map((seed) => game.system.api.forecast({ ...sides, seed }))), {
      sides: { party: [Ana.actor], foes: [Orc.actor], fights: 300 },
      seeds,
    });
  const [[one], [two]] = [await forecasts([1]), await forecasts([2])];
  expect(one.forecast.fights).toBe(300);
  expect(two).not.toEqual(one);
  expect(await forecasts([2, 1])).toEqual([two, one]);
});
