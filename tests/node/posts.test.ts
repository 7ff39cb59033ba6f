// Play by post (P1–P3).
import { test } from "vitest";
import {
  blade,
  describe,
  expect,
  hero,
  hp,
  marker,
  moveToken,
  openTable,
  orc,
  play,
  remove,
  setScene,
  setSetting,
  squaresMoved,
  type Tab,
  type Table,
  things,
  told,
  turnState,
  update,
  writesDuring,
} from "./support/index.ts";

const WAIT = { wait: true };
const POSTED = { ok: true, waiting: true, message: expect.stringMatching(/^ChatMessage\./) };

const cards = (tab: Tab, type: string) => tab.game.messages.filter((message) => message.type === type);
const summary = (tab: Tab) =>
  cards(tab, "summary").map(({ system }) =>
    system.data.entries.map(({ command, reason }) => (reason ? `${command} ${reason.key.split(".").at(-1)}` : command)),
  );

/** Ana, then Bia, then an orc with 25 HP. Each blade deals 5, and `strike` always hits. */
async function fight(table: Table, ruleset = "combined", items: object[] = []) {
  const gm = await table.seat("gm");
  await setSetting(gm, "ruleset", ruleset);
  const rope = { name: "Rope", type: "gear" };
  const scene = await setScene(
    gm,
    {
      Ana: { ...hero("player1", [blade(5), rope]), initiative: 9 },
      Bia: { ...hero("player2", [blade(5), ...items]), initiative: 7 },
      Orc: orc({ initiative: 5, items: [blade(5)], tokens: [{ x: 200, y: 200 }] }),
    },
    { combat: true },
  );
  await gm.api("startCombat", { combat: scene.combat });
  const strike = (who: "Ana" | "Bia", extras = {}) => ({
    item: scene[who].items.Blade,
    targets: [scene.Orc.token],
    modifier: 50,
    ...WAIT,
    ...extras,
  });
  const [ana, bia] = [await table.seat("player1"), await table.seat("player2")];
  await table.settle();
  return { ...scene, gm, ana, bia, strike, end: { combat: scene.combat, ...WAIT } };
}

async function fightWithNoGM(table: Table, ruleset?: string, items?: object[]) {
  const scene = await fight(table, ruleset, items);
  await scene.gm.close();
  await table.settle();
  return scene;
}

async function arrive(table: Table, user: "gm" | "assistant" = "gm") {
  const gm = await table.seat(user);
  await table.settle();
  return gm;
}

