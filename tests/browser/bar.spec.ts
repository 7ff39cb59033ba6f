import type { Page } from "@playwright/test";
import { bar, byKeyboard, byPointer, lines, onBar, settled, type Presser } from "./support/bar.ts";
import { hero, orc, setSetting, update } from "./support/fight.ts";
import { api, expect, queueDice, read, reload, setScene, test } from "./support/index.ts";
import { drag, tokenOf } from "./support/map.ts";
import { button, dialog, HP, openTab, useTool } from "./support/situations.ts";
import { marker, notifications } from "./support/tracker.ts";

const SHIFT = { modifiers: ["Shift" as const] };
const COVER = { name: "Cover", type: "ability", system: { use: "support", reaction: "take", cost: 3, range: 9 } };
const CLUB = { basicAttack: { name: "Club", damage: { formula: "1", flat: 1 }, range: 20 } };

const cards = (page: Page) => page.evaluate(() => game.messages.filter(({ type }) => type === "action").length);

/** The function that it gives says how many clicks the page has had since it was last asked. */
async function countClicks(page: Page) {
  await page.evaluate(() => {
    globalThis.clicks = [];
    addEventListener("click", ({ isTrusted }) => isTrusted && globalThis.clicks.push(1), true);
  });
  return (): Promise<number> => page.evaluate(() => globalThis.clicks.splice(0).length);
}

/** It is the orcs' turn, then Ana's, then Bia's. */
async function skirmish(table, orcs: number, ruleset = "combined") {
  const [gm, ana] = await Promise.all([
    table.seat("gm"),
    table.seat("player1", { viewport: { width: 1280, height: 600 } }),
  ]);
  await setSetting(gm, "ruleset", ruleset);
  const cast = await setScene(
    gm,
    {
      Orc: orc({ initiative: 9, tokens: Array.from({ length: orcs }, (_, at) => ({ name: `Orc ${at + 1}` })) }, CLUB),
      Ana: { ...hero("player1", [COVER]), initiative: 5 },
      Bia: { ...hero("player2"), initiative: 4 },
    },
    { combat: true },
  );
  if (orcs > 1) await api(gm, "group", { combatants: cast.Orc.combatants });
  await api(gm, "startCombat", { combat: cast.combat });
  return { gm, ana, ...cast };
}

test("twelve orcs take six clicks and two cards, and a player's turn three clicks @both", async ({ table }) => {
  const { gm, ana, combat, Orc, Ana, Bia } = await skirmish(table, 12);
  const gmClicks = await countClicks(gm);
  await queueDice(gm, Array(48).fill(9));
  for (const count of [12, 24]) {
    await onBar(gm, "Club").click();
    await button(dialog(gm), "Roll").click();
    await expect(lines(gm)).toHaveText([new RegExp(`${count} to apply`)]);
  }
  // However many blows wait, the bar keeps clear of the sidebar and the hotbar, and leaves most of a small screen free.
  await expect(lines(ana)).toHaveCount(3);
  const [box, hotbar, sidebar] = await Promise.all(
    ["#ah-bar section", "#hotbar", "#sidebar"].map(async (part) => (await ana.locator(part).boundingBox())!),
  );
  expect([box.y > 270, box.y + box.height <= hotbar.y, box.x + box.width <= sidebar.x]).toEqual([true, true, true]);
  await onBar(gm, "Apply all").click();
  await expect(lines(gm)).toHaveCount(0);
  await onBar(gm, "End turn").click();
  await expect.poll(() => marker(gm, combat)).toBe("1 Ana");
  expect([await gmClicks(), await cards(gm)]).toEqual([6, 2]);
  expect((await read(gm, Ana.actor, HP)) + (await read(gm, Bia.actor, HP))).toBe(40 - 24);

  await update(gm, Ana.actor, { [HP]: 20 });
  await tokenOf(ana, Orc.token).press("t");
  const anaClicks = await countClicks(ana);
  await queueDice(gm, [9, 8, 5, 9, 8, 5]);
  await onBar(ana, "Sword").click(SHIFT);
  await onBar(ana, "Sword").click(SHIFT);
  await expect(onBar(ana, "Sword")).toHaveAccessibleDescription("Ana has too few actions left.");
  await onBar(ana, "End turn").click();
  await expect.poll(() => marker(gm, combat)).toBe("1 Bia");
  expect([await anaClicks(), await read(gm, Orc.tokenActor, HP)]).toEqual([3, 19]);
});

