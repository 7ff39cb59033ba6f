import { hero, orc, statuses, toggleStatus } from "./support/fight.ts";
import { api, expect, queueDice, read, reload, setScene, test } from "./support/index.ts";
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
  turnState,
} from "./support/tracker.ts";

test("a whole encounter, by clicking: an ambush, a tie, nested Heroic Actions and reinforcements", async ({
  table,
}) => {
  const [gm, ana, bia] = await Promise.all([table.seat("gm"), table.seat("player1"), table.seat("player2")]);
  const seats = [gm, ana, bia];
  const { Wolf } = await setScene(gm, { Wolf: orc({ tokens: [{ x: 600 }] }) });
  const { combat, Ana, Bia, Orc, Chief } = await setScene(
    gm,
    { Ana: hero("player1"), Bia: hero("player2"), Orc: orc(), Chief: orc() },
    { combat: true },
  );
  await Promise.all([gm, bia].map(openTracker));
  const everyoneSees = async (wanted: string) => {
    for (const seat of seats) await expect.poll(() => marker(seat, combat)).toBe(wanted);
  };

  await gm.locator("#combat").getByRole("button", { name: "Surprise round" }).click();
  await gm.getByRole("radio", { name: "The foes" }).check();
  await gm.getByRole("checkbox", { name: "Chief" }).uncheck();
  await gm.getByRole("button", { name: "Start the ambush" }).click();
  await everyoneSees("1 Orc");
  await expect(bia.locator("#combat")).toContainText("Surprise round");
  await expect(heroicButton(ana)).toHaveAccessibleDescription(/no Heroic Action in a surprise round/);
  await expect(row(gm, Orc.combatant).getByRole("img", { name: "Actions left: 1" })).toBeVisible();

  // Ana, Bia and the chief tie on 7; the two heroes tie again.
  await queueDice(gm, [4, 4, 6, 5, 4, 4, 9, 2, 6]);
  await endTurnButton(gm).click();
  await expect(rowNames(bia)).toHaveText(["Orc", "Chief", "Bia", "Ana"]);
  await expect(heroicButton(ana)).toBeEnabled();
  await everyoneSees("1 Orc");

  await openMenu(row(gm, Orc.combatant));
  await row(gm, Orc.combatant).getByLabel("Metres").fill("1");
  await gm.keyboard.press("Enter");
  await expect(row(gm, Orc.combatant).locator(".ah-row-meters")).toHaveText("1 m");
  await row(gm, Orc.combatant).locator(".ah-row-name").dblclick();
  await gm.locator(".ah-sheet").getByRole("button", { name: "Basic attack" }).first().click();
  await gm.getByRole("radio", { name: "Bia" }).check();
  await gm.getByRole("button", { name: "Declare" }).click();
  const declared = ana.locator('#chat [data-stage="declared"]');
  await expect(declared).toBeVisible();
  await gm.keyboard.press("Escape");

  await heroicButton(ana).click();
  await everyoneSees("1 Ana");
  await expect(bia.getByRole("alert").filter({ hasText: "Ana acts now. Paused: Orc." })).toBeVisible();
  await expect(bia.locator("#board .token.turn-marker")).toHaveAttribute("data-token-id", Ana.token.split(".").at(-1)!);
  await expect(heroicButton(bia)).toContainText("Interrupt");
  await row(gm, Chief.combatant).getByRole("button", { name: "Interrupt" }).click();
  await everyoneSees("1 Chief");

  await reload(ana);
  await openTracker(ana);
  await expect(ana.locator("#combat .ah-stack li")).toHaveText([/Now\s+Chief\s+Interrupt/, /Ana/, /Then\s+Orc/]);
  await expect(endTurnButton(gm)).toContainText("Next: Ana");
  await endTurnButton(gm).click();
  await expect(row(ana, Ana.combatant)).toHaveAttribute("aria-current");
  await openMenu(row(ana, Ana.combatant));
  await row(ana, Ana.combatant).getByRole("button", { name: "Object" }).click();
  await expect(row(ana, Ana.combatant).getByRole("img", { name: "Actions left: 0" })).toBeVisible();
  await queueDice(gm, [8, 8, 5]);
  await endTurnButton(ana).click();
  await everyoneSees("1 Orc");
  expect(await turnState(gm, Orc.combatant)).toEqual({ active: true, actions: 1, meters: 1, heroic: true });
  await bia.locator('#sidebar-tabs [data-tab="chat"]').click();
  await bia.locator("#chat").getByRole("button", { name: "Apply", exact: true }).click();
  await expect.poll(() => read(ana, Bia.actor, "system.hp.value")).toBe(15);

  await queueDice(gm, [1]);
  await gm.locator(`#board [data-token-id="${Wolf.token.split(".").at(-1)}"] .token-body`).click({ button: "right" });
  await gm.locator('#token-hud [data-action="combat"]').click();
  await expect(rowNames(ana)).toHaveText(["Orc", "Chief", "Bia", "Ana", "Wolf"]);
  await expect(ana.locator("#combat .ah-row").last()).toContainText("Next round");
  await endTurnButton(gm).click();
  await openTracker(bia);
  await expect(endTurnButton(gm)).toHaveText("End turn and round");
  await endTurnButton(bia).click();
  await everyoneSees("2 Orc");
  await expect(ana.locator("#combat .ah-row").last()).toContainText("Waiting");
});

