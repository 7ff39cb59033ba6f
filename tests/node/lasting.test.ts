import { ability, effect, passive } from "./support/abilities.ts";
import {
  blade,
  effectNames,
  expect,
  giving,
  hero,
  hp,
  orc,
  play,
  setScene,
  setSetting,
  statuses,
  SURE,
  things,
  told,
  toggleStatus,
  turnState,
  update,
} from "./support/index.ts";

const flame = ability("Flame", {
  kind: "spiritual",
  targets: null,
  damage: { formula: "7 + @fogo", flat: 9, element: "fire" },
});

play("an element doubles, halves or does nothing, after armour", async (table) => {
  const gm = await table.seat("gm");
  const cast = await setScene(gm, {
    Ana: { ...hero("player1", [flame]), system: { elements: { fire: 2 } } },
    Weak: orc({}, { weak: ["fire"] }),
    Tough: orc({ items: [passive("Scales", {}, { resistant: "fire" })] }),
    Both: orc({}, { weak: ["fire"], resistant: ["fire"] }),
    Immune: orc({}, { weak: ["fire"], immune: ["fire"] }),
  });
  const foes = [cast.Weak, cast.Tough, cast.Both, cast.Immune];
  await gm.api("use", { item: cast.Ana.items.Flame, targets: foes.map(({ token }) => token), ...SURE });
  expect(foes.map(({ tokenActor }) => 25 - hp(gm, tokenActor))).toEqual([14, 3, 7, 0]);

  await update(gm, cast.Ana.items.Flame, { "system.damage.element": "cheese" });
  const refused = await gm.api("use", { item: cast.Ana.items.Flame, targets: [cast.Weak.token] });
  expect(refused).toMatchObject({ code: "unknownElement", reason: expect.stringContaining("cheese") });
});

play("one who is immune to poison takes the blow and not the dose", async (table) => {
  const gm = await table.seat("gm");
  const gorge = ability("Gorge", { use: "support" }, { ...effect("Sick", { on: "user" }), statuses: ["poisoned"] });
  const fang = { ...blade(3), system: { ...blade(3).system, poison: { kind: "simple" } } };
  const { Ana, Orc } = await setScene(gm, {
    Ana: hero("player1", [fang, giving("Venom", { status: "poisoned" })]),
    Orc: orc({ items: [gorge] }, { immune: ["poisoned"] }),
  });
  await gm.api("use", { item: Ana.items.Blade, targets: [Orc.token], ...SURE });
  await gm.api("use", { item: Ana.items.Venom, targets: [Orc.token] });
  expect((await gm.api("use", { item: gm.document(Orc.tokenActor).items.getName("Gorge").uuid })).ok).toBe(true);
  expect([hp(gm, Orc.tokenActor), effectNames(gm, Orc.tokenActor)]).toEqual([22, []]);
});

for (const ruleset of ["combined", "d6"]) {
  play(`half the damage lands on a miss or a dodge (${ruleset})`, async (table) => {
    const gm = await table.seat("gm");
    await setSetting(gm, "ruleset", ruleset);
    const burst = ability("Burst", { kind: "spiritual", halfOnMiss: true, damage: { formula: "11", flat: 14 } });
    const { Ana, Orc } = await setScene(gm, { Ana: hero("player1", [burst]), Orc: orc() });
    // In d6: Ataque 2 + 1 + 14, a dodge that wins, and Defesa 5 + 2 + 1.
    table.queueDice(ruleset === "d6" ? [1, 1, 6, 1] : [1, 1]);
    await gm.api("use", { item: Ana.items.Burst, targets: [Orc.token] });
    expect(hp(gm, Orc.tokenActor)).toBe(21);
  });
}