describe("with no GM", () => {
  play("an attack waits, and is played with its own dice and narration", async (table) => {
    const { ana, Orc, Ana, strike } = await fightWithNoGM(table);
    expect(await ana.api("use", strike("Ana", { wait: false }))).toMatchObject({ code: "noGM" });
    table.queueDice([3, 8]);
    const result = await ana.api("use", strike("Ana", { narration: " From below. " }));
    expect(result).toEqual(POSTED);
    expect(ana.document(result.message).author.name).toBe("player1");
    expect(hp(ana, Orc.tokenActor)).toBe(25);

    table.queueDice([1, 1]);
    const gm = await arrive(table);
    const [{ system, author }, ...more] = cards(gm, "action");
    expect([system.data.rolled.attack.faces, system.narrations[0].text, author.name, more]).toEqual([
      [3, 8],
      "From below.",
      "gm",
      [],
    ]);
    expect(hp(ana, Orc.tokenActor)).toBe(20);
    expect(await turnState(gm, Ana.combatant)).toMatchObject({ active: true, actions: 1 });
    expect([cards(gm, "post"), summary(gm)]).toEqual([[], [["use"]]]);
    expect(await writesDuring(table, () => gm.reload())).toEqual({});
  });

  play("turns that are posted out of order are played in order, each within its budget", async (table) => {
    const { ana, bia, Orc, combat, strike, end } = await fightWithNoGM(table);
    for (let used = 0; used < 2; used++) expect(await bia.api("use", strike("Bia"))).toEqual(POSTED);
    expect(await bia.api("use", strike("Bia"))).toMatchObject({ code: "noActions" });
    expect(await bia.api("endTurn", end)).toEqual(POSTED);
    expect(await bia.api("endTurn", end)).toMatchObject({ code: "turnPosted" });
    expect(await ana.api("use", strike("Ana"))).toEqual(POSTED);
    expect(await ana.api("endTurn", end)).toEqual(POSTED);
    expect(await ana.api("endTurn", end)).toMatchObject({ code: "turnPosted" });
    // Her turn is over, so this belongs to the next.
    expect(await ana.api("use", strike("Ana"))).toEqual(POSTED);

    const gm = await arrive(table);
    expect(cards(gm, "action").map(({ alias }) => alias)).toEqual(["Ana", "Bia", "Bia"]);
    expect([await marker(gm, combat), hp(gm, Orc.tokenActor)]).toEqual(["1 Orc", 10]);
    await gm.api("endTurn", { combat });
    expect([await marker(gm, combat), hp(gm, Orc.tokenActor)]).toEqual(["2 Ana", 5]);
    expect(summary(gm)).toEqual([["use", "endTurn", "use", "use", "endTurn", "use"]]);
  });

  play("metres count against a turn that is posted ahead", async (table) => {
    const { bia, Bia } = await fightWithNoGM(table);
    const walk = { combatant: Bia.combatant, meters: 2, ...WAIT };
    expect(await bia.api("move", walk)).toEqual(POSTED);
    expect(await bia.api("move", walk)).toMatchObject({ code: "tooFar" });
  });

  play("an answer, its Apply, a requested test, a gift and a flight all wait", async (table) => {
    const { gm, ana, Ana, Bia, Orc } = await fight(table, "d6");
    table.queueDice([5]);
    const item = `${Orc.tokenActor}.Item.${Orc.items.Blade.split(".").at(-1)}`;
    const { message } = await gm.api("use", { item, targets: [Ana.token], force: true });
    const asked = await gm.api("requestTest", { actors: [Ana.actor], attribute: "strength" });
    await gm.close();
    const row = { message, target: Ana.token, ...WAIT };
    table.queueDice([2]);
    expect(await ana.api("defend", { ...row, choice: "defend", narration: "I brace." })).toEqual(POSTED);
    expect(await ana.api("defend", { ...row, choice: "dodge" })).toMatchObject({ code: "alreadyAnswered" });
    expect(await ana.api("applyDamage", row)).toEqual(POSTED);
    expect(await ana.api("answerRequest", { message: asked.message, actor: Ana.actor, ...WAIT })).toEqual(POSTED);
    expect(await ana.api("give", { item: Ana.items.Rope, to: Bia.actor, ...WAIT })).toEqual(POSTED);
    table.queueDice([1]);
    expect(await ana.api("flee", { actor: Ana.actor, ...WAIT })).toEqual(POSTED);

    const back = await arrive(table);
    expect(summary(back)).toEqual([["defend", "applyDamage", "answerRequest", "give", "flee"]]);
    // 3 + 5 + 5 against 4 + 2.
    expect(hp(back, Ana.actor)).toBe(13);
    expect(back.document(message).system.narrations).toMatchObject([{ text: "I brace.", actor: Ana.actor }]);
    expect(await things(back, Bia.actor)).toEqual(["Rope 1 bag"]);
    expect(back.document(Ana.actor).statuses.has("fleeing")).toBe(true);
  });

  play("initiative is posted once", async (table) => {
    const gm = await table.seat("gm");
    await setSetting(gm, "ruleset", "d6");
    const { combat, Ana } = await setScene(gm, { Ana: hero("player1") }, { combat: true });
    await gm.close();
    const ana = await table.seat("player1");
    table.queueDice([2, 6]);
    expect(await ana.api("rollInitiative", { combat, ...WAIT })).toEqual(POSTED);
    expect(await ana.api("rollInitiative", { combat, ...WAIT })).toMatchObject({ code: "rolledOnce" });
    expect((await arrive(table)).document(Ana.combatant).initiative).toBe(2);
  });

  play("the GM's tab trusts a post's dice and modifier, and nothing else", async (table) => {
    const { ana, Ana, Bia, Orc, strike } = await fightWithNoGM(table);
    const edit = async (change: (data) => object) => {
      const { message } = await ana.api("use", strike("Ana"));
      const post = ana.document(message);
      await post.update({ system: { data: change(post.system.data) } }, { byEngine: true });
    };
    await edit(({ preview }) => ({ preview: { data: preview.data.replaceAll('"total":5', '"total":24') } }));
    await edit(() => ({ request: { input: JSON.stringify(strike("Bia")), force: true }, turn: null }));
    await edit(() => ({ request: { throws: [{ sides: 10, faces: [11, 11] }] }, turn: null }));
    await edit(() => ({
      request: { name: "damage", input: JSON.stringify({ targets: [Bia.token], amount: 9 }) },
      turn: null,
    }));
    await edit(() => ({ request: { input: "{" }, turn: null }));
    await edit(() => ({ request: 7 }));
    const gm = await arrive(table);
    expect(summary(gm)).toEqual([["use", "use notOwner", "use badValue", "damage notOwner", "use badValue"]]);
    expect([hp(gm, Orc.tokenActor), hp(gm, Bia.actor), hp(gm, Ana.actor)]).toEqual([20, 20, 20]);
  });
});

