import { expect, hero, orc, play, read, setScene, type Tab, things, update } from "./support/index.ts";
import { systemPacks } from "./support/packs.ts";

const rope = (system = {}) => ({ name: "Rope", type: "gear", system });
const purse = (tab: Tab, uuid: string) => {
  const { xp, money } = tab.document(uuid).system.details;
  return [xp, money];
};
const onSale = (gm: Tab, data: object, level = 2): Promise<string> =>
  gm.evaluate(async (data) => (await Item.create(data)).uuid, { ...data, ownership: { default: level } });

async function party(table) {
  const [gm, ana] = [await table.seat("gm"), await table.seat("player1")];
  const scene = await setScene(gm, {
    Ana: hero("player1"),
    Bia: hero("player2", [rope()]),
    Orc: orc({ tokens: 2, items: [rope({ quantity: 2 })] }),
  });
  await update(gm, scene.Ana.actor, { "system.details.money": 10 });
  const ropes = scene.Orc.tokenActors.map((uuid) => gm.document(uuid).items.contents[0].uuid);
  return { gm, ana, ropes, ...scene };
}

play("an award splits its totals, moves the loot, and is undone whole", async (table) => {
  const { gm, Ana, Bia, Orc, ropes } = await party(table);
  const [actors, everyone] = [
    [Ana.actor, Ana.token, Bia.actor],
    [Ana.actor, Bia.actor, ...Orc.tokenActors],
  ];
  const held = async () => (await Promise.all(everyone.map((uuid) => things(gm, uuid)))).map(String);
  const loot = [Ana, Bia].map(({ actor }, at) => ({ item: ropes[at], to: actor }));
  const { message } = await gm.api("award", { actors, xp: 25, money: "0,61", loot });
  expect([purse(gm, Ana.actor), purse(gm, Bia.actor)]).toEqual([
    [12, 10.3],
    [12, 0.3],
  ]);
  expect(await read(gm, message, "system.data.notes")).toMatchObject([{ data: { xp: 1, money: { cents: 1 } } }]);
  expect(await held()).toEqual(["Rope 2 bag", "Rope 3 bag", "Rope 0 bag", "Rope 0 bag"]);

  await gm.api("give", { item: Bia.items.Rope, to: Ana.actor, quantity: 1 });
  await gm.api("undo", { message });
  await gm.api("undo", { message });
  expect([purse(gm, Ana.actor), purse(gm, Bia.actor)]).toEqual([
    [0, 10],
    [0, 0],
  ]);
  expect(await held()).toEqual(["Rope 1 bag", "Rope 0 bag", "Rope 2 bag", "Rope 2 bag"]);
});

play("an award that makes no sense is refused, with its cause", async (table) => {
  const { gm, Ana, Bia, Orc, ropes } = await party(table);
  const actors = [Ana.actor, Bia.actor];
  const cases = {
    nothingToAward: { actors },
    nobodyEarns: { actors: [], xp: 5 },
    tooLittleToSplit: { actors, xp: 1 },
    notCents: { actors, money: 0.125 },
    tooSmall: { actors, xp: -5 },
    losesAndTakes: { actors, loot: [{ item: ropes[0], to: Orc.token }] },
  };
  for (const [code, input] of Object.entries(cases)) expect(await gm.api("award", input)).toMatchObject({ code });
  expect(gm.game.messages.size).toBe(0);
});

play("a fight pays once, whoever asks, until that is undone", async (table) => {
  const { gm, Ana } = await party(table);
  const assistant = await table.seat("assistant", { lag: 150 });
  const input = { actors: [Ana.actor], xp: 10, fight: { id: "fight", foes: [] } };
  const calls = [assistant, gm].map((tab) => tab.start("award", input));
  await table.until(() => calls.every(({ done }) => done));
  expect(calls.map(({ result }) => result.code)).toEqual(["alreadyPaid", undefined]);
  await gm.api("undo", { message: calls[1].result.message });
  await gm.api("award", input);
  expect(purse(gm, Ana.actor)).toEqual([10, 10]);
});