play("cover counts against ranged attacks alone, and each shot takes an arrow", async (table) => {
  const gm = await table.seat("gm");
  const bow = { ...blade(3, "Bow"), system: { ...blade(3).system, kind: "ranged", ammunition: "flecha" } };
  const arrows = { name: "Flecha", type: "gear", system: { quantity: 2 } };
  const { Ana, Orc } = await setScene(gm, { Ana: hero("player1", [bow, arrows, blade(1)]), Orc: orc() });
  await toggleStatus(gm, Orc.tokenActor, "covered");
  const attack = (item, faces) => (table.queueDice(faces), gm.api("use", { item, targets: [Orc.token] }));
  await attack(Ana.items.Bow, [5, 5]);
  expect(hp(gm, Orc.tokenActor)).toBe(25);
  const { message } = await attack(Ana.items.Bow, [5, 6]);
  await attack(Ana.items.Blade, [4, 4]);
  expect(hp(gm, Orc.tokenActor)).toBe(21);
  expect(await attack(Ana.items.Bow, [])).toMatchObject({ code: "noAmmunition" });
  await gm.api("undo", { message });
  expect(gm.document(Ana.items.Flecha).system.quantity).toBe(1);
});

play("uses run out, and come back with the fight's end or a rest, whatever is undone later", async (table) => {
  const gm = await table.seat("gm");
  const limited = (name, per) => ability(name, { use: "support", actions: 0, uses: { max: 2, per } });
  const { Ana, combat } = await setScene(
    gm,
    { Ana: hero("player1", [limited("Shout", "fight"), limited("Prayer", "rest")]) },
    { combat: true },
  );
  const left = () => [Ana.items.Shout, Ana.items.Prayer].map((item) => gm.document(item).system.uses.value);
  await gm.api("startCombat", { combat });
  const first = await gm.api("use", { item: Ana.items.Shout });
  await gm.api("use", { item: Ana.items.Shout });
  await gm.api("use", { item: Ana.items.Prayer });
  expect(await gm.api("use", { item: Ana.items.Shout })).toMatchObject({ code: "noUsesLeft", forceable: true });
  await gm.document(combat).delete();
  await table.settle();
  expect(left()).toEqual([2, 1]);
  await gm.api("use", { item: Ana.items.Shout });
  await gm.api("undo", { message: first.message });
  expect(left()).toEqual([1, 1]);
  const rest = await gm.api("rest", { actors: [Ana.actor], hours: 1 });
  expect(left()).toEqual([2, 2]);
  await gm.api("undo", { message: rest.message });
  expect(left()).toEqual([1, 1]);
});

play("an effect goes to its user, adds damage or takes an action, and ends with the fight or a rest", async (table) => {
  const gm = await table.seat("gm");
  const roar = ability(
    "Roar",
    { use: "support", actions: 0 },
    effect("Fury", { on: "user", until: "fight" }, { "stats.damageBonus.bonus": 3 }),
    effect("Dread", { until: "rest" }, { "stats.extraActions.bonus": -1 }),
  );
  const { Ana, Orc, combat } = await setScene(
    gm,
    { Ana: { ...hero("player1", [roar, blade(2)]), initiative: 9 }, Orc: orc({ initiative: 1 }) },
    { combat: true },
  );
  await gm.api("startCombat", { combat });
  await gm.api("use", { item: Ana.items.Roar, targets: [Orc.token] });
  await gm.api("use", { item: Ana.items.Blade, targets: [Orc.token], ...SURE });
  expect([hp(gm, Orc.tokenActor), (await turnState(gm, Orc.combatant)).actions]).toEqual([20, 1]);
  await gm.document(combat).delete();
  await table.settle();
  expect([effectNames(gm, Ana.actor), effectNames(gm, Orc.tokenActor)]).toEqual([[], ["Dread"]]);
  await gm.api("rest", { actors: [Orc.token], hours: 1 });
  expect(effectNames(gm, Orc.tokenActor)).toEqual([]);
});

