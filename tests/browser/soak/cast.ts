import type { Page } from "@playwright/test";
import { hero, orc, update } from "../support/fight.ts";
import { api, setScene } from "../support/index.ts";

export const PLAYERS = ["player1", "player2", "player3", "player4"];
export const STOCK = 5000;

/** Only a poison, which takes a share of the maximum, can fell these. So the fight never runs out of fighters for long. */
const STURDY = ["Ana", "Bia", "Ogre"];

const kit = [
  {
    name: "Bolt",
    type: "ability",
    system: { kind: "spiritual", range: null, targets: 2, cost: 1, damage: { formula: "2d4", flat: 3 } },
  },
  { name: "Leap", type: "ability", system: { use: "movement", learning: { stage: "approved" } } },
  { name: "Potion", type: "consumable", system: { healing: "1d6", quantity: STOCK } },
  { name: "Arrow", type: "gear", system: { quantity: STOCK } },
  { name: "Lamp", type: "gear" },
  { name: "Knife", type: "weapon" },
];

export async function addPlayers(gm: Page) {
  await gm.evaluate(async (names) => {
    for (const name of names) if (!game.users.getName(name)) await CONFIG.User.documentClass.create({ name, role: 1 });
  }, PLAYERS);
}

/** Four heroes, three monsters, and a cook who never fights. Ana holds her breath all evening: a count of her turns. */
export async function setCast(gm: Page) {
  const heroes = ["Ana", "Bia", "Caio", "Dora"].map((name, at) => [name, hero(PLAYERS[at], kit)]);
  const monsters = { Ogre: orc(), Goblin: orc({ tokens: 2 }), Cook: hero("player1", kit) };
  const { combat: _, ...placed } = await setScene(gm, { ...Object.fromEntries(heroes), ...monsters });
  const cast = Object.entries(placed).flatMap(([name, { tokens, tokenActors }]) =>
    tokens.map((token, at) => ({ name, token, actor: tokenActors[at] })),
  );
  for (const { name, actor } of cast) {
    if (STURDY.includes(name))
      await update(gm, actor, { "system.stats.hp.override": 90_000, "system.hp.value": 45_000 });
  }
  // They stand in one column, where few could reach each other.
  for (const { items } of Object.values(placed))
    if (items.Sword) await update(gm, items.Sword, { "system.range": null });
  await api(gm, "holdBreath", { actor: placed.Ana.actor });
  return cast;
}

export type Cast = Awaited<ReturnType<typeof setCast>>;
