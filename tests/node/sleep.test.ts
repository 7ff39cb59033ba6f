// A GM's tab that freezes, drops or wakes, and the three ends of a request.
import { hero, blade, expect, hp, lastMessage, marker, orc, play, setScene, told, turnState } from "./support/index.ts";

async function fight(gm) {
  const actors = { Ana: { ...hero("player1", [blade(4)]), initiative: 9 }, Orc: orc({ initiative: 1 }) };
  const placed = await setScene(gm, actors, { combat: true });
  await gm.api("startCombat", { combat: placed.combat });
  return { ...placed, attack: { item: placed.Ana.items.Blade, targets: [placed.Orc.token], modifier: 50 } };
}

for (const first of ["timers", "messages"] as const) {
  play(`an acting tab that wakes changes nothing, with its ${first} first`, async (table) => {
    const [other, gm, ana] = [await table.seat("gm"), await table.seat("gm"), await table.seat("player1")];
    const { combat, Orc, attack } = await fight(gm);
    gm.freeze();
    await ana.api("use", attack);
    await ana.api("endTurn", { combat });
    for (let turn = 0; turn < 5; turn++) await other.api("endTurn", { combat });
    await ana.api("use", attack);
    const writes = table.writeCount;
    gm.wake({ first });
    await table.settle();
    expect([await marker(ana, combat), hp(ana, Orc.tokenActor), table.writeCount]).toEqual(["4 Ana", 17, writes]);
  });
}

play("what a frozen tab sends late does not overwrite what has been played since", async (table) => {
  const [, gm, ana] = [await table.seat("gm"), await table.seat("gm"), await table.seat("player1")];
  const { Ana, Orc, attack } = await fight(gm);
  // It freezes with the turn's cost sent, and the orc's HP still to send.
  const outage = gm.atWrite(1, { how: "freeze", write: "sent", only: "Combat" });
  await ana.api("use", attack);
  await ana.api("use", attack);
  const state = async () => [hp(ana, Orc.tokenActor), (await turnState(ana, Ana.combatant)).actions];
  expect([outage.happened, await state()]).toEqual([true, [17, 0]]);
  gm.wake();
  await table.settle();
  expect(await state()).toEqual([17, 0]);
});

for (const seconds of [20, 90]) {
  play(`with the only GM frozen for ${seconds} s, an attack and its retry wait, and land once`, async (table) => {
    const [gm, ana] = [await table.seat("gm"), await table.seat("player1")];
    const { Ana, Orc, attack } = await fight(gm);
    gm.freeze();
    const click = ana.start("use", attack);
    await table.advance(16_000);
    const retry = ana.start("use", attack);
    await table.advance((seconds - 16) * 1000);
    expect([click.done, retry.done]).toEqual([false, false]);
    gm.wake();
    await table.settle();
    expect([click.result.ok, retry.result]).toEqual([true, click.result]);
    expect([hp(ana, Orc.tokenActor), (await turnState(ana, Ana.combatant)).actions]).toEqual([21, 1]);
  });
}

play("a request that was refused when a frozen GM lost their connection never runs", async (table) => {
  const [gm, ana] = [await table.seat("gm"), await table.seat("player1")];
  const { Orc, attack } = await fight(gm);
  gm.freeze();
  const click = ana.start("use", attack);
  await table.advance(30_000);
  gm.cut();
  await table.until(() => click.done);
  expect(click.result).toMatchObject({ code: "noGM" });
  gm.answers.push(true);
  gm.wake();
  await table.advance(1000);
  gm.reconnect();
  await table.until(() => gm.closed);
  await gm.reload();
  await table.settle();
  expect([hp(ana, Orc.tokenActor), ana.game.messages.size]).toEqual([25, 0]);
});

play("a request that the last GM had begun ends as waiting, and is finished when they return", async (table) => {
  const [gm, ana] = [await table.seat("gm"), await table.seat("player1")];
  const { Orc, attack } = await fight(gm);
  gm.atWrite(1, { how: "close", only: "ChatMessage" });
  expect(await ana.api("use", attack)).toEqual({ ok: true, waiting: true, message: lastMessage(ana) });
  await table.seat("gm");
  await table.settle();
  expect(hp(ana, Orc.tokenActor)).toBe(21);
});

