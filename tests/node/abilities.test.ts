import {
  expect,
  hero,
  HP,
  orc,
  play,
  read,
  remove,
  setScene,
  setSetting,
  statuses,
  toggleStatus,
  update,
} from "./support/index.ts";

const SP = "system.sp.value";

const addEffect = (tab, item, name, stat, value, on) =>
  tab.evaluate(
    async ({ item, effect }) =>
      void (await foundry.utils.fromUuidSync(item).createEmbeddedDocuments("ActiveEffect", [effect])),
    {
      item,
      effect: {
        name,
        transfer: false,
        changes: [{ key: `system.stats.${stat}.bonus`, mode: 2, value }],
        flags: { "acao-heroica": { on } },
      },
    },
  );

play("an attack pays its SP, leaves effects by its outcome, and is undone whole", async (table) => {
  const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  const system = {
    kind: "melee",
    cost: 3,
    targets: 2,
    addWeapon: true,
    damage: { formula: "@força" },
    poison: { kind: "complex" },
  };
  const { Ana, Orc } = await setScene(gm, {
    Ana: hero("player1", [{ name: "Rend", type: "ability", system }]),
    Orc: orc({ tokens: 2 }),
  });
  await addEffect(gm, Ana.items.Rend, "Torn", "armor", "-1", "hit");
  await addEffect(gm, Ana.items.Rend, "Wary", "defense", "1", "miss");
  await update(gm, Orc.tokenActors[1], { "system.stats.defense.override": 30 });
  const state = async () => [
    await read(player, Ana.actor, SP),
    ...(await Promise.all([HP, "system.stats.armor.total"].map((path) => read(player, Orc.tokenActor, path)))),
    await statuses(player, Orc.tokenActor),
    await read(player, Orc.tokenActors[1], "system.stats.defense.total"),
  ];

  table.queueDice([9, 9, 3]);
  const { message } = await player.api("use", { item: Ana.items.Rend, targets: Orc.tokens });
  expect(await state()).toEqual([7, 20, 1, ["poisoned"], 31]);
  await gm.api("undo", { message });
  await table.settle();
  expect(await state()).toEqual([10, 25, 2, [], 30]);

  await update(player, Ana.items.Sword, { "system.equipped": false });
  expect(await player.api("use", { item: Ana.items.Rend, targets: [] })).toMatchObject({
    reason: "Rend needs a melee weapon equipped.",
  });
});

play("support heals, an aura needs no attack, and a second blessing does not stack", async (table) => {
  const gm = await table.seat("gm");
  const { Ana, Orc } = await setScene(gm, {
    Ana: hero("player1", [
      { name: "Mend", type: "ability", system: { use: "support", cost: 2, healing: "1d6" } },
      { name: "Aura", type: "ability", system: { use: "support", damage: { formula: "1d6" } } },
    ]),
    Orc: orc(),
  });
  await addEffect(gm, Ana.items.Mend, "Blessed", "defense", "2", "hit");
  await update(gm, Ana.actor, { [HP]: 10 });
  table.queueDice([4, 3, 6]);
  for (let uses = 0; uses < 2; uses++) await gm.api("use", { item: Ana.items.Mend, targets: [] });
  expect(await Promise.all([HP, SP, "system.stats.defense.total"].map((path) => read(gm, Ana.actor, path)))).toEqual([
    17, 6, 15,
  ]);

  await toggleStatus(gm, Orc.tokenActor, "surprised");
  await gm.api("use", { item: Ana.items.Aura, targets: [Orc.token] });
  expect([await read(gm, Orc.tokenActor, HP), await statuses(gm, Orc.tokenActor)]).toEqual([21, ["surprised"]]);
});

play("with no GM a player drinks a potion, but their own card cannot reach anyone else", async (table) => {
  const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  const potion = { name: "Potion", type: "consumable", system: { healing: "5", restoring: "2", cures: ["poisoned"] } };
  const { Ana, Orc } = await setScene(gm, { Ana: hero("player1", [potion]), Orc: orc() });
  await update(gm, Ana.actor, { [HP]: 10, [SP]: 0 });
  await toggleStatus(gm, Ana.actor, "poisoned");
  await gm.close();

  const { message } = await player.api("use", { item: Ana.items.Potion, targets: [] });
  const state = [
    await read(player, Ana.actor, HP),
    await read(player, Ana.actor, SP),
    await statuses(player, Ana.actor),
  ];
  expect(state).toEqual([15, 2, []]);
  expect(await player.api("use", { item: Ana.items.Potion, targets: [] })).toMatchObject({ code: "noneLeft" });

  const [target] = await read(player, message, "system.data.targets");
  const aimedAtOrc = { ...target, uuid: Orc.token, actor: Orc.tokenActor, state: "waiting" };
  await update(player, message, { "system.data.targets": [aimedAtOrc], "system.data.rolled.healing.total": -20 });
  const back = await table.seat("gm");
  expect(await back.api("applyDamage", { message, target: Orc.token })).toMatchObject({ code: "untrustedCard" });
  expect(await read(back, Orc.tokenActor, HP)).toBe(25);
});

