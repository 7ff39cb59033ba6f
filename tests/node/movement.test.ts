import {
  attributes,
  callCombat,
  expect,
  hero,
  moveToken,
  orc,
  play,
  read,
  setScene,
  setSetting,
  squaresMoved,
  toggleStatus,
  told,
  turnState,
  update,
  writesDuring,
  type Tab,
  type Table,
} from "./support/index.ts";

/** Ana walks 3 m and acts first; the orc walks 2 m. */
async function fight(table: Table, { ana = {}, ruleset = "", start = true } = {}) {
  const gm = await table.seat("gm");
  if (ruleset) await setSetting(gm, "ruleset", ruleset);
  const items = [
    { name: "Bow", type: "weapon", system: { kind: "ranged" } },
    { name: "Shield", type: "armor" },
    { name: "Leap", type: "ability", system: { use: "movement", meters: 5, actions: 0 } },
  ];
  const actors = { Ana: { ...hero("player1", items), initiative: 20, ...ana }, Orc: orc({ initiative: 10 }) };
  const scene = await setScene(gm, actors, { combat: true });
  if (start) await callCombat(gm, scene.combat, "startCombat");
  return { gm, player: await table.seat("player1"), ...scene };
}

async function expectLeft(tab: Tab, { combatant }: { combatant: string }, actions: number, meters: number | null) {
  expect(await turnState(tab, combatant)).toMatchObject({ actions, meters });
}

async function expectAt(tab: Tab, { token }: { token: string }, squares: number) {
  expect(await squaresMoved(tab, token)).toBe(squares);
}

const macroMove = (tab: Tab, { token }: { token: string }, waypoints: object[]) =>
  tab.evaluate(({ token, waypoints }) => foundry.utils.fromUuidSync(token).move(waypoints), { token, waypoints });

/** As Ctrl+Z does. */
const undoMove = (tab: Tab, { token }: { token: string }) =>
  tab.evaluate((uuid) => {
    const token = foundry.utils.fromUuidSync(uuid);
    return token.revertRecordedMovement(token.movementHistory.at(-1)?.movementId);
  }, token);

play("a move spends metres, and undoing it refunds them", async (table) => {
  const { gm, player, Ana } = await fight(table, { ana: { system: { attributes: attributes(4, 9, 2, 4) } } });
  expect(await writesDuring(table, () => moveToken(player, Ana.token, 6))).toEqual({ Token: 1, Combat: 1 });
  await expectLeft(player, Ana, 2, 3);
  await moveToken(player, Ana.token, 1);
  await expectLeft(player, Ana, 2, 2);
  await undoMove(player, Ana);
  await expectLeft(player, Ana, 2, 3);
  await undoMove(player, Ana);
  await expectLeft(player, Ana, 2, 9);
  await expectAt(gm, Ana, 0);
  await expectLeft(gm, Ana, 2, 9);
});

play("a move that needs actions asks for them, and one too far is refused or a warning", async (table) => {
  const { gm, player, Ana } = await fight(table);
  await moveToken(player, Ana.token, 10);
  expect(told(player)).toContain("Ana cannot cover 10 m this turn");

  player.answers.push(false, true);
  await moveToken(player, Ana.token, 4);
  await expectAt(gm, Ana, 0);
  await expectLeft(gm, Ana, 2, 3);

  await moveToken(player, Ana.token, 7);
  expect(player.questions.at(-1)).toContain("Spend 2 actions on more moves? 2 m will remain.");
  await expectLeft(player, Ana, 0, 2);
  await undoMove(player, Ana);
  await expectLeft(player, Ana, 2, 3);

  await setSetting(gm, "movementWarns", true);
  await moveToken(player, Ana.token, 10);
  expect(told(player)).toContain("The move went ahead.");
  await expectAt(gm, Ana, 10);
  await expectLeft(gm, Ana, 2, 0);
});