async function skirmish(table) {
  const [gm, ana] = await Promise.all([table.seat("gm"), table.seat("player1")]);
  const actors = {
    Ana: { ...hero("player1"), initiative: 9 },
    Orc: orc({ initiative: 5 }),
    Chief: orc({ initiative: 3 }),
  };
  const scene = await setScene(gm, actors, { combat: true });
  await callCombat(gm, scene.combat, "startCombat");
  await Promise.all([gm, ana].map(openTracker));
  return { gm, ana, ...scene };
}

test("a row moves, crawls, stands, mounts and spends actions, and says why not", async ({ table }) => {
  const { gm, ana, Ana } = await skirmish(table);
  const own = row(ana, Ana.combatant);
  const button = (name: string) => own.getByRole("button", { name, exact: true });
  const meters = own.locator(".ah-row-meters");

  await openMenu(own);
  await own.getByLabel("Metres").fill("abc");
  await button("Move").click();
  await expect(notifications(ana)).toContainText("Metres");
  await own.getByLabel("Metres").fill("0,5");
  await toggleStatus(gm, Ana.actor, "prone");
  await button("Crawl").click();
  await expect(meters).toHaveText("2 m");
  await expect(own.getByLabel("Metres")).toHaveValue("");
  await button("Stand up").click();
  await expect(notifications(ana)).toContainText("needs a whole unspent move");
  await button("Move again").click();
  await expect(meters).toHaveText("5 m");
  await button("Stand up").click();
  await button("Mount").click();
  await expect(meters).toHaveText("0.5 m");
  await expect.poll(() => statuses(ana, Ana.actor)).toEqual(["mounted"]);

  await button("Hide").dblclick();
  await expect(ana.locator(".ah-dialog")).toContainText("Dexterity");
  await queueDice(ana, [1]);
  await ana.keyboard.press("Enter");
  await expect.poll(() => statuses(gm, Ana.actor)).toEqual(["mounted", "hidden"]);
  await button("Other").click();
  await expect(notifications(ana)).toContainText("too few actions");
  await expect(notifications(ana).getByText("too few actions")).toHaveCount(1);
});

