import {
  expect,
  hero,
  HP,
  lastMessage,
  orc,
  play,
  read,
  remove,
  setScene,
  setSetting,
  statuses,
  toggleStatus,
  update,
  writesDuring,
} from "./support/index.ts";

play("a hit on a monster takes three writes at most, and half, double and undo correct it", async (table) => {
  const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  const { Ana, Orc } = await setScene(gm, { Ana: hero("player1"), Orc: orc({ tokens: 3 }) });
  const hp = () => Promise.all([Orc.actor, ...Orc.tokenActors].map((uuid) => read(player, uuid, HP)));

  table.queueDice([4, 4, 7]);
  const attack = () => player.api("use", { item: Ana.items.Sword, targets: [Orc.tokens[2]] });
  const written = await writesDuring(table, attack);
  expect(written).toEqual({ Actor: 1, ChatMessage: expect.toBeOneOf([1, 2]) });
  const message = lastMessage(gm);
  expect(await hp()).toEqual([25, 25, 25, 20]);

  for (const [command, scale, left] of [
    ["applyDamage", "half", 23],
    ["applyDamage", "double", 15],
    ["undo", undefined, 25],
    ["applyDamage", undefined, 20],
  ] as const) {
    await gm.api(command, { message, target: Orc.tokens[2], scale });
    await table.settle();
    expect(await hp()).toEqual([25, 25, 25, left]);
  }
  expect(await player.api("undo", { message, target: Orc.tokens[2] })).toMatchObject({ ok: false, code: "notOwner" });
});

play("damage to a character waits, and lands once however many click", async (table) => {
  const gm = await table.seat("gm");
  let player = await table.seat("player1");
  const other = await table.seat("player2");
  const { Ana, Orc } = await setScene(gm, { Ana: hero("player1"), Orc: orc() });
  table.queueDice([9, 9, 6]);
  const { message } = await gm.api("use", { actor: Orc.token, targets: [Ana.token] });
  expect(await read(gm, Ana.actor, HP)).toBe(20);
  expect(await other.api("applyDamage", { message, target: Ana.token })).toMatchObject({ code: "notOwner" });

  player.lag = 300;
  await Promise.all(
    [player, player, gm, player].map((seat) => seat.api("applyDamage", { message, target: Ana.token })),
  );
  player = await player.reload();
  expect(await read(player, Ana.actor, HP)).toBe(14);
});

play("the world's setting decides whose damage waits", async (table) => {
  const gm = await table.seat("gm");
  const { Ana, Bia, Orc } = await setScene(gm, { Ana: hero("player1"), Bia: hero("player2"), Orc: orc() });
  await update(gm, Ana.items.Sword, { "system.targets": 2 });
  const strike = async () => {
    table.queueDice([9, 9, 5]);
    await gm.api("use", { item: Ana.items.Sword, targets: [Bia.token, Orc.token] });
    return Promise.all([Bia.actor, Orc.tokenActor].map((uuid) => read(gm, uuid, HP)));
  };
  await setSetting(gm, "autoApply", "nobody");
  expect(await strike()).toEqual([20, 25]);
  await setSetting(gm, "autoApply", "everyone");
  expect(await strike()).toEqual([15, 22]);
});

play("undo reverses what really changed, once, against current values", async (table) => {
  const gm = await table.seat("gm");
  const { Ana } = await setScene(gm, { Ana: hero("player1") });
  const hit = async (amount) => (await gm.api("damage", { targets: [Ana.token], amount })).message;
  const six = await hit(6);
  await hit("4");
  await gm.api("undo", { message: six, target: Ana.token });
  expect(await read(gm, Ana.actor, HP)).toBe(16);

  await update(gm, Ana.actor, { [HP]: 3 });
  const message = await hit(10);
  expect([await statuses(gm, Ana.actor), await read(gm, Ana.actor, "effects.size")]).toEqual([["fallen"], 1]);
  await gm.api("undo", { message, target: Ana.token });
  await gm.api("undo", { message, target: Ana.token });
  expect([await read(gm, Ana.actor, HP), await read(gm, Ana.actor, "effects.size")]).toEqual([3, 0]);

  const healing = await gm.api("heal", { targets: [Ana.actor], amount: 100 });
  expect(await read(gm, Ana.actor, HP)).toBe(20);
  await gm.api("undo", { message: healing.message });
  expect(await read(gm, Ana.actor, HP)).toBe(3);
});

play("a surprised target is easier to hit, once; the GM can overrule a miss or deal symbolic damage", async (table) => {
  const gm = await table.seat("gm");
  const { Ana, Orc } = await setScene(gm, { Ana: hero("player1"), Orc: orc() });
  const strike = async (faces) => {
    table.queueDice(faces);
    const { message } = await gm.api("use", { item: Ana.items.Sword, targets: [Orc.token] });
    return { message, target: Orc.token };
  };
  await toggleStatus(gm, Orc.tokenActor, "surprised");
  await gm.api("symbolicDamage", await strike([3, 3, 2]));
  await table.settle();
  expect(await read(gm, Orc.tokenActor, HP)).toBe(24);
  expect(await statuses(gm, Orc.tokenActor)).toEqual([]);
  const missed = await strike([3, 3, 8]);
  expect(await read(gm, Orc.tokenActor, HP)).toBe(24);
  await gm.api("applyDamage", { ...missed, force: true });
  await table.settle();
  expect(await read(gm, Orc.tokenActor, HP)).toBe(18);
});