play("out of turn or grappled, a player is told why; a late undo is refused", async (table) => {
  const { gm, player, Ana, combat } = await fight(table);
  await toggleStatus(player, Ana.actor, "grappled");
  await moveToken(player, Ana.token, 1);
  expect(told(player)).toContain("Ana is grappled");
  await toggleStatus(player, Ana.actor, "grappled");

  await moveToken(player, Ana.token, 1);
  await expectLeft(player, Ana, 2, 2);
  await player.api("endTurn", { combat });
  await moveToken(player, Ana.token, 1);
  expect(told(player)).toContain("It is not Ana's turn.");
  expect(await macroMove(player, Ana, [{ x: 900 }])).toBe(false);

  await gm.api("endTurn", { combat });
  await expectLeft(player, Ana, 2, 3);
  // Core has cleared the history by now, so Ctrl+Z puts the token back by its own memory.
  await player.document(Ana.token).move([{ x: 100, action: "displace" }], { method: "undo", isUndo: true });
  expect(told(player)).toContain("Only a move of Ana's current turn can be undone.");
  await expectAt(player, Ana, 1);
});

play("a GM's active monster spends, may pass red, and is pushed for free", async (table) => {
  const { gm, Ana, Orc, combat } = await fight(table);
  await moveToken(gm, Orc.token, 3);
  await expectAt(gm, Orc, 3);
  expect(await macroMove(gm, Ana, [{ x: 300 }])).toBe(true);
  await expectLeft(gm, Ana, 2, 3);
  await gm.api("endTurn", { combat });
  await expectLeft(gm, Orc, 2, 2);

  await macroMove(gm, Orc, [{ x: 100 }]);
  await moveToken(gm, Orc.token, 1);
  await expectLeft(gm, Orc, 2, 1);
  gm.answers.push(true);
  await moveToken(gm, Orc.token, 8);
  expect(gm.questions).toEqual([expect.stringContaining("Orc cannot cover 8 m")]);
  await expectAt(gm, Orc, 9);
  await expectLeft(gm, Orc, 2, 0);
});

play("chains, crawling, teleports, feet, impassable ground and a Movimento ability", async (table) => {
  const { gm, player, Ana } = await fight(table);
  const undoAll = async () => {
    await player.evaluate((uuid) => foundry.utils.fromUuidSync(uuid).revertRecordedMovement(), Ana.token);
    await expectLeft(player, Ana, 2, 3);
  };
  player.answers.push(true);
  const chain = [{ x: 300, checkpoint: true }, { x: 500, checkpoint: true }, { x: 600 }];
  expect(await macroMove(player, Ana, chain)).toBe(true);
  await expectLeft(player, Ana, 1, 1);
  await undoAll();

  await macroMove(player, Ana, [
    { x: 900, action: "blink" },
    { x: 400, action: "displace" },
    { x: 300, action: "jump" },
  ]);
  await expectLeft(player, Ana, 2, 2);
  await macroMove(player, Ana, [{ x: 200, action: "crawl" }]);
  await expectLeft(player, Ana, 2, 0);
  await undoAll();
  await toggleStatus(player, Ana.actor, "prone");
  for (const action of ["crawl", "walk"]) {
    await macroMove(player, Ana, [{ x: 200, action }]);
    await expectLeft(player, Ana, 2, 1);
    await undoAll();
  }
  await toggleStatus(player, Ana.actor, "prone");

  await player.evaluate(() => void (CONFIG.Token.movement.actions.swim.getCostFunction = () => () => Infinity));
  expect(await macroMove(player, Ana, [{ x: 200, action: "swim" }])).toBe(false);
  expect(told(player)).toContain("Ana cannot pass that way.");

  expect(await player.api("use", { item: Ana.items.Leap, targets: [] })).toMatchObject({ ok: true });
  await expectLeft(player, Ana, 2, 5);
  await update(gm, await read(gm, Ana.token, "parent.uuid"), { grid: { distance: 5, units: "ft" } });
  await moveToken(player, Ana.token, 3);
  await expectLeft(gm, Ana, 2, 0.5);
});