test("what waits is one click from any tab, outlasts a reload, and tells no secret", async ({ table }) => {
  const { gm, ana, Orc, Ana, Bia } = await skirmish(table, 1, "d6");
  async function strike(target: string) {
    await queueDice(gm, [6]);
    return (await api(gm, "use", { actor: Orc.token, targets: [target], force: true })).message;
  }
  await update(gm, Orc.token, { hidden: true });
  await strike(Ana.token);
  await expect(lines(ana)).toHaveText([/\?\?\? attacks Ana/]);
  await reload(ana);
  await openTab(ana, "actors");
  await expect(bar(ana)).toContainText("Turn: the GM");
  expect(await bar(ana).innerHTML()).not.toMatch(/Orc|Club/);
  await expect(lines(gm)).toHaveCount(0);
  await queueDice(gm, [1]);
  await onBar(ana, "Defend").click();
  await onBar(ana, "Apply").click();
  await expect.poll(() => read(gm, Ana.actor, HP)).toBeLessThan(20);

  await update(gm, Orc.token, { hidden: false });
  const blow = { message: await strike(Bia.token), target: Bia.token };
  await queueDice(gm, [1]);
  await api(gm, "defend", { ...blow, choice: "defend" });
  await expect(lines(ana)).toHaveText([/Orc 1 hit Bia[^]*Ana: Cover/]);
  // The ability's own button answers the one open hit too. Ana defends anew, and a 6 would leave nothing to apply.
  await queueDice(gm, [1]);
  await bar(ana).locator(".ah-bar-uses").getByRole("button", { name: "Cover" }).click();
  await expect(lines(ana)).toHaveText([/Orc 1 hit Ana/]);
  await onBar(ana, "Leave these to the chat").click();
  await expect(lines(ana)).toHaveCount(0);

  await ana.evaluate(async (uuid) => {
    const tricks = Array.from({ length: 20 }, (_, at) => ({ name: `Trick ${at + 1}`, type: "ability", sort: at + 1 }));
    await foundry.utils.fromUuidSync(uuid).createEmbeddedDocuments("Item", tricks);
  }, Ana.actor);
  await expect(bar(ana).locator(".ah-bar-uses button")).toHaveCount(16);
  await onBar(ana, "More actions").click();
  await expect(bar(ana).getByRole("group", { name: "More items" })).toContainText("Trick 20");

  await onBar(ana, "Fold the bar").click();
  await expect(onBar(ana, "Sword")).toHaveCount(0);
  await api(gm, "requestTest", { actors: [Ana.actor], attribute: "strength" });
  await expect(lines(ana)).toHaveText([/Ana: Strength test/]);
  await onBar(ana, "Roll").click();
  await expect(lines(ana)).toHaveCount(0);
  await setSetting(ana, "turnBar", "off");
  await expect(bar(ana)).toBeEmpty();
});

test("a total owns up to a blow that is not shown, and a card left to the chat returns with a new blow", async ({
  table,
}) => {
  const { gm, ana, Orc, Ana, Bia } = await skirmish(table, 3);
  await update(gm, Orc.tokens[1], { hidden: true });
  await queueDice(gm, Array(6).fill(9));
  const pairs = [Ana, Ana, Bia].map(({ token }, at) => ({ attacker: Orc.tokens[at], target: token }));
  const { message } = await api(gm, "groupAttack", { combatant: Orc.combatant, pairs });
  await expect(lines(gm)).toHaveText([/3 to apply: Ana −2 HP, Bia −1 HP/]);
  await expect(lines(ana).last()).toContainText("2 to apply: Ana −1 HP + ???");

  await onBar(ana, "Leave these to the chat").click();
  await expect(lines(ana)).toHaveCount(0);
  await api(gm, "retarget", { message, attacker: Orc.tokens[2], from: Bia.token, to: Ana.token });
  await expect(lines(ana)).toHaveText([/3 to apply: Ana −2 HP \+ \?\?\?/]);
  await onBar(ana, "Show all 3").click();
  await expect(lines(ana)).toHaveCount(4);
});

