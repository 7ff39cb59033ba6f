// One evening of the d6 game, played by clicking, with no map.
import { attributes, setSetting, statuses } from "./support/fight.ts";
import { catchUp, expect, queueDice, read, reload, setScene, test } from "./support/index.ts";
import { openRow } from "./support/sheets.ts";
import { button, dialog, HP, lastCard, openTab, things, useTool } from "./support/situations.ts";
import { endTurnButton, notifications, openMenu, rowNames } from "./support/tracker.ts";

const sheet = (page) => page.locator(".ah-sheet");
const trackerRow = (page, name) => page.locator("#combat .ah-row", { hasText: name });

/** Leaves only this sheet open. */
async function openSheet(page, name) {
  if (await sheet(page).count()) await closeSheet(page);
  await openTab(page, "actors");
  await button(page.locator("#actors"), name).click();
  await openTab(page, "chat");
}

async function closeSheet(page) {
  await sheet(page).locator('[data-action="close"]').click();
  await expect(sheet(page)).toHaveCount(0);
}

async function submit(page, name, faces = []) {
  await queueDice(page, faces);
  await button(dialog(page), name).click();
  await expect(dialog(page)).toHaveCount(0);
}

async function attack(page, weapon, target, face) {
  await sheet(page).locator(".ah-row-main", { hasText: weapon }).click();
  await dialog(page).getByLabel(target).check();
  await submit(page, "Roll", [face]);
}

async function endTurn(page, faces = []) {
  await queueDice(page, faces);
  await openTab(page, "combat");
  const acting = page.locator('#combat [aria-current="step"] .ah-row-name');
  const name = await acting.textContent();
  await endTurnButton(page).click();
  await expect(acting).not.toHaveText(name);
  await openTab(page, "chat");
}

const weapon = (name, flat) => ({ name, type: "weapon", system: { equipped: true, damage: { flat } } });
const CAST = {
  Ana: {
    type: "character",
    owner: "player1",
    tokens: 0,
    system: { attributes: attributes(2, 3, 3, 3), stats: { bag: { override: 1 } } },
    items: [
      weapon("Sword", 2),
      { name: "Rope", type: "gear" },
      { name: "Spark", type: "ability", system: { kind: "spiritual", cost: 2 } },
    ],
  },
  Bia: {
    type: "character",
    owner: "player2",
    tokens: 0,
    system: { attributes: attributes(3, 2, 2, 4) },
    items: [{ name: "Idol", type: "gear" }],
  },
  Orc: {
    type: "monster",
    tokens: 0,
    system: { attributes: attributes(3, 4, 1, 3), stats: { armor: { override: 2 } } },
  },
};

async function sitDown(table) {
  const [gm, ana, bia] = await Promise.all(["gm", "player1", "player2"].map((user) => table.seat(user)));
  await setSetting(gm, "ruleset", "d6");
  const cast = await setScene(gm, CAST);
  await Promise.all([openSheet(ana, "Ana"), openSheet(bia, "Bia")]);
  return { gm, ana, bia, ...cast };
}

