import { expect, hero, HP, play, read, setScene } from "./support/index.ts";

play("a player's exploding and rerolled dice travel with the request, and the card keeps them", async (table) => {
  const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  const { Ana } = await setScene(gm, { Ana: hero("player1") });
  await gm.document(Ana.actor).update({ [HP]: 1 });
  const system = { healing: "2d4r1x + 1d4min3" };
  const [potion] = await gm
    .document(Ana.actor)
    .createEmbeddedDocuments("Item", [{ name: "Tea", type: "consumable", system }]);
  // The first round of both terms, the reroll, and two explosions.
  table.queueDice([1, 2, 1, 4, 4, 3]);
  const { message } = await player.api("use", { item: potion.uuid, targets: [Ana.token] });
  expect(await read(gm, Ana.actor, HP)).toBe(1 + 2 + 4 + 4 + 3 + 3);
  const [roll] = player.document(message).rolls;
  expect(roll.formula).toBe("2d4r1x + 1d4min3");
  expect(roll.dice.map(({ total }) => total)).toEqual([13, 3]);
  expect(roll.dice[0].results.slice(0, 3)).toEqual([
    { result: 1, active: false, rerolled: true },
    { result: 2, active: true },
    { result: 4, active: true, exploded: true },
  ]);
});
