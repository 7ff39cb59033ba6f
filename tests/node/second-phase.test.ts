import { seededRandom } from "../support/random.ts";
import { ability, passive } from "./support/abilities.ts";
import { expect, hero, hp, orc, play, setScene, update } from "./support/index.ts";

play("a passive is never used, and a second phase holds only at half HP or less", async (table) => {
  const gm = await table.seat("gm");
  const phase = passive("Phase", { atHalf: true }, { "stats.attack.bonus": 2, "stats.hp.bonus": 10 });
  const { Orc } = await setScene(gm, { Orc: orc({ items: [phase, passive("Bulk", {}, { "stats.hp.bonus": 5 })] }) });
  const attackAt = async (value) => {
    await update(gm, Orc.tokenActor, { "system.hp.value": value });
    return gm.document(Orc.tokenActor).system.stats.attack.total;
  };
  expect([await attackAt(16), await attackAt(15), await attackAt(16)]).toEqual([3, 5, 3]);
  expect(await gm.api("use", { item: Orc.items.Phase })).toMatchObject({ code: "passive" });
});

play("a second phase that lowers the maximum costs no HP once it is undone or healed", async (table) => {
  const gm = await table.seat("gm");
  const { Orc } = await setScene(gm, {
    Orc: orc({ items: [passive("Frenzy", { atHalf: true }, { "attributes.resistance.bonus": -2 })] }),
  });
  const deal = (command, amount) => gm.api(command, { targets: [Orc.token], amount });
  const { message } = await deal("damage", 13);
  await deal("damage", 2);
  await gm.api("undo", { message });
  expect(hp(gm, Orc.tokenActor)).toBe(23);
  await deal("damage", 13);
  await deal("heal", 12);
  expect(hp(gm, Orc.tokenActor)).toBe(22);
});

play("HP that a second phase cut comes back if the blow is undone, whatever came after it", async (table) => {
  const gm = await table.seat("gm");
  const { Orc } = await setScene(gm, {
    Orc: orc({ items: [passive("Withering", { atHalf: true }, { "stats.hp.bonus": -15 })] }),
  });
  const deal = async (command, amount) => (await gm.api(command, { targets: [Orc.token], amount })).message;
  const left = () => hp(gm, Orc.tokenActor);
  const first = await deal("damage", 13);
  const second = await deal("damage", 2);
  expect(left()).toBe(8);
  await gm.api("undo", { message: first });
  expect(left()).toBe(23);

  // Without the second, the third is the blow that begins the phase.
  await deal("damage", 13);
  await deal("damage", 1);
  await gm.api("undo", { message: second });
  expect(left()).toBe(9);
  await deal("heal", 5);
  expect(left()).toBe(14);
});

play("HP that a second phase cut stays lost when the phase is removed, and no more is cut", async (table) => {
  const gm = await table.seat("gm");
  const { Ana } = await setScene(gm, {
    Ana: hero("player1", [passive("Withering", { atHalf: true }, { "stats.hp.bonus": -15 })]),
  });
  await gm.api("damage", { targets: [Ana.token], amount: 11 });
  await gm.document(Ana.items.Withering).delete();
  expect(hp(gm, Ana.actor)).toBe(5);
  await gm.api("heal", { targets: [Ana.token], amount: 3 });
  expect(hp(gm, Ana.actor)).toBe(8);
});

play("a rest's card promises no more HP than a second phase lets it give", async (table) => {
  const gm = await table.seat("gm");
  const { Orc } = await setScene(gm, {
    Orc: orc({ items: [passive("Withering", { atHalf: true }, { "stats.hp.bonus": -20 })] }),
  });
  await gm.api("damage", { targets: [Orc.token], amount: 21 });
  const { message } = await gm.api("rest", { actors: [Orc.tokenActor], hours: 1 });
  expect(hp(gm, Orc.tokenActor)).toBe(5);
  expect(gm.document(message).system.data.rows[0].notes[0].data).toMatchObject({ gain: 1, value: 5 });
});

play("SP that a second phase cut comes back if the blow is undone, and not if it is healed", async (table) => {
  const gm = await table.seat("gm");
  const frenzy = passive("Frenzy", { atHalf: true }, { "stats.sp.bonus": -6 });
  const { Ana } = await setScene(gm, { Ana: hero("player1", [frenzy, ability("Hum", { use: "support", cost: 2 })]) });
  const deal = async (command, amount) => (await gm.api(command, { targets: [Ana.token], amount })).message;
  const sp = () => gm.document(Ana.actor).system.sp.value;
  const [first, second] = [await deal("damage", 12), await deal("damage", 11)];
  await gm.api("use", { item: Ana.items.Hum, force: true });
  await gm.api("undo", { message: first });
  expect(sp()).toBe(2);
  await gm.api("applyDamage", { message: second, target: Ana.token, scale: "half" });
  expect(sp()).toBe(8);

  const third = await deal("damage", 6);
  await deal("heal", 20);
  expect(sp()).toBe(4);
  await gm.api("undo", { message: third });
  expect(sp()).toBe(8);
});

play("after any blows, cures and undos, HP is what the cards that stand would have left", async (table) => {
  const gm = await table.seat("gm");
  const random = seededRandom(1);
  const upTo = (most: number) => 1 + Math.floor(random() * most);
  for (const bonus of [-20, -15, -5, 10]) {
    const items = [passive("Phase", { atHalf: true }, { "stats.hp.bonus": bonus })];
    const { Orc } = await setScene(gm, { Orc: orc({ items }) });
    const cards: { message: string; amount: number }[] = [];
    for (let move = 0; move < 40; move++) {
      if (cards.length > 2 && random() < 0.35) {
        const [{ message }] = cards.splice(upTo(cards.length) - 1, 1);
        await gm.api("undo", { message });
      } else {
        const [command, amount] = [random() < 0.6 ? "damage" : "heal", upTo(9)];
        const { message } = await gm.api(command, { targets: [Orc.token], amount });
        cards.push({ message, amount: command === "heal" ? amount : -amount });
      }
      const left = cards.reduce((value, { amount }) => {
        const next = Math.min(Math.max(value + amount, 0), 25);
        return next <= 12 ? Math.min(next, 25 + bonus) : next;
      }, 25);
      expect(hp(gm, Orc.tokenActor), `move ${move}, with ${bonus} at half`).toBe(left);
    }
  }
});