test("a fight: an ambush, a tie, a duel, a poison, a flight and a chase", async ({ table }) => {
  test.slow();
  const { gm, ana, bia, Ana, Bia, Orc } = await sitDown(table);

  await test.step("an ambush on a surprised target", async () => {
    await openSheet(gm, "Orc");
    await sheet(gm).getByLabel("Passive penalty").fill("1");
    await button(sheet(gm), "Surprised").click();
    await expect.poll(() => statuses(ana, Orc.actor)).toEqual(["surprised"]);
    await useTool(gm, "Fight with no map");
    await dialog(gm).getByLabel("Orc").check();
    await submit(gm, "Add to the fight");
    await catchUp(ana);
    await attack(ana, "Sword", "Orc", 4);
    // 2 + 4 + 2, against armour 2 and Resistência 3 − 1.
    await expect(lastCard(ana)).toContainText(/Passive defence\s+4.*−4 HP/s);
    await expect.poll(async () => [await read(gm, Orc.actor, HP), await statuses(gm, Orc.actor)]).toEqual([11, []]);
  });

  await test.step("a tied initiative goes to whoever rolled first", async () => {
    await queueDice(gm, [5, 5, 2]);
    for (const [page, name] of [
      [bia, "Bia"],
      [ana, "Ana"],
    ]) {
      await openTab(page, "combat");
      await button(trackerRow(page, name), "Roll initiative").click();
      await expect(trackerRow(page, name).locator(".ah-row-initiative")).toHaveText("5");
      await openTab(page, "chat");
    }
    await openTab(gm, "combat");
    await button(gm.locator("#combat"), "Start combat").click();
    await expect(trackerRow(gm, "Bia")).toContainText("Acting");
    await expect(rowNames(gm)).toHaveText(["Bia", "Ana", "Orc"]);
    await endTurn(bia);
  });

  await test.step("player against player, with a failed dodge and a critical", async () => {
    await attack(ana, "Sword", "Bia", 6);
    await expect(lastCard(ana)).toContainText(/\+4 Strength.*Critical!\s+12/s);
    await expect(button(lastCard(ana), /Dodge/)).toHaveCount(0);
    await queueDice(bia, [3, 4, 2]);
    await button(lastCard(bia), /Dodge/).click();
    await button(lastCard(bia), "Apply").click();
    await expect.poll(() => read(gm, Bia.actor, HP)).toBe(20 - (12 - 6));
  });

  await test.step("X changed after the roll corrects the HP", async () => {
    await expect(lastCard(ana).locator(".ah-x")).toHaveCount(0);
    await openTab(gm, "chat");
    await button(lastCard(gm).locator(".ah-x").first(), "2").click();
    await expect.poll(() => read(bia, Bia.actor, HP)).toBe(12);
    await openSheet(gm, "Bia");
    await button(sheet(gm).locator(".ah-x"), "1").click();
    await expect(sheet(bia)).toContainText("good play: 1");
  });

  await test.step("a poison ends on the second success in a row", async () => {
    await button(sheet(gm), "Poison and air").click();
    await submit(gm, "Poison");
    const ticks = [
      [1, "1 of 2", 12],
      [5, "takes 4 HP", 8],
      [4, "1 of 2", 8],
      [2, "the poison is gone", 8],
    ];
    await endTurn(ana);
    for (const [face, text, hp] of ticks) {
      await endTurn(gm, [face]);
      await expect(lastCard(bia)).toContainText(text);
      await expect.poll(() => read(bia, Bia.actor, HP)).toBe(hp);
      if (text === "1 of 2") await expect(sheet(bia)).toContainText("1 of 2 successes in a row");
      await endTurn(bia);
      await endTurn(ana);
    }
    expect(await statuses(gm, Bia.actor)).toEqual([]);
    await expect(sheet(bia)).not.toContainText("good play");
  });

  await test.step("a flight, and a chase to capture", async () => {
    await endTurn(gm);
    await openTab(bia, "combat");
    await openMenu(trackerRow(bia, "Bia"));
    await button(trackerRow(bia, "Bia"), "Flee").click();
    await submit(bia, "Roll", [2]);
    await button(lastCard(gm), "Start the chase").click();
    await dialog(gm).getByLabel("Head start").fill("7");
    await submit(gm, "Start the chase");
    await queueDice(gm, [4, 3, 1, 1]);
    await button(gm, "Run a turn").click();
    await expect(ana.locator("#ah-chase")).toContainText("Lead: 4 m");
    await button(gm, "Run a turn").click();
    for (const page of [gm, ana, bia])
      await expect(page.locator(".ah-lane", { hasText: "Bia" })).toContainText("Caught");
    await button(gm, "End the chase").click();
    await expect(bia.locator("#ah-chase")).toBeHidden();
    expect(await read(gm, Ana.actor, HP)).toBe(15);
  });
});