play("bad input names its cause, and spends nothing", async (table) => {
  const [gm, player] = [await table.seat("gm"), await table.seat("player1", { lang: "pt-BR" })];
  const bolt = { name: "Raio", type: "ability", system: { kind: "spiritual", cost: 4, damage: { formula: "1d6" } } };
  const { Ana, Orc } = await setScene(gm, { Ana: hero("player1", [bolt]), Orc: orc({ tokens: 2 }) });
  const refusal = async (input, seat = player) => {
    const before = table.writeCount;
    const result = await seat.api("use", { item: Ana.items.Raio, targets: [Orc.token], ...input });
    expect([result.ok, table.writeCount]).toEqual([false, before]);
    return result.reason;
  };

  expect(await refusal({ modifier: "abc" })).toBe("Modificador precisa ser um número.");
  expect(await refusal({ modifier: "1,5" })).toContain("inteiro");
  expect(await refusal({ targets: Array(101).fill(Orc.token) })).toContain("o limite é 100");
  for (const formula of ["", "1d", "2d6+"]) {
    await update(player, Ana.items.Sword, { "system.damage.formula": formula });
    expect(await refusal({ item: Ana.items.Sword })).toMatch(/^Sword: .*fórmula/);
  }
  await remove(gm, Orc.tokens[1]);
  expect(await refusal({ targets: [Orc.tokens[1]] }, gm)).toBe("That target no longer exists.");
  await update(player, Ana.actor, { "system.sp.value": 3 });
  expect(await refusal({ force: true })).toBe("Raio custa 4 de SP, e há apenas 3.");

  await update(player, Ana.actor, { "system.sp.value": 10 });
  await gm.close();
  expect(await refusal({})).toContain("mestre conectado");
  expect(await player.api("test", { actor: Ana.actor, attribute: "strength" })).toMatchObject({ ok: true });
});

play("a card outlives its attacker, and keeps its Roll classes over a reload", async (table) => {
  let gm = await table.seat("gm");
  const { Ana, Orc } = await setScene(gm, { Ana: hero("player1"), Orc: orc({}, { revealed: true }) });
  table.queueDice([4, 2, 9, 7, 6]);
  await gm.api("test", { actor: Ana.actor, attribute: "strength", modifier: -1 });
  const { message } = await gm.api("use", { actor: Orc.token, targets: [Ana.token], morale: "high" });
  await remove(gm, Orc.token);
  gm = await gm.reload();
  const rolls = await gm.evaluate(() => {
    const [tested, attack, damage] = game.messages.contents.flatMap((each) => each.rolls);
    return {
      classes: [tested, attack, damage].map((roll) => roll.constructor.name),
      facts: [
        tested.outcome.success,
        attack.formula,
        attack.total,
        attack.hits(19),
        attack.hits(20),
        damage.against(2),
      ],
    };
  });
  expect(rolls).toEqual({
    classes: ["AttributeTestRoll", "AttackRoll", "DamageRoll"],
    facts: [false, "3d10kh2 + 3", 19, true, false, 4],
  });
  await gm.api("applyDamage", { message, target: Ana.token });
  expect(await read(gm, Ana.actor, HP)).toBe(14);
});

play("a full pool stays full through edits and equipment, and a new ruleset writes to nobody", async (table) => {
  const gm = await table.seat("gm");
  const mail = { name: "Mail", type: "armor", system: { protection: 2 } };
  const { Ana } = await setScene(gm, { Ana: hero("player1", [mail]) });
  const stored = () => read(gm, Ana.actor, "_source.system.hp.value");
  await update(gm, Ana.actor, { "system.attributes.resistance.value": 8 });
  expect(await stored()).toBe(40);

  await setSetting(gm, "ruleset", "erigor");
  await update(gm, Ana.actor, { items: [{ _id: Ana.items.Mail.split(".").at(-1), system: { equipped: true } }] });
  expect(await stored()).toBe(60);
  await update(gm, Ana.items.Mail, { "system.equipped": false });
  expect(await stored()).toBe(40);
  await update(gm, Ana.items.Mail, { "system.equipped": true });
  expect([await stored(), await read(gm, Ana.actor, "system.hp.max")]).toEqual([60, 60]);
  await setSetting(gm, "ruleset", "d6");
  expect([await stored(), await read(gm, Ana.actor, HP)]).toEqual([60, 40]);

  await update(gm, Ana.actor, { [HP]: 12 });
  await update(gm, Ana.actor, { "system.stats.hp.override": 50 });
  await update(gm, Ana.actor, { [HP]: null });
  expect(await stored()).toBe(12);
});
