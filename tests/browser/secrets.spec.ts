import { card, hero, orc, update } from "./support/fight.ts";
import { api, expect, queueDice, read, setScene, test } from "./support/index.ts";

const pickMode = (page, mode) =>
  page.evaluate(async (mode) => {
    if (game.release.generation >= 14) await game.settings.set("core", "messageMode", mode);
    else await game.settings.set("core", "rollMode", `${mode}roll`);
  }, mode);

test("each roll mode reaches its audience, and a target's owner gets only their buttons @both", async ({ table }) => {
  const [gm, roller, other] = await Promise.all([table.seat("gm"), table.seat("player1"), table.seat("player2")]);
  const { Ana, Bia, Orc } = await setScene(gm, { Ana: hero("player1"), Bia: hero("player2"), Orc: orc() });
  await update(gm, Ana.items.Sword, { "system.targets": 2 });
  const readers = {
    public: [true, true, true],
    gm: [true, true, false],
    blind: [true, false, false],
    self: [false, true, false],
  };

  for (const [mode, expected] of Object.entries(readers)) {
    await pickMode(roller, mode);
    await queueDice(gm, [2, 9, 8, 3]);
    const tested = await api(roller, "test", { actor: Ana.actor, attribute: "strength" });
    const attack = await api(roller, "use", { item: Ana.items.Sword, targets: [Orc.token, Bia.token] });
    await expect(card(other, attack.message).getByRole("button", { name: "Apply", exact: true })).toBeVisible();
    for (const [at, seat] of [gm, roller, other].entries()) {
      await expect(card(seat, attack.message)).toBeVisible();
      for (const { message } of [tested, attack]) {
        const telltales = card(seat, message).locator(".ah-sum, [data-outcome], .dice-roll");
        expect((await telltales.count()) > 0, `${mode}, seat ${at}`).toBe(expected[at]);
      }
    }
    expect(await read(gm, attack.message, "rolls.length")).toBe(2);
    expect(await read(gm, attack.message, "blind")).toBe(mode === "blind");
  }
});

test("a monster's name and numbers stay out of players' cards until the GM shows them", async ({ table }) => {
  const [gm, player] = await Promise.all([table.seat("gm"), table.seat("player1")]);
  const stats = { armor: { override: 37 }, defense: { override: 11 }, attack: { override: 43 }, hp: { override: 777 } };
  const weapon = { name: "Maul", type: "weapon", system: { equipped: true, damage: { formula: "1d6 + 90" } } };
  const { Ana, Vampiro } = await setScene(gm, {
    Ana: hero("player1", [weapon]),
    Vampiro: orc({ tokens: [{ name: "Estranho" }] }, { stats }),
  });
  const fight = async () => {
    await queueDice(gm, [9, 9, 5, 2, 3, 1]);
    const mine = await api(player, "use", { item: Ana.items.Maul, targets: [Vampiro.token] });
    const theirs = await api(gm, "use", { actor: Vampiro.token, targets: [Ana.token] });
    await expect(card(player, theirs.message)).toContainText("48");
    const texts = await Promise.all(
      [mine, theirs].map(({ message }) => card(player, message).locator(".ah-card").innerText()),
    );
    return { text: texts.join(" "), formula: await read(player, theirs.message, "rolls.0.formula") };
  };

  const hidden = await fight();
  expect(hidden.text).toMatch(/95[^]*Estranho[^]*Hit/);
  expect(hidden.text).not.toMatch(/37|11|43|58|719|777|Applied/);
  expect(hidden.formula).toBe("2d10");
  expect(await player.locator("#chat").innerHTML()).not.toContain("Vampiro");

  await update(gm, Vampiro.tokenActor, { "system.revealed": true });
  expect((await fight()).text).toMatch(/Defence 11[^]*Armour 37[^]*−58[^]*\+43 Attack/);
});

test("a hidden attacker or target is never named to the players", async ({ table }) => {
  const [gm, player, other] = await Promise.all([table.seat("gm"), table.seat("player1"), table.seat("player2")]);
  const { Ana, Lurker } = await setScene(gm, { Ana: hero("player1"), Lurker: orc({ tokens: [{ hidden: true }] }) });
  await queueDice(gm, [9, 9, 5]);
  const ambush = await api(gm, "use", { actor: Lurker.token, targets: [Ana.token] });
  await api(gm, "damage", { targets: [Lurker.token], amount: 1 });
  const blast = await api(gm, "damage", { targets: [Lurker.token, Ana.token], amount: 1 });
  for (const seat of [player, other]) {
    await expect(card(seat, blast.message)).toContainText("Ana");
    expect(await seat.locator("#chat").innerHTML()).not.toContain("Lurker");
  }
  await expect(card(player, ambush.message).getByRole("button", { name: "Apply", exact: true })).toBeVisible();
  await expect(other.locator("#chat .ah-card")).toHaveCount(1);
});