test("the key declares; one who was beaten to it is offered Interromper; the GM takes one back", async ({ table }) => {
  const { gm, ana, combat, Ana, Chief } = await skirmish(table);
  await expect(heroicButton(ana)).toHaveAccessibleDescription(/already Ana's turn/);
  await endTurnButton(ana).click();
  await expect(heroicButton(ana)).toBeEnabled();
  await ana.keyboard.press("h");
  await expect.poll(() => marker(gm, combat)).toBe("1 Ana");
  await gm.locator("#combat").getByRole("button", { name: "Take back this Heroic Action" }).click();
  await expect.poll(() => marker(ana, combat)).toBe("1 Orc");

  // Her click is sent only after the chief's has landed.
  await ana.evaluate(() => {
    const { emit } = game.socket;
    game.socket.emit = (...args) => {
      game.socket.emit = emit;
      Hooks.once("acao-heroica.heroicDeclared", () => emit.apply(game.socket, args));
    };
  });
  await heroicButton(ana).click();
  await api(gm, "heroicAction", { combatant: Chief.combatant });
  await expect(ana.getByText("Interrupt now?")).toBeVisible();
  expect(await turnState(ana, Ana.combatant)).toMatchObject({ active: false, heroic: true });
  await ana.getByRole("button", { name: "Yes" }).click();
  await expect(gm.locator("#combat .ah-stack strong")).toHaveText(["Ana", "Chief", "Orc"]);
});

test("the GM corrects a turn, notes the scene and drags a row, in the pop-out too", async ({ table }) => {
  const { gm, ana, combat, Ana, Orc, Chief } = await skirmish(table);
  await openMenu(row(gm, Ana.combatant));
  await row(gm, Ana.combatant).getByRole("button", { name: "Correct the turn" }).click();
  const dialog = gm.locator(".ah-dialog");
  await dialog.getByLabel("Actions").fill("5");
  await dialog.getByLabel("Holds a Heroic Action").uncheck();
  await gm.keyboard.press("Enter");
  await expect
    .poll(() => turnState(ana, Ana.combatant))
    .toEqual({ active: true, actions: 5, meters: 3, heroic: false });

  await gm.locator("#combat").getByRole("button", { name: "Scene" }).click();
  await dialog.getByLabel("Name").first().fill("<b>Rain</b>");
  await gm.keyboard.press("Enter");
  await expect(notifications(gm)).toContainText("Value must be a number");
  await dialog.getByLabel("Modifier").first().fill("-2");
  await dialog.getByLabel("Spiritual").first().uncheck();
  await dialog.getByRole("button", { name: "Save" }).click();
  await expect(ana.locator("#combat .ah-scene-note")).toHaveText("<b>Rain</b> −2 Melee, Unarmed, Ranged");
  const { message } = await api(ana, "use", { item: Ana.items.Sword, targets: [Orc.token] });
  expect(await read(gm, message, "system.data.modifiers")).toEqual([{ name: "<b>Rain</b>", value: -2 }]);

  await gm.evaluate(() => void ui.combat.renderPopout());
  const popped = (combatant: string) => row(gm, combatant, "#combat-popout");
  await popped(Chief.combatant).dragTo(popped(Ana.combatant), { targetPosition: { x: 60, y: 4 } });
  await expect(rowNames(ana)).toHaveText(["Chief", "Ana", "Orc"]);
  expect(await marker(ana, combat)).toBe("1 Ana");
  await gm.locator("#combat-popout .ah-end-turn").click();
  await expect(popped(Chief.combatant)).toContainText("Acting");
});

test("a hidden monster leaves no trace on a player's screen, nor a monster its numbers", async ({ table }) => {
  const [gm, ana] = await Promise.all([table.seat("gm"), table.seat("player1")]);
  const { Lurker } = await setScene(gm, { Lurker: orc({ tokens: [{ hidden: true, x: 600 }] }) });
  const actors = { Ana: hero("player1"), Vampire: orc({ tokens: [{ name: "Stranger" }] }) };
  const { combat, Vampire } = await setScene(gm, actors, { combat: true });
  const [lurker] = await addCombatants(gm, combat, [Lurker.token], { hidden: true });
  await queueDice(gm, [4, 8, 5, 9, 3]);
  await callCombat(gm, combat, "startCombat");
  await expect(gm.locator("#chat .ah-initiative li")).toHaveText([
    /Stranger\s+8\s+\+2\s+10/,
    /Ana/,
    /Lurker tie roll: 3/,
  ]);
  await expect(ana.locator("#chat .ah-initiative li")).toHaveText([
    /^\s*Stranger\s+10\s*$/,
    /^\s*Ana\s+4\s+\+3\s+7\s*$/,
  ]);
  const rolls = await ana.evaluate(() =>
    game.messages.contents[0].rolls.map((roll) => [roll.constructor.name, roll.total]),
  );
  expect(rolls).toEqual([
    ["InitiativeRoll", 8],
    ["InitiativeRoll", 7],
  ]);

  await openTracker(ana);
  await api(gm, "heroicAction", { combatant: lurker });
  await expect(ana.locator("#ah-notice")).toContainText("The GM acts now. Paused: Stranger.");
  await expect(ana.locator("#combat .ah-stack strong")).toHaveText(["The GM", "Stranger"]);
  await expect(row(ana, Vampire.combatant).locator(".ah-row-meters")).toHaveCount(0);
  expect(await ana.content()).not.toMatch(/Lurker|Vampire/);
});