test("the GM changes who attacks whom, or plays one member; with no GM, a turn is posted ahead", async ({ table }) => {
  const { gm, ana, Orc } = await skirmish(table, 3);
  // A drag selects too, but leaves the bar to the group.
  await drag(gm, Orc.tokens[2], 1);
  await expect.poll(() => gm.evaluate(() => canvas.tokens.controlled.map(({ name }) => name))).toEqual(["Orc 3"]);
  await expect(bar(gm).locator(".ah-bar-name")).toHaveText("Orc ×3");
  await tokenOf(gm, Orc.tokens[1]).click();
  await expect(bar(gm).locator(".ah-bar-name")).toHaveText("Orc 2");
  await onBar(gm, "Turn: Orc ×3").click();
  await onBar(gm, "Club").click();
  await dialog(gm).getByText("Who attacks whom").click();
  await dialog(gm).getByLabel("Orc 1").selectOption("Bia");
  await dialog(gm).getByLabel("Orc 3").selectOption("Nobody");
  await expect(dialog(gm)).toContainText("2 of 3 attack.");
  await queueDice(gm, [1, 2, 1, 2]);
  await button(dialog(gm), "Roll").click();
  await expect(gm.locator("#chat .ah-blow-names")).toHaveText(["Orc 1 → Bia", "Orc 2 → Ana"]);

  await onBar(ana, "Sword").click({ force: true });
  await expect(notifications(ana)).toContainText("It is not Ana's turn.");
  await onBar(ana, "More actions").click();
  await onBar(ana, "Post my next turn").click();
  await expect(onBar(ana, "Sword")).toBeEnabled();
  await gm.goto("about:blank");
  await expect(bar(ana)).toContainText("Waiting for the GM");
  await tokenOf(ana, Orc.token).press("t");
  await onBar(ana, "Sword").click(SHIFT);
  await expect(bar(ana).getByRole("img", { name: "Actions left: 1" })).toBeVisible();
  await onBar(ana, "Post the end of the turn").click();
  await expect(bar(ana)).toContainText("Turn posted: Ana");
  await expect(onBar(ana, "Sword")).toBeDisabled();
});

/** So that the fight is short whatever the sample's numbers: nobody has to walk, and only the monsters fall. */
const weighTheSample = (gm: Page) =>
  gm.evaluate(async () => {
    const blast = { use: "support", damage: { formula: "9", flat: 9, raw: true }, range: null, targets: null, cost: 0 };
    for (const { actor } of game.combat.combatants) {
      if (actor.type === "monster") await actor.update({ "system.hp.value": 1, "system.basicAttack.range": 99 });
      else {
        await actor.update({ "system.stats.hp.override": 999, "system.hp.value": 999 });
        await actor.createEmbeddedDocuments("Item", [{ name: "Blast", type: "ability", system: blast }]);
      }
    }
  });

const bringTwelveOrcs = (gm: Page, setup: object) =>
  gm.evaluate(async (setup) => {
    const { scene } = game.combat;
    const actor = await Actor.create({ ...setup, name: "Latecomer" });
    await actor.update({ "system.hp.value": 1 });
    const drafts = Array.from({ length: 12 }, (_, at) => actor.getTokenDocument({ x: 100 * at, y: 0 }));
    const data = (await Promise.all(drafts)).map((draft) => draft.toObject());
    await TokenDocument.createCombatants(await scene.createEmbeddedDocuments("Token", data));
  }, setup);