play("burning, regeneration and an aura act as their bearer's turn starts, and can be undone", async (table) => {
  const gm = await table.seat("gm");
  const ignite = ability(
    "Ignite",
    { use: "support" },
    effect("Burning", { turns: 1, each: { damage: "@strength + 1", element: "fire" } }),
  );
  const troll = [
    passive("Regrow", { each: { healing: "4" } }),
    passive("Stench", { each: { damage: "2", radius: 1 } }),
  ];
  const { Ana, Troll, Far, Mate, combat } = await setScene(
    gm,
    {
      Ana: { ...hero("player1", [ignite]), initiative: 9 },
      Troll: orc({ items: troll, initiative: 5 }, { weak: ["fire"] }),
      Mate: orc({ initiative: 2 }),
      Far: { ...hero("player2"), initiative: 1 },
    },
    { combat: true },
  );
  const all = () => [Ana.actor, Troll.tokenActor, Mate.tokenActor, Far.actor].map((actor) => hp(gm, actor));
  await gm.api("startCombat", { combat });
  await gm.api("damage", { targets: [Troll.token], amount: 10 });
  await gm.api("use", { item: Ana.items.Ignite, targets: [Troll.token] });
  await gm.api("endTurn", { combat });
  // Ana's Força of 4, and 1, less 2 of armour, doubled.
  expect(all()).toEqual([18, 15 + 4 - 6, 25, 20]);
  await gm.api("undo", { message: gm.game.messages.contents.at(-1).uuid });
  expect(all()).toEqual([20, 15, 25, 20]);

  await gm.api("damage", { targets: [Troll.token], amount: 99 });
  await gm.api("nextRound", { combat });
  await gm.api("endTurn", { combat });
  expect(all()).toEqual([20, 0, 25, 20]);
});

play("hiding lasts until an attack, an escape ends any hold, and a rider moves at the mount's speed", async (table) => {
  const gm = await table.seat("gm");
  const { Ana, Orc } = await setScene(gm, {
    Ana: hero("player1", [giving("Net", { status: "grappled" })]),
    Orc: orc({}, { mountSpeed: 12 }),
  });
  table.queueDice([1]);
  await gm.api("hide", { actor: Ana.actor });
  await gm.api("use", { item: Ana.items.Net, targets: [Orc.token] });
  expect(await statuses(gm, Ana.actor)).toEqual(["hidden"]);
  const { message } = await gm.api("use", { item: Ana.items.Sword, targets: [Orc.token] });
  expect(await statuses(gm, Ana.actor)).toEqual([]);
  await gm.api("undo", { message });
  expect(await statuses(gm, Ana.actor)).toEqual(["hidden"]);

  table.queueDice([6, 1]);
  await gm.api("escape", { actor: Orc.token });
  expect(await statuses(gm, Orc.tokenActor)).toEqual(["grappled"]);
  await gm.api("escape", { actor: Orc.token });
  expect(await gm.api("escape", { actor: Orc.token })).toMatchObject({ code: "notHeld" });

  await toggleStatus(gm, Orc.tokenActor, "mounted");
  expect(gm.document(Orc.tokenActor).system.stats.movement.total).toBe(12);
});

const stench = passive("Stench", { each: { damage: "3", radius: 1 } });

play("a turn that the GM passes wakes no aura in the sidebar, or on a scene where nobody is", async (table) => {
  const gm = await table.seat("gm");
  const { Ana, Orc } = await setScene(gm, {
    Ana: hero("player1"),
    Orc: orc({ items: [stench] }),
    Boss: orc({ items: [stench], tokens: 0 }),
  });
  await gm.evaluate(
    async (uuids) => {
      const scene = await Scene.create({ name: "Last week" });
      const tokens = uuids.map((uuid) => foundry.utils.fromUuidSync(uuid).toObject());
      await scene.createEmbeddedDocuments("Token", tokens);
    },
    [Ana.token, Orc.token],
  );
  const { message } = await gm.api("passTurn", {});
  expect(hp(gm, Ana.actor)).toBe(17);
  expect(gm.document(message).system.data.rows.map(({ name }) => name)).toEqual(["Ana"]);
});