test("names stay text, and each seat reads the card in its own language", async ({ table }) => {
  const [gm, player] = await Promise.all([table.seat("gm", { lang: "pt-BR" }), table.seat("player1")]);
  const name = `<b>D'Ávila</b> "&" [1]`;
  const { Ana, Orc } = await setScene(gm, { Ana: hero("player1"), Orc: orc({ name }) });
  await update(gm, Ana.items.Sword, { name });
  await queueDice(gm, [9, 9, 5]);
  const { message } = await api(gm, "use", { item: Ana.items.Sword, targets: [Orc.token] });
  await expect(card(player, message).locator(".ah-card-title, .ah-target-name")).toHaveText([name, name]);
  await expect(card(player, message)).toContainText("Hit");
  await expect(card(gm, message)).toContainText("Acertou");
});

test("a blind request shows its roller nothing, and the GM sees an answer rolled to oneself", async ({ table }) => {
  const [gm, ana] = await Promise.all([table.seat("gm"), table.seat("player1")]);
  const { Ana } = await setScene(gm, { Ana: hero("player1") });
  await pickMode(ana, "self");
  for (const [mode, shownToRoller] of [
    ["blind", false],
    ["public", true],
  ] as const) {
    const { message } = await api(gm, "requestTest", { actors: [Ana.actor], attribute: "strength", mode });
    await queueDice(gm, [3]);
    const roll = card(ana, message).getByRole("button", { name: "Roll" });
    await roll.click();
    await expect(roll).toHaveCount(0);
    await expect(card(gm, message)).toContainText("Success");
    const telltales = card(ana, message).locator(".ah-sum, [data-outcome], .dice-roll");
    expect((await telltales.count()) > 0, mode).toBe(shownToRoller);
  }
});

test("core's Reveal to Everyone and Make Private redraw a card on a player's screen", async ({ table }) => {
  const [gm, ana] = await Promise.all([table.seat("gm"), table.seat("player1")]);
  const { Ana } = await setScene(gm, { Ana: hero("player2") });
  await queueDice(gm, [3]);
  const { message } = await api(gm, "test", { actor: Ana.actor, attribute: "strength", mode: "blind" });
  await ana.waitForFunction(() => game.messages.size > 0);
  await expect(ana.locator("#chat")).not.toContainText("Success");
  await card(gm, message).click({ button: "right" });
  await gm.getByRole("menuitem", { name: "Reveal to Everyone" }).click();
  await expect(card(ana, message)).toContainText("Success");
  await card(gm, message).click({ button: "right" });
  await gm.getByRole("menuitem", { name: "Make Private" }).click();
  await expect(ana.locator("#chat")).not.toContainText("Success");
});

test("a card that was made private stays out of a player's log when its offers change", async ({ table }) => {
  const [gm, ana] = await Promise.all([table.seat("gm"), table.seat("player1")]);
  const cover = { name: "Cover", type: "ability", system: { use: "support", reaction: "take", cost: 3, range: 9 } };
  const { Ana, Bia, Orc } = await setScene(gm, { Ana: hero("player1", [cover]), Bia: hero("player2"), Orc: orc() });
  const { message } = await api(gm, "use", { actor: Orc.token, targets: [Bia.token], modifier: 30 });
  await expect(card(ana, message).getByRole("button", { name: "Cover" })).toBeAttached();
  await card(gm, message).click({ button: "right", position: { x: 5, y: 5 } });
  await gm.getByRole("menuitem", { name: "Make Private" }).click();
  await expect(card(ana, message)).toHaveCount(0);
  await update(gm, Ana.actor, { "system.sp.value": 0 });
  // The log draws in order, so once the next card is there, any redraw has been done.
  const next = await api(gm, "test", { actor: Ana.actor, attribute: "strength" });
  await expect(card(ana, next.message)).toBeAttached();
  expect(await card(ana, message).count()).toBe(0);

  // As a module does that redraws every message.
  await ana.evaluate((uuid) => ui.chat.updateMessage(foundry.utils.fromUuidSync(uuid)), message);
  await expect(card(ana, message)).toHaveCSS("display", "none");
});