describe("later posts count the earlier ones", () => {
  play("a weapon is put away and drawn in its place in the turn", async (table) => {
    const axe = { name: "Axe", type: "weapon", system: { damage: { formula: "9" } } };
    const { bia, Bia, strike, Ana, ana, end } = await fightWithNoGM(table, "combined", [axe]);
    const equip = (item: string, equipped: boolean) => bia.api("equip", { item, equipped, ...WAIT });
    expect(await equip(Bia.items.Axe, true)).toEqual(POSTED);
    expect(await bia.api("use", strike("Bia", { item: Bia.items.Axe }))).toEqual(POSTED);
    expect(await equip(Bia.items.Axe, false)).toEqual(POSTED);
    expect(await bia.api("use", strike("Bia", { item: Bia.items.Axe }))).toMatchObject({ code: "notEquipped" });
    await ana.api("use", strike("Ana"));
    expect(await ana.api("equip", { item: Ana.items.Blade, equipped: false, ...WAIT })).toEqual(POSTED);
    await ana.api("endTurn", end);
    const gm = await arrive(table);
    expect(summary(gm)).toEqual([["use", "equip", "endTurn", "equip", "use", "equip"]]);
  });

  play("points, uses, potions and money are not spent twice", async (table) => {
    const free = { use: "support", actions: 0, healing: "1" };
    const { bia, Bia, Ana } = await fightWithNoGM(table, "combined", [
      { name: "Balm", type: "ability", system: { ...free, cost: 6 } },
      { name: "Prayer", type: "ability", system: { ...free, uses: { max: 1 } } },
      { name: "Potion", type: "consumable", system: free },
    ]);
    await update(bia, Bia.actor, { "system.details.money": 10 });
    const twice = async (command: string, input: object) => {
      expect(await bia.api(command, { ...input, ...WAIT })).toEqual(POSTED);
      return (await bia.api(command, { ...input, ...WAIT })).code;
    };
    expect(await twice("use", { item: Bia.items.Balm })).toBe("tooLittleSp");
    expect(await twice("use", { item: Bia.items.Prayer })).toBe("noUsesLeft");
    expect(await twice("use", { item: Bia.items.Potion })).toBe("noneLeft");
    expect(await twice("give", { item: Bia.items.Sword, to: Ana.actor })).toBe("noneLeft");
    expect(await twice("giveMoney", { actor: Bia.actor, to: Ana.actor, money: 6 })).toBe("tooLittleMoney");
  });

  play("a potion that needs no GM still heals after the Apply before it", async (table) => {
    const gm = await table.seat("gm");
    const potion = { name: "Potion", type: "consumable", system: { healing: "4" } };
    const { Ana, Orc } = await setScene(gm, { Ana: hero("player1", [potion]), Orc: orc({ items: [blade(9)] }) });
    const { message } = await gm.api("use", { item: Orc.items.Blade, targets: [Ana.token], modifier: 50 });
    await gm.close();
    const ana = await table.seat("player1");
    await ana.api("applyDamage", { message, ...WAIT });
    await ana.api("use", { item: Ana.items.Potion, ...WAIT });
    const back = await arrive(table);
    expect(hp(back, Ana.actor)).toBe(15);
    expect(cards(back, "summary")[0].system.data.entries.map(({ source }) => source.name)).toEqual(["Ana", "Ana"]);
  });

  play("what is done out of turn is taken from the next one", async (table) => {
    const shout = {
      name: "Shout",
      type: "ability",
      system: { use: "support", healing: "1", offTurn: true, offTurnActions: 1 },
    };
    const { bia, Bia, strike } = await fightWithNoGM(table, "combined", [shout]);
    expect(await bia.api("use", { item: Bia.items.Shout, ...WAIT })).toEqual(POSTED);
    expect(await bia.api("use", strike("Bia"))).toEqual(POSTED);
    expect(await bia.api("use", strike("Bia"))).toMatchObject({ code: "noActions" });
  });

  play("what follows a Heroic Action belongs to its turn", async (table) => {
    const { gm, ana, Ana, Orc, combat, strike, end } = await fight(table);
    await gm.api("endTurn", { combat });
    await gm.close();
    const heroic = { combatant: Ana.combatant, ...WAIT };
    expect(await ana.api("heroicAction", heroic)).toEqual(POSTED);
    expect(await ana.api("heroicAction", heroic)).toMatchObject({ code: "heroicSpent" });
    expect(await ana.api("use", strike("Ana"))).toEqual(POSTED);
    expect(await ana.api("use", strike("Ana"))).toMatchObject({ code: "noActions" });
    expect(await ana.api("endTurn", end)).toEqual(POSTED);
    const back = await arrive(table);
    expect([await marker(back, combat), hp(back, Orc.tokenActor)]).toEqual(["1 Bia", 20]);
  });

  play("a token moves once the fight waits for it, and before it attacks", async (table) => {
    const { gm, ana, bia, Ana, Bia, Orc, combat, strike, end } = await fight(table);
    await update(gm, Orc.combatant, { initiative: 8 });
    for (let turn = 0; turn < 2; turn++) await gm.api("endTurn", { combat });
    await gm.close();
    await moveToken(ana, Ana.token, 1);
    expect(told(ana)).toContain("It is not Ana's turn.");
    await bia.api("endTurn", end);
    await moveToken(bia, Bia.token, 1);
    expect(told(bia)).toContain("Bia has posted that turn to its end");
    await moveToken(ana, Ana.token, 1);
    expect(await ana.api("move", { combatant: Ana.combatant, meters: 3, ...WAIT })).toMatchObject({ code: "tooFar" });
    expect(await ana.api("use", strike("Ana"))).toEqual(POSTED);
    await moveToken(ana, Ana.token, 1);
    expect(told(ana)).toContain("must stay there");

    const back = await arrive(table);
    expect([await squaresMoved(back, Ana.token), await squaresMoved(back, Bia.token)]).toEqual([1, 0]);
    expect([await marker(back, combat), hp(back, Orc.tokenActor)]).toEqual(["2 Ana", 20]);
    expect(await turnState(back, Ana.combatant)).toMatchObject({ actions: 1, meters: 2 });
  });
});