play("while a blow waits, the GM can move it to a protector with the same dice, or cancel it", async (table) => {
  const gm = await table.seat("gm");
  const mail = { name: "Mail", type: "armor", system: { protection: 2, equipped: true } };
  const { Ana, Bia, Orc } = await setScene(gm, { Ana: hero("player1"), Bia: hero("player2", [mail]), Orc: orc() });
  table.queueDice([9, 9, 6]);
  const { message } = await gm.api("use", { actor: Orc.token, targets: [Ana.token] });
  table.queueDice([1, 1, 1]);
  await gm.api("retarget", { message, from: Ana.token, to: Bia.token });
  await gm.api("applyDamage", { message, target: Bia.token });
  expect(await read(gm, Bia.actor, HP)).toBe(16);
  await gm.api("undo", { message, target: Bia.token });
  expect(await gm.api("applyDamage", { message, target: Ana.token })).toMatchObject({ code: "notATarget" });
  expect(await gm.api("cancel", { message })).toMatchObject({ ok: true });
  expect(await gm.api("applyDamage", { message, target: Bia.token })).toMatchObject({ code: "cardClosed" });
});

play("a declaration that the end of its fight made lapse says so", async (table) => {
  const gm = await table.seat("gm");
  const setups = { Ana: { ...hero("player1"), initiative: 9 }, Orc: orc({ initiative: 1 }) };
  const { Ana, Orc, combat } = await setScene(gm, setups, { combat: true });
  await gm.api("startCombat", { combat });
  const { message } = await gm.api("use", { item: Ana.items.Sword, targets: [Orc.token], declare: true });
  await remove(gm, combat);
  expect(await read(gm, message, "system.data")).toMatchObject({ stage: "lapsed", fightEnded: true });
});

play("a declared attack is rolled with current values, or lapses", async (table) => {
  const gm = await table.seat("gm");
  const { Ana, Orc } = await setScene(gm, { Ana: hero("player1"), Orc: orc({ tokens: 2 }) });
  const declare = async (target) =>
    (await gm.api("use", { item: Ana.items.Sword, targets: [target], declare: true })).message;
  const [first, second] = [await declare(Orc.tokens[0]), await declare(Orc.tokens[1])];
  await update(gm, Orc.tokenActor, { "system.stats.armor.override": 5 });
  await remove(gm, Orc.tokens[1]);
  table.queueDice([9, 9, 8]);
  for (const message of [first, second]) await gm.api("rollDeclared", { message });
  expect(await read(gm, second, "system.data.stage")).toBe("lapsed");
  expect(await read(gm, Orc.tokenActor, HP)).toBe(22);
});

play("a contest is rolled again until one side wins", async (table) => {
  const gm = await table.seat("gm");
  const { Ana, Orc } = await setScene(gm, { Ana: hero("player1"), Orc: orc() });
  table.queueDice([3, 3, 4, 3, 1, 2, 5, 5]);
  const { message } = await gm.api("dispute", { actor: Ana.token, opponent: Orc.token });
  const { sides, winner } = await read(gm, message, "system.data");
  expect(sides.map(({ rolls }) => rolls.map(({ faces }) => faces.join("+")))).toEqual([
    ["3+3", "1+2"],
    ["4+3", "5+5"],
  ]);
  expect(sides[winner].name).toBe("Orc");
});

play("in d6 combat a spell of flat 0 hurts, unless it is there for its effect", async (table) => {
  const gm = await table.seat("gm");
  const spell = { type: "ability", system: { use: "attack", kind: "spiritual", damage: { flat: 0 } } };
  const effects = [{ name: "Held", transfer: false, statuses: ["grappled"] }];
  const spells = [
    { ...spell, name: "Spark" },
    { ...spell, name: "Snare", effects },
  ];
  const { Ana, Orc } = await setScene(gm, { Ana: hero("player1", spells), Orc: orc({}, { answer: "defend" }) });
  await setSetting(gm, "ruleset", "d6");
  table.queueDice([6, 1, 6, 1]);
  for (const item of [Ana.items.Spark, Ana.items.Snare]) {
    await gm.api("use", { item, targets: [Orc.token] });
    expect(await read(gm, Orc.tokenActor, "system.hp.value")).toBe(23);
  }
});

play("an attack declared in a turn that was opened again is rolled when that turn ends", async (table) => {
  const gm = await table.seat("gm");
  const actors = { Ana: { ...hero("player1"), initiative: 9 }, Orc: orc({ initiative: 5 }) };
  const { Ana, Orc, combat } = await setScene(gm, actors, { combat: true });
  for (const command of ["startCombat", "endTurn", "previousTurn"]) await gm.api(command, { combat });
  await gm.api("use", { item: Ana.items.Sword, targets: [Orc.token], declare: true });
  table.queueDice([9, 9, 8]);
  await gm.api("endTurn", { combat });
  expect(await read(gm, Orc.tokenActor, HP)).toBe(19);
});
