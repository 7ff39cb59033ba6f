import {
  callCombat,
  expect,
  hero,
  HP,
  lastMessage,
  orc,
  play,
  read,
  sendRequest,
  setScene,
  setSetting,
  turnState,
  update,
  type Table,
} from "./support/index.ts";

const SECRETS = /Vampiro|Lurker/;
const kit = [
  { name: "Rope", type: "gear" },
  { name: "Knife", type: "weapon" },
  { name: "Leap", type: "ability", system: { use: "movement", learning: { stage: "approved" } } },
];

/** A hidden monster is acting, and has struck one in disguise. Ana is the player's; the rest are not. */
async function setTable(table: Table) {
  const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  const actors = {
    Lurker: orc({ tokens: [{ hidden: true }], items: kit, initiative: 9 }),
    Vampiro: orc({ tokens: [{ name: "Estranho" }], initiative: 5 }),
    Ana: { ...hero("player1", kit), initiative: 1 },
  };
  const scene = await setScene(gm, actors, { combat: true });
  await callCombat(gm, scene.combat, "startCombat");
  table.queueDice([9, 9, 6]);
  const { message } = await gm.api("use", { actor: scene.Lurker.token, targets: [scene.Vampiro.token] });
  const request = await gm.api("requestTest", { actors: [scene.Lurker.token], attribute: "strength" });
  return { gm, player, ...scene, message, request: request.message };
}

/** For each command: a well-formed request that this player may not make, and the refusal that it gets. */
function forbidden({ Ana, Lurker, Vampiro, combat, message, request }) {
  const { token: actor, combatant } = Lurker;
  const item = (name) => `${Lurker.tokenActor}.Item.${Lurker.items[name].split(".").at(-1)}`;
  const row = { message, target: Vampiro.token };
  const attribute = "strength";
  const byCode = {
    notOwner: {
      test: { actor: Vampiro.actor, attribute },
      use: { actor, targets: [Ana.token] },
      applyDamage: { ...row, scale: "double" },
      undo: row,
      defend: { ...row, choice: "dodge" },
      rollDeclared: { message },
      equip: { item: item("Knife"), equipped: true },
      poison: { actor, kind: "simple" },
      holdBreath: { actor },
      breathe: { actor },
      rest: { actors: [Ana.actor, actor], hours: 1 },
      flee: { actor },
      hide: { actor },
      escape: { actor },
      rollChase: { actor },
      carry: { item: item("Rope"), place: "dropped" },
      carryTest: { actor },
      give: { item: item("Rope"), to: Ana.actor },
      giveMoney: { actor, to: Ana.actor, money: 1 },
      buy: { actor, item: Ana.items.Rope },
      learn: { item: item("Leap") },
      damage: { targets: [Ana.token, actor], amount: 1 },
      heal: { targets: [actor], amount: 1 },
      answerRequest: { message: request, actor },
      narrate: { message, actor },
    },
    notWaiting: { withdrawPost: { message } },
    notYours: {
      heroicAction: { combatant: Vampiro.combatant },
      spendAction: { combatant },
      groupAttack: { combatant, targets: [Ana.token] },
      move: { combatant, meters: 1 },
      refundMove: { combatant, id: "a" },
      rollInitiative: { combat, combatants: [combatant] },
    },
    // The card is private, so they do not learn whether it hit.
    notAHit: { react: { ...row, item: Ana.items.Leap } },
    unseen: { share: { item: item("Knife") } },
    othersTurn: { endTurn: { combat } },
    // These are aimed at the player's own hero wherever they can be.
    gmOnly: {
      compare: { actor: Ana.actor, attribute, against: 1 },
      symbolicDamage: row,
      undoReaction: row,
      setCardX: { message, x: 5 },
      cancel: { message },
      retarget: { message, to: Ana.token },
      dispute: { actor: Ana.actor, opponent: actor },
      previousTurn: { combat },
      nextRound: { combat },
      previousRound: { combat },
      withdrawHeroic: { combat },
      startCombat: { combat },
      reorder: { combatant: Ana.combatant, anchor: combatant, side: "before" },
      group: { combatants: [combatant, Ana.combatant] },
      ungroup: { combatant },
      correctTurn: { combatant: Ana.combatant, actions: 9 },
      awardX: { combatant: Ana.combatant, x: 5 },
      setSceneModifiers: { combat, modifiers: [] },
      endPoison: { actor: Ana.actor },
      setDead: { actor: Ana.actor, dead: false },
      passTurn: {},
      startChase: { quarries: [Ana.actor], pursuers: [actor] },
      runChase: {},
      ruleChase: { actor: Ana.actor, fate: "escaped" },
      endChase: {},
      award: { actors: [Ana.actor], xp: 5 },
      setLearning: { item: Ana.items.Leap, stage: "known" },
      setX: { actor: Ana.actor, x: 5 },
      joinCombat: { actors: [Ana.actor] },
      requestTest: { actors: [Ana.actor], attribute },
      forecast: { party: [Ana.actor], foes: [actor] },
    },
  };
  return Object.entries(byCode).flatMap(([code, rows]) =>
    Object.entries(rows).map(([name, input]) => ({ name, input, code })),
  );
}

