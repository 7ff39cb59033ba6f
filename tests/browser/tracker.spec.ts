// The tracker's own controls and words. The order of turns is tested in tests/node.
import { hero, orc, remove, setSetting, toggleStatus, update } from "./support/fight.ts";
import { api, catchUp, expect, queueDice, setScene, test } from "./support/index.ts";
import {
  addCombatants,
  callCombat,
  endTurnButton,
  heroicButton,
  marker,
  notifications,
  openMenu,
  openTracker,
  row,
  rowNames,
} from "./support/tracker.ts";

test("the GM types an initiative, marks the dead and ends the combat, and the rows follow", async ({ table }) => {
  const gm = await table.seat("gm");
  const actors = {
    Orc: orc({ initiative: 9 }),
    Chief: orc({ initiative: 6 }),
    Ana: { ...hero("player1"), initiative: 3 },
  };
  const { combat, Orc, Chief, Ana } = await setScene(gm, actors, { combat: true });
  await callCombat(gm, combat, "startCombat");
  await openTracker(gm);
  const type = async (text: string) => {
    await row(gm, Orc.combatant).getByRole("textbox", { name: "Initiative" }).fill(text);
    await gm.keyboard.press("Enter");
  };
  await type("1e999");
  await expect(notifications(gm)).toContainText("Initiative must be a number");
  await type("4,5");
  await expect(rowNames(gm)).toHaveText(["Chief", "Orc", "Ana"]);

  await api(gm, "damage", { targets: [Orc.token], amount: 99 });
  await update(gm, Orc.tokenActor, { "system.hp.value": 5 });
  await expect(row(gm, Orc.combatant)).toContainText("Next round");
  await remove(gm, Orc.token);
  await openMenu(row(gm, Chief.combatant));
  await row(gm, Chief.combatant).getByRole("button", { name: "Dead" }).click();
  await expect(row(gm, Chief.combatant)).toContainText("Defeated");
  await expect(row(gm, Ana.combatant)).toContainText("Acting");
  await toggleStatus(gm, Ana.actor, "dead");
  await expect(notifications(gm)).toContainText("Nobody can act");

  await addCombatants(gm, combat, Array(198).fill(Chief.token));
  await expect(rowNames(gm)).toHaveCount(200);
  await gm.locator('#combat [data-action="endCombat"]').click();
  await gm.locator('dialog [data-action="yes"]').click();
  await expect(rowNames(gm)).toHaveCount(0);
});

test("an ambush offers every side, a secret disposition too, and the last to act hears who can still cut in", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  const secret = await gm.evaluate(() => CONST.TOKEN_DISPOSITIONS.SECRET);
  const tokens = [{ name: "Guard" }, { name: "Spy", disposition: secret }, { name: "Lookout" }];
  const { combat } = await setScene(gm, { Ana: hero("player1"), Orc: orc({ tokens }) }, { combat: true });
  await openTracker(gm);
  await gm.locator("#combat").getByRole("button", { name: "Surprise round" }).click();
  await gm.getByRole("radio", { name: "The party" }).check();
  await gm.getByRole("checkbox", { name: "Lookout" }).check();
  await gm.getByRole("button", { name: "Start the ambush" }).click();
  await expect.poll(() => marker(gm, combat)).toBe("1 Ana");
  await queueDice(gm, [1, 9, 8, 7]);
  await api(gm, "endTurn", { combat });
  expect(await marker(gm, combat)).toBe("1 Lookout");
  for (let turn = 0; turn < 4; turn++) await api(gm, "endTurn", { combat });
  await expect(rowNames(gm)).toHaveText(["Guard", "Spy", "Lookout", "Ana"]);
  await expect(endTurnButton(gm)).toContainText("Heroic Action still open to: Guard, Spy, Lookout");
});

test("a d6 combat's rows have one manoeuvre and X, and nothing of the 2d10 game", async ({ table }) => {
  const [gm, ana] = await Promise.all([table.seat("gm"), table.seat("player1")]);
  await setSetting(gm, "ruleset", "d6");
  const { Late } = await setScene(gm, { Late: orc() });
  const { combat, Ana } = await setScene(gm, { Orc: orc(), Ana: hero("player1") }, { combat: true });
  await Promise.all([gm, ana].map(openTracker));
  await queueDice(gm, [4, 4, 4]);
  await row(ana, Ana.combatant).getByRole("button", { name: "Roll initiative" }).click();
  await expect(row(gm, Ana.combatant).getByRole("textbox", { name: "Initiative" })).toHaveValue("4");
  await expect(gm.locator("#combat").getByRole("button", { name: "Surprise round" })).toHaveCount(0);
  await gm.locator("#combat").getByRole("button", { name: "Start combat" }).click();
  await expect.poll(() => marker(gm, combat)).toBe("1 Ana");
  await setSetting(gm, "ruleset", "combined");
  await addCombatants(gm, combat, [Late.token]);
  await expect(ana.locator("#combat .ah-row")).toHaveText([/Ana\s+Acting/, /Orc\s+Waiting/, /Late\s+Waiting/]);
  await expect(heroicButton(ana).or(ana.locator(".ah-bolt, .ah-row-meters, #combat .ah-x"))).toHaveCount(0);

  await row(gm, Ana.combatant).getByRole("button", { name: "3" }).click();
  await expect(row(ana, Ana.combatant)).toContainText("X 3");
  await callCombat(gm, combat, "nextRound");
  await catchUp(ana);
  await expect(row(ana, Ana.combatant).getByRole("img", { name: "Manoeuvres left: 1" })).toBeVisible();
  await expect(row(ana, Ana.combatant)).toContainText("X 3");
  await endTurnButton(ana).click();
  await expect(row(ana, Ana.combatant)).not.toContainText("X 3");
});