test("between fights: air, a full bag, a new spell and a rest", async ({ table }) => {
  test.slow();
  const { gm, ana, bia, Ana } = await sitDown(table);
  const showTab = (page, tab) => sheet(page).locator(`[data-tab="${tab}"]`).click();

  await test.step("running out of air", async () => {
    await button(sheet(ana), "Poison and air").click();
    await submit(ana, "Cut off the air");
    for (const left of [3, 2, 1, 0]) {
      await expect(sheet(ana)).toContainText(`Turns of air left: ${left}`);
      await useTool(gm, "Pass a turn");
    }
    await openTab(gm, "chat");
    await expect(lastCard(gm)).toContainText("Out of air!");
    expect(await read(gm, Ana.actor, HP)).toBe(15);
    await button(lastCard(gm), "Deal damage").click();
    await dialog(gm).getByLabel("Amount").fill("15");
    await submit(gm, "Deal damage");
    await expect(sheet(ana)).toContainText("Death is for the GM to decide");
    await expect(button(sheet(ana), "Mark as dead")).toHaveCount(0);
    await button(sheet(ana), "Breathe").click();
    await expect.poll(() => statuses(gm, Ana.actor)).toEqual(["fallen"]);
    await openSheet(gm, "Ana");
    await button(sheet(gm), "Mark as dead").click();
    await button(sheet(gm), "Take back the death").click();
    await expect(button(sheet(gm), "Mark as dead")).toBeVisible();
    await catchUp(ana);
  });

  await test.step("a rest", async () => {
    await button(sheet(ana), "Rest").click();
    await dialog(ana).getByLabel("Hours").fill("2");
    await expect(dialog(ana)).toContainText("+6 HP (6/15)");
    await submit(ana, "Rest");
    expect([await read(ana, Ana.actor, HP), await statuses(ana, Ana.actor)]).toEqual([6, []]);
  });

  await test.step("an overfull bag", async () => {
    await Promise.all([showTab(bia, "items"), showTab(ana, "items")]);
    await openRow(sheet(bia), "Idol");
    await button(sheet(bia), "Give: Idol").click();
    await dialog(bia).getByLabel("Ana").check();
    await submit(bia, "Give");
    await expect(sheet(ana)).toContainText(/Bag: 2 of 1.*No room for: Idol/s);
    await button(sheet(ana), "Take in hand").click();
    await submit(ana, "Roll", [3]);
    expect(await things(ana, Ana.actor)).toEqual(["Rope 1 bag", "Idol 1 dropped"]);
    await queueDice(ana, [2]);
    await openRow(sheet(ana), "Idol");
    await button(sheet(ana), "Pick up: Idol").click();
    await expect(sheet(ana)).toContainText("In hand: Idol");
  });

  await test.step("a spell learned over two evenings", async () => {
    await showTab(gm, "items");
    await openRow(sheet(gm), "Spark");
    await button(sheet(gm), "Still to be learned: Spark").click();
    await showTab(gm, "play");
    await button(sheet(gm), "Confirm the requirements").click();
    await showTab(ana, "play");
    const study = async (face, says) => {
      await button(sheet(ana), "Try").click();
      await submit(ana, "Roll", [face]);
      await expect(lastCard(ana)).toContainText(says);
    };
    await study(3, "Reproduces the move");
    await study(1, "1 of 3");
    await button(sheet(ana), "Try").click({ modifiers: ["Shift"] });
    await expect(notifications(ana)).toContainText("one test a turn");
    await reload(ana);
    await openSheet(ana, "Ana");
    await expect(sheet(ana).locator(".ah-lessons")).toContainText("Successes: 1 of 3");
    for (const [face, says] of [
      [4, "1 of 3"],
      [2, "2 of 3"],
      [3, "Learned!"],
    ]) {
      await useTool(gm, "Pass a turn");
      await study(face, says);
    }
    await attack(ana, "Spark", "Bia", 1);
    expect(await read(ana, Ana.actor, "system.sp.value")).toBe(13);
  });
});