play("a player gets no new dice by editing a post, or what it rolls with", async (table) => {
  const { ana, Ana, Orc, strike } = await fightWithNoGM(table);
  const { message } = await ana.api("use", strike("Ana"));
  await update(ana, message, { "system.data.request.throws": [] });
  await remove(ana, message);
  await ana.api("use", strike("Ana", { item: Ana.items.Sword, mode: "self" }));
  await update(ana, Ana.items.Sword, { "system.damage.formula": "1d10" });
  const gm = await arrive(table);
  expect([summary(gm), hp(gm, Orc.tokenActor)]).toEqual([[["use", "use diceChanged"]], 20]);
  // The second was for her eyes alone.
  expect(cards(gm, "summary")[0].system.data.entries.map(({ subject }) => subject)).toEqual(["Blade", ""]);
});

describe("a post that is no longer possible lapses at no cost, and says why", () => {
  const cases: Record<string, (scene: Awaited<ReturnType<typeof fight>>) => Promise<unknown>> = {
    targetGone: async ({ gm, Orc, combat }) => {
      await remove(gm, Orc.token);
      await gm.api("endTurn", { combat });
    },
    defeated: async ({ gm, Bia, combat }) => {
      await gm.api("damage", { targets: [Bia.token], amount: 99 });
      await gm.api("endTurn", { combat });
    },
    turnGone: async ({ gm, combat }) => gm.api("nextRound", { combat }),
    fightOver: async ({ gm, combat }) => remove(gm, combat),
  };
  test.for(Object.keys(cases))("%s", async (code) => {
    const table = openTable();
    const scene = await fight(table);
    const { gm, bia, Bia, strike } = scene;
    await gm.evaluate(async (uuid) => {
      const bolt = { name: "Bolt", type: "ability", system: { kind: "spiritual", cost: 3, damage: { formula: "5" } } };
      await foundry.utils.fromUuidSync(uuid).createEmbeddedDocuments("Item", [bolt]);
    }, Bia.actor);
    const item = bia.document(Bia.actor).items.find(({ name }) => name === "Bolt").uuid;
    expect(await bia.api("use", strike("Bia", { item }))).toMatchObject({ code: "notYourTurn" });
    const { message } = await bia.api("use", strike("Bia", { item, ahead: true }));
    await cases[code](scene);
    await table.settle();
    expect(summary(gm)).toEqual([[`use ${code}`]]);
    expect(bia.document(message).system.data.state).toBe("lapsed");
    expect(bia.document(Bia.actor).system.sp.value).toBe(10);
  });
});