const orcs = (count: number) => Array.from({ length: count }, (_, at) => ({ name: `Orc ${at + 1}` }));

test("alike monsters group in one click, as one row that folds and counts no hidden member", async ({ table }) => {
  const [gm, ana] = await Promise.all([table.seat("gm"), table.seat("player1")]);
  const { Wolf } = await setScene(gm, { Wolf: orc({ tokens: 12 }) });
  const tokens = [...orcs(3), { name: "Lurker", hidden: true }];
  const actors = { Orc: orc({ tokens, initiative: 9 }), Ana: { ...hero("player1"), initiative: 3 } };
  const { combat, Orc, Ana } = await setScene(gm, actors, { combat: true });
  await Promise.all([gm, ana].map(openTracker));
  await gm.locator("#combat").getByRole("button", { name: "Group Orc ×3, Lurker" }).click();
  await expect(rowNames(gm)).toHaveText(["Orc ×3, Lurker", "Ana"]);
  await gm.locator("#combat").getByRole("button", { name: "Start combat" }).click();
  await expect(ana.locator("#combat [aria-current]")).toHaveText(/Orc ×3\s+Acting\s+3 of 3 standing\s+◆×6/);

  for (const seat of [gm, ana]) await seat.getByRole("button", { name: "standing" }).click();
  await row(gm, Orc.combatants[1]).getByRole("textbox", { name: "HP" }).click();
  await gm.keyboard.type("-99\n");
  await expect(ana.locator("#combat .ah-group")).toContainText("2 of 3 standing");
  await expect(rowNames(ana)).toHaveText(["Orc ×3", "Orc 1", "Orc 2", "Orc 3", "Ana"]);
  await expect(ana.locator("#combat .ah-row-hp")).toHaveCount(1);
  expect(await ana.locator("#combat").innerHTML()).not.toMatch(new RegExp(`Lurker|${Orc.combatants[3].slice(-16)}`));
  await row(ana, Ana.combatant).getByRole("textbox", { name: "HP" }).fill("12");
  await ana.keyboard.press("Enter");
  await expect(row(gm, Ana.combatant).getByRole("textbox", { name: "HP" })).toHaveValue("12");

  await addCombatants(gm, combat, Wolf.tokens);
  await gm.locator("#combat").getByRole("button", { name: "Group Wolf ×12" }).click();
  await expect(gm.locator("#combat .ah-group", { hasText: "Wolf ×12" })).toContainText("Next round");
  await endTurnButton(gm).click();
  await expect(row(ana, Ana.combatant)).toContainText("Acting");

  // The next fight's first group starts folded, though this one's was left open.
  await remove(gm, combat);
  const next = await setScene(gm, { Rat: orc({ tokens: 2 }) }, { combat: true });
  await api(gm, "group", { combatants: next.Rat.combatants });
  await expect(rowNames(gm)).toHaveText(["Rat ×2"]);
});

test("sixteen rows fit in a window 950 px high, in both kinds of combat", async ({ table }) => {
  const gm = await table.seat("gm", { viewport: { width: 1280, height: 950 } });
  const { combat } = await setScene(gm, { Orc: orc({ tokens: orcs(16) }) }, { combat: true });
  await callCombat(gm, combat, "startCombat");
  await openTracker(gm);
  const expectToFit = async (sign: string) => {
    await gm.locator(`#combat ${sign}`).first().waitFor();
    await expect(gm.locator("#combat .ah-row").nth(15)).toBeInViewport({ ratio: 1 });
  };
  await expectToFit(".ah-bolt");
  await setSetting(gm, "ruleset", "d6");
  await gm.evaluate(async () => {
    const combatants = game.combat.combatants.map(({ tokenId, sceneId, actorId }) => ({ tokenId, sceneId, actorId }));
    await game.combat.delete();
    const second = await Combat.create({ active: true });
    await second.createEmbeddedDocuments("Combatant", combatants);
    await second.startCombat();
  });
  await expectToFit(".ah-x");

  // Where they do not fit, the list follows the turn.
  await gm.setViewportSize({ width: 1280, height: 500 });
  const last = gm.locator("#combat .ah-row").nth(15);
  await expect(last).not.toBeInViewport();
  await gm.evaluate(() => game.combat.update({ turn: 15 }));
  await expect(last).toBeInViewport();
});

