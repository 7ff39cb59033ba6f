import { expect, queueDice, read, reload, setScene, test, writes } from "./support/index.ts";

test("a scene set by the GM reaches a player, and survives a reload", async ({ table }) => {
  const [gm, player] = await Promise.all([table.seat("gm"), table.seat("player1", { lang: "pt-BR" })]);
  const { Ana, Orc, combat } = await setScene(
    gm,
    {
      Ana: { type: "character", owner: "player1", items: [{ name: "Espada", type: "weapon" }], initiative: 9 },
      Orc: { type: "monster", tokens: 3 },
    },
    { combat: true },
  );
  expect(new Set(Orc.tokenActors).size).toBe(3);
  await reload(player);
  expect(await read(player, Ana.items.Espada!, "isOwner")).toBe(true);
  expect(await read(player, Orc.tokenActor, "isOwner")).toBe(false);
  expect(await read(player, Ana.combatant, "initiative")).toBe(9);
  expect(await read(player, combat, "combatants.size")).toBe(4);
  expect(await player.evaluate(() => game.i18n.lang)).toBe("pt-BR");

  await queueDice(gm, [6, 2]);
  const before = await writes(gm);
  await player.evaluate(() => new Roll("2d6 + 1").toMessage().then(() => {}));
  await expect.poll(() => gm.evaluate(() => game.messages.contents.at(-1)?.rolls[0].total)).toBe(9);
  expect(await writes(gm)).toBe(before + 1);
});

test("a throw of dice asks the server only while faces are queued", async ({ table }) => {
  const [gm, player] = await Promise.all([table.seat("gm"), table.seat("player1")]);
  const roll = () => player.evaluate(async () => (await new Roll("2d6").evaluate()).total);
  await queueDice(gm, [6, 2]);
  expect(await roll()).toBe(8);
  // No answer would come in the test's time.
  await player.evaluate(() => practice.lag(600_000));
  expect(await roll()).toBeGreaterThanOrEqual(2);
});

test("dice roll the same at every table, and differently for each seat and after a reload", async ({ visit }) => {
  const roll = (page) => page.evaluate(async () => (await new Roll("1d1000000").evaluate()).total);
  const rolls: number[][] = [];
  for (const users of [
    ["gm", "player1"],
    ["player1", "gm"],
  ] as const) {
    await visit(async (table) => {
      const seats = { [users[0]]: await table.seat(users[0]), [users[1]]: await table.seat(users[1]) };
      const first = [await roll(seats.gm), await roll(seats.player1)];
      await reload(seats.gm);
      rolls.push([...first, await roll(seats.gm)]);
    });
  }
  expect(rolls[1]).toEqual(rolls[0]);
  expect(new Set(rolls[0]).size).toBe(3);
});

test("errors in a page are held against the test until it declares them", async ({ table }) => {
  const gm = await table.seat("gm");
  await gm.evaluate(() => {
    console.error("logged on purpose");
    setTimeout(() => Promise.reject(new Error("thrown on purpose")));
  });
  await expect.poll(() => table.unexpectedErrors()).toHaveLength(2);
  table.allowError(/on purpose/);
});