play("an aura does not reach across a chase, nor into a fight that its bearer has fled", async (table) => {
  const gm = await table.seat("gm");
  const { Ana, Orc, combat } = await setScene(
    gm,
    { Ana: { ...hero("player1"), initiative: 9 }, Orc: orc({ items: [stench], initiative: 1 }) },
    { combat: true },
  );
  await gm.api("startChase", { quarries: [Orc.token], pursuers: [Ana.token], headStart: 50 });
  await gm.api("runChase", {});
  expect(hp(gm, Ana.actor)).toBe(20);
  await gm.api("startCombat", { combat });
  table.queueDice([1]);
  await gm.api("flee", { actor: Orc.token, force: true });
  await gm.api("passTurn", {});
  expect(hp(gm, Ana.actor)).toBe(20);
});

play("one whom a tick fells is not healed by a later tick on the same card", async (table) => {
  const gm = await table.seat("gm");
  const { Burnt, Priest, combat } = await setScene(
    gm,
    {
      Burnt: orc({ items: [passive("Fire", { each: { damage: "9", raw: true } })], initiative: 9 }),
      Priest: orc({ items: [passive("Grace", { each: { healing: "4", radius: 1 } })], initiative: 1 }),
    },
    { combat: true },
  );
  await update(gm, Burnt.tokenActor, { "system.hp.value": 5 });
  await gm.api("passTurn", {});
  expect(hp(gm, Burnt.tokenActor)).toBe(0);
  await update(gm, Burnt.tokenActor, { "system.hp.value": 5 });
  await gm.api("group", { combatants: [Burnt.combatant, Priest.combatant] });
  await gm.api("startCombat", { combat });
  expect(hp(gm, Burnt.tokenActor)).toBe(0);
});

play("a consumable is thrown with no weapon in hand, unless it adds one", async (table) => {
  const gm = await table.seat("gm");
  const flask = (name, addWeapon) => ({
    name,
    type: "consumable",
    system: { use: "attack", kind: "ranged", addWeapon, damage: { formula: "5" } },
  });
  const { Ana, Orc } = await setScene(gm, {
    Ana: hero("player1", [flask("Acid", false), flask("Arrow", true)]),
    Orc: orc(),
  });
  const hurl = (item) => gm.api("use", { item, targets: [Orc.token], modifier: 50 });
  expect([(await hurl(Ana.items.Acid)).ok, (await hurl(Ana.items.Arrow)).ok]).toEqual([true, false]);
});

play("a d6 answer counts a resistance that was gained after the attack", async (table) => {
  const gm = await table.seat("gm");
  await setSetting(gm, "ruleset", "d6");
  const { Ana, Orc } = await setScene(gm, { Ana: hero("player1", [flame]), Orc: orc({}, { answer: "ask" }) });
  table.queueDice([5, 1]);
  const { message } = await gm.api("use", { item: Ana.items.Flame, targets: [Orc.token] });
  await update(gm, Orc.tokenActor, { "system.resistant": ["fire"] });
  await gm.api("defend", { message, target: Orc.token, choice: "defend" });
  // Half of Ataque 2 + 5 + 9, less Defesa 5 + 2 + 1.
  expect(hp(gm, Orc.tokenActor)).toBe(21);
});

play("a declared area takes whoever has walked into it, but for those that it spares", async (table) => {
  const gm = await table.seat("gm");
  const area = { shape: "circle", size: 1 };
  const nova = ability("Nova", { use: "support", area, damage: { formula: "5", raw: true } });
  const { Ana, Orc } = await setScene(gm, {
    Ana: hero("player1", [nova]),
    Orc: orc({ tokens: [{}, {}, {}] }),
  });
  const { message } = await gm.api("use", { item: Ana.items.Nova, except: [Orc.token], declare: true });
  const { x, y } = gm.document(Ana.token);
  await update(gm, Orc.tokens[2], { x: x * 2, y });
  await gm.api("rollDeclared", { message });
  expect(Orc.tokenActors.map((actor) => hp(gm, actor))).toEqual([25, 20, 20]);
});

