// What goes wrong with cards at other tables: copies, selections, audiences, reloads and long logs.
import { card, hero, orc, setSetting, update } from "./support/fight.ts";
import { api, catchUp, expect, queueDice, read, reload, setScene, test, writes } from "./support/index.ts";
import { HP } from "./support/situations.ts";
import { callCombat, openTracker } from "./support/tracker.ts";

const dodge = (within) => within.getByRole("button", { name: /Dodge/ });

async function duel(table) {
  const seats = await Promise.all([table.seat("gm", { lang: "pt-BR" }), table.seat("player1"), table.seat("player2")]);
  await setSetting(seats[0], "ruleset", "d6");
  return { seats, ...(await setScene(seats[0], { Ana: hero("player1"), Bia: hero("player2") })) };
}

test("a dodge from one copy of a card is one roll, shows in every copy, and is its target's alone", async ({
  table,
}) => {
  const { seats, Ana, Bia } = await duel(table);
  const [gm, ana, bia] = seats;
  await queueDice(gm, [3, 1, 6, 2]);
  const { message } = await api(gm, "use", { item: Ana.items.Sword, targets: [Bia.token] });
  await update(gm, Ana.items.Sword, { name: "Renamed" });
  await catchUp(ana);
  expect(await api(ana, "defend", { message, target: Bia.token, choice: "defend" })).toMatchObject({
    code: "notOwner",
  });

  const before = await writes(gm);
  await bia.evaluate(async () => void (await ui.chat.renderPopout()));
  // The table has no floating notification, which is one more rendering of the message, outside any log.
  await bia.evaluate(async (uuid) => {
    const floating = Object.assign(document.createElement("ol"), { id: "floating" });
    floating.append(await foundry.utils.fromUuidSync(uuid).renderHTML());
    document.body.append(floating);
  }, message);
  await dodge(bia.locator("#chat-popout")).dblclick();
  for (const log of ["#chat", "#chat-popout"])
    await expect(bia.locator(`${log} [data-outcome=dodged]`)).toHaveText("Dodged");
  await expect(card(gm, message).locator("[data-outcome=dodged]")).toHaveText(/Esquiv/);
  await expect(dodge(bia.locator("#floating"))).toBeEnabled();
  await dodge(bia.locator("#floating")).dispatchEvent("click");
  await expect(bia.locator("#notifications")).toContainText("nothing left to answer");
  expect([(await writes(bia)) - before, await read(bia, message, "rolls.length")]).toEqual([1, 2]);

  const next = await api(bia, "test", { actor: Bia.actor, attribute: "strength" });
  expect(await read(bia, next.message, "system.data")).toMatchObject({ faces: [2], modifiers: [], value: 4 });
});

test("a dodge and its damage keep their card's audience, and a blind dodge is for the GM alone", async ({ table }) => {
  const { seats, Ana, Bia } = await duel(table);
  const [gm, ana, bia] = seats;
  const exchange = async (attackMode, dodgeMode) => {
    await queueDice(gm, [5, 6, 1, 2]);
    const { message } = await api(ana, "use", { item: Ana.items.Sword, targets: [Bia.token], mode: attackMode });
    await writes(bia);
    await api(bia, "defend", { message, target: Bia.token, choice: "dodge", mode: dodgeMode });
    expect(await api(bia, "applyDamage", { message, target: Bia.token })).toMatchObject({ ok: true });
    // Cards are drawn in order, so once a later one shows, this one is up to date.
    const later = await api(gm, "test", { actor: Ana.actor, attribute: "strength" });
    for (const seat of seats) await expect(card(seat, later.message)).toBeVisible();
    await api(gm, "heal", { targets: [Bia.token], amount: 20 });
    const telltales = seats.map((seat) =>
      card(seat, message).locator(".ah-target :is(.ah-sum, [data-outcome])").count(),
    );
    return [...(await Promise.all(telltales)).map(Boolean), await read(gm, message, "rolls.length")];
  };
  expect(await exchange("public", "public")).toEqual([true, true, true, 3]);
  expect(await exchange("gm", "public")).toEqual([true, true, false, 3]);
  expect(await exchange("blind", "public")).toEqual([true, false, false, 3]);
  expect(await exchange("self", "public")).toEqual([false, true, false, 3]);
  expect(await exchange("public", "blind")).toEqual([true, false, false, 1]);

  await ana.evaluate(() => game.settings.set("core", game.release.generation < 14 ? "rollMode" : "messageMode", "odd"));
  const unknown = await api(ana, "test", { actor: Ana.actor, attribute: "strength" });
  expect(await read(ana, unknown.message, "system.mode")).toBe("gm");
});