play("only a GM withdraws a post whose dice are rolled", async (table) => {
  const { gm, ana, bia, Orc, combat, strike, end } = await fight(table);
  const rolled = await bia.api("use", strike("Bia", { ahead: true }));
  const ended = await bia.api("endTurn", end);
  expect(await bia.api("withdrawPost", { message: rolled.message })).toMatchObject({ code: "diceRolled" });
  await remove(bia, rolled.message);
  expect(told(bia)).toContain("only the GM can withdraw it");
  expect(await ana.api("withdrawPost", { message: ended.message })).toMatchObject({ code: "notAuthor" });
  expect(await bia.api("withdrawPost", { message: ended.message })).toEqual({ ok: true });
  expect(await gm.api("withdrawPost", { message: rolled.message })).toEqual({ ok: true });
  await gm.api("endTurn", { combat });
  expect([await marker(gm, combat), hp(gm, Orc.tokenActor)]).toEqual(["1 Bia", 25]);
  expect(cards(bia, "post").map(({ system }) => system.data.reason.key)).toEqual(["AH.Post.withdrawn"]);
});

play("any command carries a narration, and one can be written after the roll", async (table) => {
  const { gm, ana, bia, Ana, Bia, strike, combat } = await fight(table);
  const texts = (message: string) => gm.document(message).system.narrations.map(({ text }) => text);
  const { message } = await ana.api("use", strike("Ana", { narration: "One." }));
  await ana.api("narrate", { message, actor: Ana.actor, narration: "Two." });
  expect(texts(message)).toEqual(["Two."]);
  expect(await bia.api("narrate", { message, actor: Bia.actor, narration: "No." })).toMatchObject({
    code: "notOnCard",
  });
  expect(await ana.api("use", strike("Ana", { narration: "a".repeat(5001) }))).toMatchObject({ code: "tooMany" });
  const post = await bia.api("use", strike("Bia", { ahead: true }));
  await bia.api("narrate", { message: post.message, actor: Bia.actor, narration: "Later." });
  expect(texts((await ana.api("endTurn", { combat, narration: "I wait." })).message)).toEqual(["I wait."]);
  expect(texts(cards(gm, "action").at(-1).uuid)).toEqual(["Later."]);
});