play("an effect that is renewed keeps nothing of what the old one did each turn", async (table) => {
  const gm = await table.seat("gm");
  const ignite = (each) => ability("Ignite", { use: "support" }, effect("Burning", { each }));
  const { Ana, Bia, Orc } = await setScene(gm, {
    Ana: hero("player1", [ignite({ damage: "9", element: "fire", raw: true, radius: 5 })]),
    Bia: hero("player2", [ignite({ damage: "5" })]),
    Orc: orc({}, { weak: ["fire"] }),
  });
  for (const { items } of [Ana, Bia]) await gm.api("use", { item: items.Ignite, targets: [Orc.token] });
  await gm.api("passTurn", {});
  expect([hp(gm, Orc.tokenActor), hp(gm, Ana.actor)]).toEqual([22, 20]);
});

const bow = { name: "Bow", type: "weapon", system: { equipped: true, kind: "ranged", ammunition: "Arrow" } };

play("an undone shot gives its arrow back, though the rest were handed over", async (table) => {
  const gm = await table.seat("gm");
  const { Ana, Bia, Orc } = await setScene(gm, {
    Ana: hero("player1", [bow, { name: "Arrow", type: "gear", system: { quantity: 5 } }]),
    Bia: hero("player2"),
    Orc: orc(),
  });
  const { message } = await gm.api("use", { item: Ana.items.Bow, targets: [Orc.token] });
  await gm.api("give", { item: Ana.items.Arrow, to: Bia.actor });
  await gm.api("undo", { message });
  expect([await things(gm, Ana.actor), await things(gm, Bia.actor)]).toEqual([["Arrow 1 bag"], ["Arrow 4 bag"]]);
  await gm.api("give", { item: Ana.items.Arrow, to: Bia.actor });
  expect(await things(gm, Ana.actor)).toEqual([]);
});

play("a consumable that is its bow's own ammunition is spent once", async (table) => {
  const gm = await table.seat("gm");
  const system = { quantity: 3, use: "attack", kind: "ranged", addWeapon: true };
  const { Ana, Orc } = await setScene(gm, {
    Ana: hero("player1", [bow, { name: "Arrow", type: "consumable", system }]),
    Orc: orc(),
  });
  await gm.api("use", { item: Ana.items.Arrow, targets: [Orc.token] });
  expect(await things(gm, Ana.actor)).toEqual(["Arrow 2 bag"]);
});

play("nobody spends an action to escape from an item of their own", async (table) => {
  const gm = await table.seat("gm");
  const effects = [{ name: "Bound", transfer: true, statuses: ["grappled"] }];
  const chains = { name: "Chains", type: "gear", system: { equipped: true }, effects };
  const { Ana } = await setScene(gm, { Ana: hero("player1", [chains]) });
  const refused = await gm.api("escape", { actor: Ana.actor });
  expect(refused).toMatchObject({ code: "heldByItem", reason: expect.stringContaining("Chains") });
});

play("an aura's card is signed by whoever's turn it is, unless that gives someone hidden away", async (table) => {
  const gm = await table.seat("gm");
  const heat = passive("Heat", { each: { damage: "1", radius: 2 } });
  const { Ana, Orc } = await setScene(gm, { Ana: hero("player1"), Orc: orc({ items: [heat] }) });
  async function signature() {
    const { source, mode } = gm.document((await gm.api("passTurn", {})).message).system;
    return `${source.name} ${mode}`;
  }
  expect(await signature()).toBe("Orc public");
  await update(gm, Ana.token, { hidden: true });
  expect(await signature()).toBe("Ana gm");
  await update(gm, Ana.token, { hidden: false });
  await update(gm, Orc.token, { hidden: true });
  expect(await signature()).toBe("Ana public");
});

play("one who writes an effect on a maximum or a total is told what to write instead", async (table) => {
  const gm = await table.seat("gm");
  const { Ana } = await setScene(gm, { Ana: hero("player1") });
  const data = effect("Vigour", {}, { "hp.max": 5, "stats.armor.bonus": 1, "attributes.strength.total": 1 });
  await gm.evaluate(
    async ({ uuid, data }) =>
      void (await foundry.utils.fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [data])),
    { uuid: Ana.actor, data },
  );
  expect(told(gm).split("\n")).toEqual([
    expect.stringMatching(/system.hp.max.*system.stats.hp.bonus/),
    expect.stringContaining("system.attributes.strength.bonus"),
  ]);
});