/** A refusal's code from the player's own client, and from the GM's tab. Neither may give a secret away. */
async function refusals(player, name, input) {
  const forced = input?.constructor === Object ? { ...input, force: true } : input;
  const [own, remote] = await Promise.all([
    player.api(name, forced),
    sendRequest(player, name, input, { force: true }),
  ]);
  expect(JSON.stringify([own, remote]), name).not.toMatch(SECRETS);
  expect([own.ok, own.forceable, remote.ok], `${name} ${JSON.stringify(input)}`).toEqual([false, false, false]);
  return [own.code, remote.reason.key.split(".").at(-1)];
}

play("every command refuses a player who may not give it, or who sends a wrong shape", async (table) => {
  const { gm, player, ...scene } = await setTable(table);
  const rows = forbidden(scene);
  const commands = await gm.evaluate(() => Object.keys(game.system.api));
  // `turnState` is no request, and is tried below. The self-check needs a page.
  expect([...rows.map(({ name }) => name), "turnState"].toSorted()).toEqual(
    commands.filter((name) => name !== "selfCheck").toSorted(),
  );
  const before = table.writeCount;

  for (const { name, input, code } of rows) {
    // A forecast writes nothing, and so is no request.
    const remote = name === "forecast" ? "unknownCommand" : code;
    expect(await refusals(player, name, input), name).toEqual([code, remote]);
    const misshapen = [null, "text", ...Object.keys(input).map((key) => ({ ...input, [key]: [{ length: -1 }] }))];
    const codes = await Promise.all(misshapen.map((wrong) => refusals(player, name, wrong)));
    if (name !== "forecast")
      for (const each of codes.flat()) expect(each, name).toMatch(/^(badValue|missing|notNumber)$/);
  }
  expect(await player.api("turnState", null)).toBeNull();
  const edit = { actor: scene.Lurker.token, pool: "hp", entry: "-5" };
  expect(await sendRequest(player, "editPool", edit)).toMatchObject({ reason: { key: "AH.Refusal.notOwner" } });
  expect(table.writeCount).toBe(before);
});

play("a player's `force`, GM-only options and impossible dice do nothing for their own hero", async (table) => {
  const { gm, player, Ana, Vampiro, combat, message } = await setTable(table);
  const { actor, combatant } = Ana;
  const attack = { item: Ana.items.Sword, targets: [Vampiro.token] };
  const before = table.writeCount;
  for (const [name, input, code] of [
    ["use", attack, "notYourTurn"],
    ["use", { item: Ana.items.Knife }, "notEquipped"],
    ["spendAction", { combatant }, "notYourTurn"],
    ["move", { combatant, meters: 1, forced: true }, "gmOnly"],
    ["rollInitiative", { combat, again: true }, "rolledOnce"],
    ["undo", { message }, "gmOnly"],
    ["rest", { actors: [actor], hours: 8 }, "restInCombat"],
    ["rest", { actors: [actor], hours: 8, advanceTime: true }, "gmOnly"],
    ["poison", { actor, kind: "custom", amount: 1 }, "gmOnly"],
    ["holdBreath", { actor, left: 99 }, "gmOnly"],
    ["learn", { item: Ana.items.Leap, difficulty: 0 }, "gmOnly"],
  ]) {
    expect(await refusals(player, name, input), name).toEqual([code, code]);
  }
  const tested = { actor, attribute: "strength" };
  for (const extras of [
    { throws: [{ sides: 6, faces: [0] }] },
    { throws: [{ sides: 6, faces: [7] }] },
    { id: "../x" },
  ]) {
    expect(await sendRequest(player, "test", tested, extras)).toMatchObject({ ok: false });
  }
  expect(table.writeCount).toBe(before);

  table.queueDice([3]);
  const rolled = await sendRequest(player, "test", tested, { throws: [{ sides: 100, faces: [99] }] });
  expect(await read(gm, rolled.message, "system.data.faces")).toEqual([3]);
});