play("under lag, moves not yet charged count, and none is paid for twice", async (table) => {
  const { gm, player, Ana } = await fight(table);
  await player.api("spendAction", { combatant: Ana.combatant });
  await player.api("spendAction", { combatant: Ana.combatant });
  gm.lag = 2000;
  await moveToken(player, Ana.token, 2);
  await expectAt(player, Ana, 2);
  await moveToken(player, Ana.token, 2);
  expect(await turnState(player, Ana.combatant), "nothing is charged yet").toMatchObject({ meters: 3 });
  expect(told(player)).toContain("Ana cannot cover 2 m");
  await undoMove(player, Ana);
  await expectAt(player, Ana, 0);
  await moveToken(player, Ana.token, 1);
  await table.settle();
  await expectLeft(player, Ana, 0, 2);

  gm.lag = 0;
  player.lag = 700;
  // Three presses of a key, each before the first has landed.
  await Promise.all([1, 2, 3].map(() => moveToken(player, Ana.token, 1)));
  await table.settle();
  await expectAt(player, Ana, 2);
  await expectLeft(player, Ana, 0, 1);
  await player.api("endTurn", { combat: await read(player, Ana.combatant, "parent.uuid") });
  await gm.api("previousTurn", { combat: await read(gm, Ana.combatant, "parent.uuid") });
  await expectLeft(gm, Ana, 0, 1);
});

play("another tab, then an assistant, charges when the acting tab has closed", async (table) => {
  const { gm, player, Ana } = await fight(table);
  const second = await table.seat("gm");
  const assistant = await table.seat("assistant");
  await moveToken(player, Ana.token, 1);
  await expectLeft(player, Ana, 2, 2);
  await second.close();
  await moveToken(player, Ana.token, 1);
  await table.advance(10_000);
  await expectLeft(player, Ana, 2, 1);

  gm.freeze();
  await moveToken(player, Ana.token, 1);
  await expectAt(assistant, Ana, 3);
  await gm.close();
  await table.advance(10_000);
  await expectLeft(player, Ana, 2, 0);
});

play("nothing is measured before a combat or in d6, where drawing a weapon is free", async (table) => {
  const { gm, player, Ana, combat } = await fight(table, { start: false });
  await moveToken(player, Ana.token, 10);
  await expectAt(player, Ana, 10);
  await setSetting(gm, "ruleset", "d6");
  await callCombat(gm, combat, "startCombat");
  await expectLeft(player, Ana, 1, null);
  await moveToken(player, Ana.token, -10);
  await expectAt(player, Ana, 0);
  expect(await player.api("equip", { item: Ana.items.Bow, equipped: true })).toEqual({ ok: true });
  await expectLeft(player, Ana, 1, null);
});

play("E5: a player pays one action to draw a weapon, and nothing else about equipping costs", async (table) => {
  const { gm, player, Ana } = await fight(table);
  const equip = (tab: Tab, name: string, equipped: boolean) => tab.api("equip", { item: Ana.items[name], equipped });
  for (const free of [equip(player, "Sword", false), equip(player, "Shield", true), equip(gm, "Bow", true)]) {
    expect(await free).toEqual({ ok: true });
  }
  await table.settle();
  expect(await read(player, Ana.items.Bow, "system.equipped")).toBe(true);
  expect(await equip(player, "Bow", true)).toEqual({ ok: true });
  await expectLeft(gm, Ana, 2, 3);
  expect(await equip(player, "Leap", true)).toMatchObject({ code: "notWearable" });

  await equip(player, "Sword", true);
  await table.settle();
  expect(await read(gm, Ana.items.Sword, "system.equipped")).toBe(true);
  await expectLeft(gm, Ana, 1, 3);

  await player.api("spendAction", { combatant: Ana.combatant });
  await equip(player, "Bow", false);
  expect(await equip(player, "Bow", true)).toMatchObject({ code: "noActions" });
  expect(await read(gm, Ana.items.Bow, "system.equipped")).toBe(false);
});

play("a weapon is paid for once when the acting tab closes between the action and the item", async (table) => {
  const { gm, player, Ana } = await fight(table);
  const acting = await table.seat("gm");
  const outage = acting.atWrite(1, { how: "close", write: "lost", only: "Item" });
  expect(await player.api("equip", { item: Ana.items.Bow, equipped: true })).toEqual({ ok: true });
  expect(outage.happened).toBe(true);
  expect(await read(gm, Ana.items.Bow, "system.equipped")).toBe(true);
  await expectLeft(gm, Ana, 1, 3);
});

play("a move that ends where it began is paid for", async (table) => {
  const { player, Ana } = await fight(table);
  const { x, parent } = player.document(Ana.token);
  await macroMove(player, Ana, [{ x: x + parent.grid.size }, { x }]);
  await table.settle();
  await expectLeft(player, Ana, 2, 1);
});