describe("a GM who is silent for 2 s", () => {
  for (const first of ["timers", "messages"] as const) {
    play(`is as good as away, and plays each post once on waking (${first} first)`, async (table) => {
      const { gm, ana, bia, Orc, combat, strike, end } = await fight(table);
      gm.freeze();
      const began = table.now;
      expect(await ana.api("use", strike("Ana"))).toEqual(POSTED);
      expect(table.now - began).toBeGreaterThanOrEqual(2000);
      expect(table.now - began).toBeLessThan(2100);
      expect(await bia.api("use", strike("Bia"))).toEqual(POSTED);
      expect(await ana.api("endTurn", end)).toEqual(POSTED);
      gm.wake({ first });
      await table.settle();
      expect([await marker(gm, combat), hp(gm, Orc.tokenActor)]).toEqual(["1 Bia", 15]);
      expect(summary(gm)).toEqual([["use", "endTurn", "use"]]);
    });
  }

  play("never runs the request of a post that was withdrawn", async (table) => {
    const { gm, ana, combat, end } = await fight(table);
    gm.freeze();
    const { message } = await ana.api("endTurn", end);
    await ana.api("withdrawPost", { message });
    await table.advance(1000);
    gm.wake();
    await table.settle();
    expect(await marker(gm, combat)).toBe("1 Ana");
  });

  test.for([900, 1100, 1600, 2100, 3000])("and only lags by %i ms, runs it once", async (lag) => {
    const table = openTable();
    const { gm, ana, Ana, Orc, strike } = await fight(table);
    gm.lag = ana.lag = lag;
    expect(await ana.api("use", strike("Ana"))).toMatchObject({ ok: true });
    await table.settle();
    expect([hp(ana, Orc.tokenActor), cards(ana, "post")]).toEqual([20, []]);
    expect(await turnState(ana, Ana.combatant)).toMatchObject({ actions: 1 });
  });
});

describe("posts are played exactly once", () => {
  async function threePosts(table: Table) {
    const { ana, bia, Ana, Bia, Orc, combat, strike, end } = await fightWithNoGM(table);
    await bia.api("use", strike("Bia"));
    await ana.api("give", { item: Ana.items.Rope, to: Bia.actor, ...WAIT });
    await ana.api("endTurn", end);
    return async () => {
      await table.settle();
      expect([await marker(ana, combat), hp(ana, Orc.tokenActor)]).toEqual(["1 Bia", 20]);
      expect([await things(ana, Ana.actor), await things(ana, Bia.actor)]).toEqual([[], ["Rope 1 bag"]]);
      expect([cards(ana, "post"), summary(ana)]).toEqual([[], [["give", "endTurn", "use"]]]);
    };
  }

  test.for([
    ["gm", "gm", 0],
    ["assistant", "gm", 20],
    ["gm", "assistant", 150],
  ] as const)("when %s and %s arrive together, with a lag of %i ms", async ([first, second, lag]) => {
    const table = openTable();
    const check = await threePosts(table);
    await Promise.all([table.seat(first, { lag }), table.seat(second, { lag })]);
    await check();
  });

  test.for(["lost", "sent"] as const)("whichever write the GM drops out at (it is %s)", async (write) => {
    for (let nth = 1; ; nth++) {
      const table = openTable();
      const check = await threePosts(table);
      const gm = await table.seat("gm", { lag: 20 });
      const outage = gm.atWrite(nth, { how: "close", write });
      await table.settle();
      await table.seat("assistant");
      await check();
      if (!outage.happened) return expect(nth).toBeGreaterThan(10);
    }
  });
});