/** Each gives what a lone GM starts, and then what must be so once they are back. */
const CUT_SHORT = {
  async "a rest's clock"(gm, { Ana }) {
    gm.start("rest", { actors: [Ana.actor], hours: 8, advanceTime: true });
    return async (back) => expect([back.game.time.worldTime, back.game.messages.size]).toEqual([8 * 3600, 1]);
  },
  async "an initiative's card"(gm, { combat, Orc }) {
    gm.start("rollInitiative", { combat, combatants: [Orc.combatant], again: true });
    return async (back) => expect(back.game.messages.map(({ type }) => type)).toEqual(["initiative"]);
  },
  async "a chase's card"(gm, { Ana, Orc }) {
    gm.start("startChase", { quarries: [Ana.token], pursuers: [Orc.token] });
    return async (back) => expect(back.game.messages.size).toBe(1);
  },
  async "a move's charge"(gm, { Ana }) {
    void gm.document(Ana.token).move({ x: 300 }, { method: "dragging" });
    return async (back) => expect(await turnState(back, Ana.combatant)).toMatchObject({ meters: 1 });
  },
};

for (const [name, begin] of Object.entries(CUT_SHORT)) {
  play(`a lone GM who drops after the first write does not lose ${name}`, async (table) => {
    const gm = await table.seat("gm");
    const placed = await fight(gm);
    await table.settle();
    gm.atWrite(1, { how: "close", only: ({ documentName }) => documentName !== "User" });
    const check = await begin(gm, placed);
    await table.until(() => gm.closed);
    const back = await table.seat("gm");
    await table.settle();
    await check(back);
  });
}

play("the queue never waits for the GM's dice to stop rolling", async (table) => {
  const [gm, ana] = [await table.seat("gm"), await table.seat("player1")];
  const { combat, Orc } = await fight(gm);
  await gm.api("poison", { actor: Orc.token, kind: "simple" });
  gm.game.dice3d = { showForRoll: () => new Promise(() => {}) };
  const began = table.now;
  await ana.api("endTurn", { combat });
  expect([table.now - began, ana.game.messages.size]).toEqual([0, 2]);
});

play("the GM is told of a turn's effect that throws, and the turn still changes", async (table) => {
  const [gm, ana] = [await table.seat("gm"), await table.seat("player1")];
  const { combat, Orc } = await fight(gm);
  await gm.api("poison", { actor: Orc.token, kind: "simple" });
  table.allowError(/not on a d6/);
  table.queueDice([7]);
  await ana.api("endTurn", { combat });
  expect([await marker(ana, combat), told(gm)]).toEqual(["1 Orc", expect.stringContaining("Something went wrong")]);
});

play("arrow keys pressed while a move is on its way follow in order", async (table) => {
  const [gm, ana] = [await table.seat("gm"), await table.seat("player1")];
  const { Ana } = await fight(gm);
  ana.lag = 150;
  const token = ana.document(Ana.token);
  for (const [x, y] of [
    [100, 0],
    [0, 100],
    [100, 0],
  ]) {
    void token.move({ x: token.x + x, y: token.y + y }, { method: "keyboard" });
    await table.advance(40);
  }
  await table.settle();
  expect([token.x, token.y, (await turnState(gm, Ana.combatant)).meters]).toEqual([300, 200, 0]);
});

play("a tab that wakes to find its card posted by another reports no failure", async (table) => {
  const [other, gm, ana] = [await table.seat("gm"), await table.seat("gm"), await table.seat("player1")];
  const { Orc, attack } = await fight(gm);
  gm.atWrite(1, { how: "freeze", write: "held", only: "ChatMessage" });
  await ana.api("use", attack);
  gm.wake();
  await table.settle();
  expect([told(gm), other.game.messages.size, hp(ana, Orc.tokenActor)]).toEqual(["", 1, 21]);
});
