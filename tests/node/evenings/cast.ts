import { attributes, blade, giving, setScene, Table } from "../support/index.ts";
import { ARROWS, MAX_HP, MAX_USES, POTIONS } from "./model.ts";

export const BLADE_DAMAGE = 5;
export const BLAST_DAMAGE = 6;
export const SOFTENED = 2;
export const POTION_HEALING = 4;
export const STARTING_CENTS = 200;
export const TORCH_CENTS = 70;

/** Nobody moves, and a player cannot force a use. */
const ANYONE = { range: null, targets: null };

const sword = blade(BLADE_DAMAGE);
const spell = (name: string) => ({ ...giving(name, {}), system: { use: "support", cost: 1, ...ANYONE } });
const burning = { name: "Hex", transfer: false, flags: { "acao-heroica": { each: { damage: "1" } } } };
const support = (name: string, system: object) => ({ name, type: "ability", system: { use: "support", ...system } });
/** The monsters' second phase: an aura that burns the heroes. */
const fury = {
  name: "Fury",
  type: "ability",
  system: { use: "passive" },
  effects: [{ name: "Fury", flags: { "acao-heroica": { atHalf: true, each: { damage: "1", radius: 50 } } } }],
};
const items = [
  { ...sword, system: { ...sword.system, ...ANYONE } },
  { ...sword, name: "Bow", system: { ...sword.system, ...ANYONE, kind: "ranged", ammunition: "Arrow" } },
  { name: "Arrow", type: "gear", system: { quantity: ARROWS } },
  spell("Guard"),
  { ...spell("Hex"), effects: [burning] },
  support("Blast", { area: { shape: "circle", size: 50 }, damage: { formula: `${BLAST_DAMAGE}`, element: "fire" } }),
  support("Brace", { reaction: "soften", reactionAmount: `${SOFTENED}`, uses: { max: MAX_USES, per: "rest" } }),
  support("Shield", { reaction: "take", cost: 1 }),
  { name: "Potion", type: "consumable", system: { healing: `${POTION_HEALING}`, quantity: POTIONS } },
];
const system = {
  attributes: attributes(3, 3, 2, 3),
  stats: { hp: { override: MAX_HP } },
  details: { money: STARTING_CENTS / 100 },
};

/** A fight of two heroes and two tokens of one monster. None can breathe, so each keeps a count of their turns. */
export async function stage(generation: 13 | 14) {
  const table = new Table({ generation });
  const gm = await table.seat("gm");
  const hero = (initiative: number) => ({
    type: "character" as const,
    owner: "player1" as const,
    system,
    initiative,
  });
  const setups = {
    Ana: { ...hero(9), items },
    Bia: hero(7),
    Orc: {
      type: "monster" as const,
      system: { ...system, resistant: ["fire"], basicAttack: { damage: { formula: `${BLADE_DAMAGE}` } } },
      items: [...items.slice(0, 1), { name: "Pelt", type: "gear" }, fury],
      tokens: 2,
      initiative: 5,
    },
  };
  const { combat, ...placed } = await setScene(gm, setups, { combat: true });
  await gm.api("startCombat", { combat });
  const cast = Object.values(placed).flatMap(({ tokens, tokenActors, combatants }) =>
    tokenActors.map((actor, at) => {
      const { type, items } = gm.document(actor);
      const owned = Object.fromEntries(items.map(({ name, uuid }) => [name, uuid]));
      return { actor, token: tokens[at], combatant: combatants[at], isHero: type === "character", items: owned };
    }),
  );
  for (const { actor } of cast) await gm.api("holdBreath", { actor });
  await gm.evaluate(async () => void (await ChatMessage.deleteDocuments([], { deleteAll: true })));
  const onSale = { name: "Torch", type: "gear", system: { price: TORCH_CENTS / 100 }, ownership: { default: 2 } };
  const torch: string = await gm.evaluate(async (data) => (await Item.create(data)).uuid, onSale);
  await table.settle();
  const world = table.world.toJSON();
  table.close();
  return { generation, world, combat, cast, torch };
}

export type Stage = Awaited<ReturnType<typeof stage>>;
export type Member = Stage["cast"][number];
