import { expect, hero, HP, orc, play, setScene, type Tab, toggleStatus, update } from "./support/index.ts";

const positions = (tab: Tab) =>
  tab.game.settings.get("acao-heroica", "chase").current.runners.map(({ position }) => position);

/** Ana and Bia, of Destreza 3, are 20 m ahead of an orc of Destreza 2. */
async function chase(table) {
  const [gm, ana] = [await table.seat("gm"), await table.seat("player1")];
  const scene = await setScene(gm, { Ana: hero("player1"), Bia: hero("player2"), Orc: orc() });
  const { Ana, Bia, Orc } = scene;
  await gm.api("startChase", { quarries: [Ana.token, Bia.token], pursuers: [Orc.token], headStart: 20 });
  return { gm, ana, ...scene };
}

play("a player rolls their own runner once a turn, and the GM rolls for the rest", async (table) => {
  const { gm, ana, Ana, Bia } = await chase(table);
  table.queueDice([6]);
  await ana.api("rollChase", { actor: Ana.actor });
  expect(await ana.api("rollChase", { actor: Ana.actor })).toMatchObject({ code: "rolledAlready" });
  expect(await ana.api("rollChase", { actor: Bia.actor })).toMatchObject({ code: "notOwner" });
  expect(positions(ana)).toEqual([20, 20, 0]);
  table.queueDice([1, 2]);
  await gm.api("runChase", {});
  expect(positions(ana)).toEqual([32, 27, 6]);

  expect(await ana.api("rollChase", { actor: Ana.actor, turn: 0 })).toMatchObject({ code: "staleChase" });
  table.queueDice([1, 1, 1]);
  await gm.api("runChase", {});
  expect(positions(ana)).toEqual([39, 34, 11]);
  await update(gm, Ana.actor, { [HP]: 0 });
  expect(await ana.api("rollChase", { actor: Ana.actor })).toMatchObject({ code: "cannotRun" });
});

play("with no GM a runner's roll is posted once, and counts when one comes", async (table) => {
  const { gm, ana, Ana } = await chase(table);
  await gm.close();
  table.queueDice([6]);
  expect(await ana.api("rollChase", { actor: Ana.actor, wait: true })).toMatchObject({ waiting: true });
  expect(await ana.api("rollChase", { actor: Ana.actor, wait: true })).toMatchObject({ code: "rolledAlready" });
  const back = await table.seat("gm");
  await table.settle();
  table.queueDice([1, 1]);
  await back.api("runChase", {});
  expect(positions(ana)).toEqual([32, 27, 5]);
});

play("a modifier holds for every turn, and a mount's speed replaces Destreza", async (table) => {
  const { gm, Ana, Bia, Orc } = await chase(table);
  for (const { actor } of [Ana, Bia]) await update(gm, actor, { "system.mountSpeed": 8 });
  await toggleStatus(gm, Ana.actor, "mounted");
  await gm.api("ruleChase", { actor: Bia.actor, modifier: "+2" });
  await gm.api("ruleChase", { actor: Orc.token, modifier: -9 });
  table.queueDice([1, 1, 1, 1, 1, 6]);
  await gm.api("runChase", {});
  expect(positions(gm)).toEqual([37, 29, 0]);
  await gm.api("runChase", {});
  expect(positions(gm)).toEqual([54, 38, 1]);
});

play("too many actors for a fight are refused without a word of resting", async (table) => {
  const { gm, Ana } = await chase(table);
  const { reason } = await gm.api("joinCombat", { actors: Array(101).fill(Ana.actor) });
  expect(reason).toMatch(/^Actors\b.*100/);
});