test("a card reaches the token that was attacked, whatever is selected, targeted or on screen", async ({ table }) => {
  const [gm, ana] = await Promise.all([table.seat("gm"), table.seat("player1")]);
  await setSetting(gm, "autoApply", "nobody");
  const tokens = ["A", "B", "Estranho"].map((name) => ({ name }));
  const { combat, Ana, Vampiro } = await setScene(
    gm,
    // Ana goes first: if the poisoned one did, its turn would cost it HP on a card of its own.
    { Ana: { ...hero("player1"), initiative: 9 }, Vampiro: orc({ tokens, initiative: 1 }) },
    { combat: true },
  );
  const hp = () => Promise.all([Vampiro.actor, ...Vampiro.tokenActors].map((uuid) => read(gm, uuid, HP)));
  await update(gm, Ana.items.Sword, { "system.poison.kind": "simple" });
  await queueDice(gm, [9, 9, 7]);
  const { message } = await api(ana, "use", { item: Ana.items.Sword, targets: [Vampiro.tokens[2]] });
  await gm.evaluate(
    ([mine, other]) => {
      foundry.utils.fromUuidSync(mine).object.control();
      foundry.utils.fromUuidSync(other).object.setTarget();
    },
    [Ana.token, Vampiro.tokens[1]],
  );
  await card(gm, message).getByRole("button", { name: "Apply", exact: true }).click();
  await expect.poll(hp).toEqual([25, 25, 25, 20]);
  const effects = () =>
    Promise.all([Vampiro.actor, ...Vampiro.tokenActors].map((uuid) => read(gm, uuid, "effects.size")));
  await expect.poll(effects).toEqual([0, 0, 0, 1]);

  await callCombat(gm, combat, "startCombat");
  await openTracker(ana);
  await gm.evaluate(async () => void (await CONFIG.Scene.documentClass.create({ name: "Elsewhere", active: true })));
  await api(gm, "undo", { message, target: Vampiro.tokens[2] });
  expect([await hp(), await effects(), await read(gm, Ana.actor, HP)]).toEqual([[25, 25, 25, 25], [0, 0, 0, 0], 20]);
  await writes(ana);
  expect(await ana.locator("#sidebar").innerHTML()).not.toContain("Vampiro");
});

test("every kind of card keeps its rolls, its words and its buttons over a reload", async ({ table }) => {
  const gm = await table.seat("gm");
  const { combat, Ana, Orc } = await setScene(gm, { Ana: hero("player1"), Orc: orc() }, { combat: true });
  const { actor } = Ana;
  await api(gm, "use", { item: Ana.items.Sword, targets: [Orc.token] });
  await api(gm, "dispute", { actor, opponent: Orc.token });
  await api(gm, "rollInitiative", { combat });
  await setSetting(gm, "ruleset", "d6");
  await api(gm, "use", { actor: Orc.token, targets: [Ana.token] });
  await api(gm, "flee", { actor });
  await api(gm, "requestTest", { actors: [actor], attribute: "strength" });
  await api(gm, "test", { actor, attribute: "strength" });
  const log = async () => {
    await expect(gm.locator("#chat .ah-card")).toHaveCount(7);
    const rolls = () =>
      game.messages.contents.flatMap(({ rolls }) => rolls.map((roll) => [roll.constructor.name, roll.total]));
    return {
      rolls: await gm.evaluate(rolls),
      markup: await gm.locator("#chat .ah-card").evaluateAll((cards) => cards.map((each) => each.outerHTML)),
    };
  };
  const before = await log();
  expect(new Set(before.rolls.map(([name]) => name)).size).toBe(5);
  await reload(gm);
  expect(await log()).toEqual(before);
});

test("applying damage takes the same writes and draws with 10 messages in the log or 2,000", async ({ table }) => {
  const gm = await table.seat("gm");
  const { Ana, Orc } = await setScene(gm, { Ana: hero("player1"), Orc: orc() });
  const costAfter = async (added) => {
    await gm.evaluate(async (added) => {
      // Notes that an absent player keeps to themselves, so that the test does not wait for the log to draw them.
      const { id } = game.users.getName("player4");
      const filler = { content: "…", author: id, whisper: [id] };
      await ChatMessage.createDocuments(Array.from({ length: added }, () => structuredClone(filler)));
    }, added);
    await queueDice(gm, [9, 9, 2]);
    const { message } = await api(gm, "use", { actor: Orc.token, targets: [Ana.token] });
    await expect(card(gm, message)).toContainText("Not yet applied");
    await gm.evaluate(() => {
      if (!globalThis.drawn) Hooks.on("renderChatMessageHTML", ({ uuid }) => globalThis.drawn.push(uuid));
      globalThis.drawn = [];
    });
    const before = await writes(gm);
    await api(gm, "applyDamage", { message, target: Ana.token });
    const written = (await writes(gm)) - before;
    const later = await api(gm, "test", { actor: Ana.actor, attribute: "strength" });
    await expect(card(gm, later.message)).toBeVisible();
    const drawn = await gm.evaluate(() => globalThis.drawn);
    expect(new Set(drawn)).toEqual(new Set([message, later.message]));
    return [written, drawn.length];
  };
  const short = await costAfter(10);
  expect(await costAfter(1990)).toEqual(short);
});