play("a purchase pays in cents, and too little money refuses it with the amounts", async (table) => {
  const { gm, ana, Ana } = await party(table);
  const item = await onSale(gm, rope({ price: 1.1 }));
  const buy = (rest = {}) => ana.api("buy", { actor: Ana.actor, item, ...rest });
  await buy({ quantity: 3 });
  const { message } = await buy();
  expect([purse(gm, Ana.actor), await things(gm, Ana.actor)]).toEqual([[0, 5.6], ["Rope 4 bag"]]);
  expect((await buy({ quantity: 6 })).reason).toBe("That takes 6.60, and Ana has 5.60: 1 short.");
  expect(await buy({ item: await onSale(gm, rope({ price: 1 }), 0) })).toMatchObject({ code: "itemGone" });
  expect(await buy({ item: await onSale(gm, rope()) })).toMatchObject({ code: "notForSale" });
  await ana.api("undo", { message, target: Ana.actor });
  expect([purse(gm, Ana.actor), await things(gm, Ana.actor)]).toEqual([[0, 6.7], ["Rope 3 bag"]]);
});

play(
  "a player buys from a compendium with no GM online",
  async (table) => {
    const { gm, ana, Ana } = await party(table);
    await gm.close();
    const item = await ana.evaluate(async () => {
      const items = await game.packs.get("acao-heroica.items-en").getDocuments();
      return items.find(({ name }) => name === "Sisal rope").uuid;
    });
    expect(await ana.api("buy", { actor: Ana.actor, item })).toMatchObject({ ok: true });
    expect([purse(ana, Ana.actor), await things(ana, Ana.actor)]).toEqual([[0, 9], ["Sisal rope 1 bag"]]);
  },
  { packs: systemPacks() },
);

play("what a module keeps from being paid for does not arrive", async (table) => {
  const { gm, ana, Ana, Bia } = await party(table);
  gm.Hooks.on("preUpdateActor", ({ uuid }) => uuid !== Ana.actor);
  const item = await onSale(gm, rope({ price: 1 }));
  expect(await ana.api("buy", { actor: Ana.actor, item })).toMatchObject({ code: "blocked" });
  expect(await ana.api("giveMoney", { actor: Ana.actor, to: Bia.actor, money: 1 })).toMatchObject({ code: "blocked" });
  expect([await things(gm, Ana.actor), purse(gm, Bia.actor)]).toEqual([[], [0, 0]]);
});

play("an undo takes back nothing that has been spent, unless the GM goes ahead", async (table) => {
  const { gm, ana, Ana, Bia } = await party(table);
  const bought = await ana.api("buy", { actor: Ana.actor, item: await onSale(gm, rope({ price: 1 })) });
  await ana.api("give", { item: ana.document(Ana.actor).items.getName("Rope").uuid, to: Bia.actor });
  expect(await ana.api("undo", { message: bought.message, target: Ana.actor })).toMatchObject({ code: "thingGone" });

  const { message } = await gm.api("award", { actors: [Ana.actor], money: 20 });
  await ana.api("giveMoney", { actor: Ana.actor, to: Bia.actor, money: 25 });
  expect(await gm.api("undo", { message })).toMatchObject({ code: "moneySpent", forceable: true });
  await gm.api("undo", { message, force: true });
  expect([purse(gm, Ana.actor), purse(gm, Bia.actor)]).toEqual([
    [0, 0],
    [0, 25],
  ]);
});

play("additions made within one round trip all count, and money is not spent twice", async (table) => {
  const { gm, ana, Ana, Bia } = await party(table);
  [ana.lag, gm.lag] = [150, 150];
  const atOnce = async (...calls) => {
    await table.until(() => calls.every(({ done }) => done));
    await table.settle();
    return calls.filter(({ result }) => result.ok).length;
  };
  const add = (tab: Tab, money: number) => tab.start("addEarnings", { actor: Ana.actor, money });
  await atOnce(add(ana, 0.1), add(gm, 0.2), gm.start("award", { actors: [Ana.actor], money: 5, xp: 1 }));
  expect(purse(ana, Ana.actor)).toEqual([1, 15.3]);
  const gift = { actor: Ana.actor, to: Bia.actor, money: 10 };
  expect(await atOnce(ana.start("giveMoney", gift), gm.start("giveMoney", gift))).toBe(1);
  expect([purse(ana, Ana.actor), purse(ana, Bia.actor)]).toEqual([
    [1, 5.3],
    [0, 10],
  ]);
});