test("the tracker bears a combat that it is not viewing, and what modules add to its rows @both", async ({ table }) => {
  const gm = await table.seat("gm");
  const { combat: other } = await setScene(gm, { Orc: orc() }, { combat: true });
  const actors = {
    Ana: { ...hero("player1"), initiative: 9 },
    Bia: { ...hero("player2"), initiative: 5 },
    Cid: { ...hero("player2"), initiative: 1 },
  };
  const { combat } = await setScene(gm, actors, { combat: true });
  await gm.evaluate(async (uuid) => {
    await foundry.utils.fromUuidSync(uuid).activate();
    Hooks.on("renderCombatTracker", (_app, element) => {
      const controls = [...element.querySelectorAll(".combatant .token-name .combatant-controls")].at(-1);
      controls?.insertAdjacentHTML("beforeend", '<button class="fa-solid fa-star" aria-label="Star"></button>');
    });
  }, combat);
  await openTracker(gm);
  await callCombat(gm, other, "startCombat");
  await callCombat(gm, combat, "startCombat");
  await endTurnButton(gm).click();
  await expect(gm.locator("#combat .combatant.active .name")).toHaveText("Bia");
  await expect(gm.getByRole("button", { name: "Star", exact: true })).toHaveCSS("font-family", /Font Awesome/);
  await expect(gm.locator("nav.combat-controls [data-action=nextTurn] + [data-action=endCombat] span")).toBeVisible();

  const attributes = await gm.evaluate(() => {
    const config = { defaultAttributesConfig: () => ({}) };
    Hooks.callAll("combat-tracker-dock-init", config);
    const { system } = game.actors.getName("Ana");
    return config.defaultAttributesConfig()[game.system.id].map(({ attr }) => foundry.utils.getProperty(system, attr));
  });
  expect(attributes).toEqual([20, 10]);
});

test("a row's menu groups unlike monsters, and the group's own hides it and breaks it up", async ({ table }) => {
  const [gm, ana] = await Promise.all([table.seat("gm"), table.seat("player1")]);
  const { Orc } = await setScene(gm, { Orc: orc({ tokens: orcs(2) }), Chief: orc() }, { combat: true });
  await Promise.all([gm, ana].map(openTracker));
  await openMenu(row(gm, Orc.combatant));
  await gm.getByRole("button", { name: "Group with…" }).click();
  await gm.getByRole("checkbox", { name: "Chief" }).check();
  await gm.getByRole("button", { name: "Group", exact: true }).click();
  await expect(rowNames(ana)).toHaveText(["Orc ×2, Chief"]);
  await queueDice(gm, [4]);
  await gm.getByRole("button", { name: "Roll initiative", exact: true }).click();
  await expect(ana.locator("#combat .token-initiative")).toHaveText("6");
  await gm.getByRole("textbox", { name: "Initiative" }).fill("15");
  await gm.keyboard.press("Enter");
  await openMenu(gm.locator("#combat .ah-group"));
  await gm.getByRole("button", { name: "Hidden from the players" }).click();
  await expect(rowNames(ana)).toHaveCount(0);
  await gm.getByRole("button", { name: "Ungroup" }).click();
  await expect(rowNames(gm)).toHaveText(["Chief", "Orc 1", "Orc 2"]);
  await expect(row(gm, Orc.combatants[1]).getByRole("textbox", { name: "Initiative" })).toHaveValue("15");
});

test("a row follows its token's hiding, and a change to the actor that the token was made from", async ({ table }) => {
  const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  const cast = { Orc: orc({ initiative: 9 }), Ana: { ...hero("player1"), initiative: 3 } };
  const { combat, Orc, Ana } = await setScene(gm, cast, { combat: true });
  await callCombat(gm, combat, "startCombat");
  await Promise.all([gm, player].map(openTracker));
  // The actor's change is noted while the combatant is hidden, and the token's must not then pass for no news.
  await update(gm, Orc.combatant, { hidden: true });
  await update(gm, Ana.actor, { "system.hp.value": 3 });
  await expect(row(player, Ana.combatant).getByRole("textbox", { name: "HP" })).toHaveValue("3");
  await update(gm, Orc.combatant, { hidden: false });
  await expect(rowNames(player)).toHaveText(["Orc", "Ana"]);
  await update(gm, Orc.token, { hidden: true });
  await expect(rowNames(player)).toHaveText(["Ana"]);

  await update(gm, Orc.actor, { "system.stats.hp.override": 77 });
  await expect(row(gm, Orc.combatant)).toContainText("77");
});