const NONSENSE = [1, [1], [{}], [{ pending: {} }], { steps: [{}] }];

play("a card that a player wrote or edited reaches nobody else's actor, whoever clicks", async (table) => {
  const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  await setSetting(gm, "autoApply", "nobody");
  const { Ana, Orc } = await setScene(gm, { Ana: hero("player1"), Orc: orc() });
  table.queueDice([9, 9, 6]);
  const real = (await player.api("use", { item: Ana.items.Sword, targets: [Orc.token] })).message;
  await expect(update(player, real, { "system.data.rolled.damage.total": 20 })).rejects.toThrow("lacks permission");

  const post = (changes, original = real) =>
    player.evaluate(
      async ({ real, changes }) => {
        const { type, system } = foundry.utils.fromUuidSync(real).toObject();
        return (await ChatMessage.create({ type, system: foundry.utils.mergeObject(system, changes) }))?.uuid;
      },
      { real: original, changes },
    );
  const inflated = await post({ "data.rolled.damage.total": 20 });
  // A copy of a card that has done its harm holds all that undoing it would need.
  await gm.api("applyDamage", { message: real, target: Orc.token });
  const applied = await post({});
  for (const [name, message] of [
    ["applyDamage", inflated],
    ["undo", applied],
    ["cancel", applied],
  ]) {
    expect(await gm.api(name, { message, target: Orc.token }), name).toMatchObject({ code: "untrustedCard" });
    expect(await sendRequest(player, name, { message, target: Orc.token }), name).toMatchObject({ ok: false });
  }

  const fields = Object.keys(gm.document(real).toObject().system);
  for (const nonsense of [
    { data: { targets: 1 } },
    ...fields.flatMap((field) => NONSENSE.map((value) => ({ [field]: value }))),
  ]) {
    const message = await post(nonsense);
    if (message) expect(await sendRequest(player, "undo", { message, target: Ana.token })).toMatchObject({ ok: false });
  }

  // The next GM finishes a card in mid-work, but not a player's copy of it.
  gm.atWrite(1, { how: "close", write: "lost", only: "Actor" });
  gm.start("damage", { targets: [Orc.token], amount: 5 });
  await table.until(() => gm.closed);
  await post({}, lastMessage(player));
  const next = await table.seat("gm");
  expect(await next.api("damage", { targets: [Ana.token], amount: 1 })).toMatchObject({ ok: true });
  expect([await read(next, Orc.tokenActor, HP), await read(next, Ana.actor, HP)]).toEqual([16, 19]);
  table.allowError(/TypeError|validation errors/);
});

play("a player's own card cannot give a turn's actions back", async (table) => {
  const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  const { combat, Ana } = await setScene(gm, { Ana: hero("player1") }, { combat: true });
  await callCombat(gm, combat, "startCombat");
  const { message } = await player.api("use", { item: Ana.items.Sword, targets: [] });
  const { type, system } = player.document(message).toObject();
  const copy = await player.CONFIG.ChatMessage.documentClass.create({ type, system });
  expect(await gm.api("undo", { message: copy.uuid })).toMatchObject({ code: "untrustedCard" });
  expect(await turnState(gm, Ana.combatant)).toMatchObject({ actions: 1 });
});