async function playTheSample(table, ruleset: string, presser: Presser) {
  const seats: Page[] = await Promise.all(["gm", "player1", "player2"].map((user) => table.seat(user)));
  const gm = seats[0]!;
  const press = async (control) => {
    await presser(control);
    await settled(control.page());
  };
  const state = () =>
    gm.evaluate(() => {
      const { combatant, combatants, round } = game.combat;
      const foes = combatants.filter(({ actor }) => actor.type === "monster" && actor.system.hp.value > 0);
      const player = game.users.find(({ character }) => character === combatant.actor)?.name;
      return { round, player, name: combatant.name, foes: foes.map(({ token }) => token.uuid) };
    });
  const uses = (seat: Page) => bar(seat).locator(".ah-bar-uses button");
  const submit = (seat: Page) => press(dialog(seat).locator("[type=submit]").first());

  async function monstersTurn(name: string) {
    await expect(bar(gm).locator(".ah-bar-name")).toContainText(name.split(" ")[0]!);
    await press(uses(gm).first());
    if ((await dialog(gm).locator("[name=targets]:checked").count()) === 0) {
      await press(dialog(gm).locator("[name=targets]").first());
    }
    await submit(gm);
    for (const seat of seats) {
      await seat.waitForFunction((size) => game.messages.size >= size, await gm.evaluate(() => game.messages.size));
      await seat.evaluate(() => new Promise((resolve) => setTimeout(() => setTimeout(resolve))));
      const defend = button(lines(seat), "Defend");
      while (await defend.count()) await press(defend.first());
    }
  }

  async function heroesTurn(seat: Page, foes: string[]) {
    await expect(bar(seat)).toContainText("Your turn");
    await press(onBar(seat, "Blast"));
    const listed = await dialog(seat)
      .locator("[name=targets]")
      .evaluateAll((boxes) => boxes.map(({ value }) => value));
    for (const foe of listed.filter((uuid) => foes.includes(uuid)))
      await presser(dialog(seat).locator(`[value="${foe}"]`));
    await submit(seat);
  }

  await setSetting(gm, "ruleset", ruleset);
  await weighTheSample(gm);
  await press(onBar(seats[1]!, "Roll initiative"));
  await press(onBar(gm, /^Group /).first());
  await press(onBar(gm, "Start combat"));
  await bringTwelveOrcs(gm, orc({}, CLUB));
  await press(onBar(gm, "Group Latecomer ×12"));

  // The heroes spare the twelve until those have struck.
  const twelve = await gm.evaluate(() =>
    game.combat.combatants.filter(({ name }) => name === "Latecomer").map(({ token }) => token.uuid),
  );
  let hasStruck = false;
  for (let now = await state(); now.foes.length > 0; now = await state()) {
    expect(now.round).toBeLessThan(4);
    const seat = seats[["player1", "player2"].indexOf(now.player) + 1]!;
    const foes = now.foes.filter((uuid) => hasStruck || !twelve.includes(uuid));
    if (seat === gm) await monstersTurn(now.name);
    else if (foes.length > 0) await heroesTurn(seat, foes);
    hasStruck ||= now.name === "Latecomer";
    if (await onBar(gm, /^Apply/).count()) await press(onBar(gm, /^Apply/).last());
    if ((await state()).foes.length > 0) await press(onBar(seat, "End turn"));
  }
  await presser(onBar(gm, "End combat"));
  await presser(button(gm, "Yes"));
  await expect(bar(gm)).not.toContainText("End turn");
  expect(hasStruck).toBe(true);
  for (const seat of seats) await expect(seat.locator(".ah-sheet")).toHaveCount(0);
}

test.describe("a GM and two players play the sample from the bar alone, as twelve orcs arrive", () => {
  test.use({ world: "sample" });
  test.slow();
  test("in 2d10 combat, by pointer", ({ table }) => playTheSample(table, "combined", byPointer));
  test("in d6 combat, by keyboard", ({ table }) => playTheSample(table, "d6", byKeyboard));
});

test("dialogs offer only those who make sense: in reach, the user alone, or standing", async ({ table }) => {
  const { gm, ana, Orc, Ana } = await skirmish(table, 2);
  const close = (page: Page) => dialog(page).locator("[data-action=close]").click();
  await update(gm, Ana.token, { y: 5000 });
  await onBar(gm, "Club").click();
  await expect(dialog(gm).locator(".ah-pick-list label")).toHaveText([/Bia\s+×2/, /Ana\s+out of range/]);
  await close(gm);

  await ana.evaluate(async (uuid) => {
    const system = { use: "support", range: 0, offTurn: true };
    await foundry.utils
      .fromUuidSync(uuid)
      .createEmbeddedDocuments("Item", [{ name: "Brace", type: "ability", system }]);
  }, Ana.actor);
  await tokenOf(ana, Orc.token).press("t");
  await onBar(ana, "Brace").click();
  await expect(dialog(ana).locator(".ah-pick-list label")).toHaveText(["Ana"]);

  await update(gm, Orc.tokenActor, { [HP]: 0 });
  await tokenOf(gm, Orc.token).press("Enter");
  await useTool(gm, "Ask for a test");
  await expect(dialog(gm).locator(".ah-pick-list label:has(:checked)")).toHaveText(["Ana", "Bia"]);
  await close(gm);
  await useTool(gm, "Chase");
  await expect(dialog(gm).getByRole("radiogroup")).toHaveText([/Orc 2/, /Ana/, /Bia/]);
});

test.describe("on a small laptop", () => {
  test.use({ world: "sample" });
  test("the sample's best-equipped hero has all eight of his buttons in two rows", async ({ table }) => {
    const small = { lang: "pt-BR" as const, viewport: { width: 1280, height: 600 } };
    const [gm, bento] = await Promise.all([table.seat("gm"), table.seat("player2", small)]);
    await onBar(gm, "Start combat").click();
    const uses = bar(bento).locator(".ah-bar-uses button");
    await expect(uses).toHaveCount(8);
    const tops = await uses.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().top));
    expect(new Set(tops).size).toBeLessThanOrEqual(2);
  });
});
