// What Foundry and its modules expect of our documents, and the practice table would not otherwise notice.
import { expect, hero, orc, play, read, setScene } from "./support/index.ts";

const pair = { Ana: { ...hero("player1"), initiative: 12 }, Orc: orc({ initiative: 8 }) };

play("a new character's token has sight, unless it was made without", async (table) => {
  const gm = await table.seat("gm");
  const sighted = await gm.evaluate(async () => {
    const actors = await Actor.createDocuments([
      { name: "Ana", type: "character" },
      { name: "Bia", type: "character", prototypeToken: { sight: { enabled: false } } },
      { name: "Orc", type: "monster" },
    ]);
    return actors.map(({ prototypeToken }) => prototypeToken.sight.enabled);
  });
  expect(sighted).toEqual([true, false, false]);
});

play("starting a combat plays core's opening sound, once", async (table) => {
  const gm = await table.seat("gm");
  const { combat } = await setScene(gm, pair, { combat: true });
  const sounds = await gm.evaluate(async (uuid) => {
    const fight = foundry.utils.fromUuidSync(uuid);
    const played = [];
    fight._playCombatSound = (name) => played.push(name);
    await fight.startCombat();
    await fight.nextTurn();
    return played;
  }, combat);
  expect(sounds).toEqual(["startEncounter"]);
});

play(
  "starting a combat ends an effect that lasts until then",
  async (table) => {
    const gm = await table.seat("gm");
    const { Ana, combat } = await setScene(gm, pair, { combat: true });
    const effect = await gm.evaluate(async (uuid) => {
      const data = { name: "Rested", duration: { value: 0, units: "seconds", expiry: "combatStart" } };
      return (await ActiveEffect.create(data, { parent: foundry.utils.fromUuidSync(uuid) })).uuid;
    }, Ana.actor);
    expect(await read(gm, effect, "duration.expired")).toBe(false);
    await gm.api("startCombat", { combat });
    await table.settle();
    expect(await read(gm, effect, "duration.expired")).toBe(true);
  },
  { generation: 14 },
);

play("Dice So Nice 5 and 6 are told not to animate a card again, and still animate other messages", async (table) => {
  const gm = await table.seat("gm");
  const { Ana } = await setScene(gm, { Ana: hero("player1") });
  const { message } = await gm.api("test", { actor: Ana.actor, attribute: "strength" });
  const animated = await gm.evaluate(async (uuid) => {
    const messages = [foundry.utils.fromUuidSync(uuid), await ChatMessage.create({ content: "Hello" })];
    return ["diceSoNiceMessageProcessed", "diceSoNiceMessagePreProcess"].flatMap((hook) =>
      messages.map(({ id }) => {
        const decision = { willTrigger3DRoll: true };
        Hooks.callAll(hook, id, decision);
        return decision.willTrigger3DRoll;
      }),
    );
  }, message);
  expect(animated).toEqual([false, true, false, true]);
});

play("with Dice So Nice, nothing changes until the dice land or time runs out", async (table) => {
  const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  const { Ana, Orc } = await setScene(gm, { Ana: hero("player1"), Orc: orc() });
  await player.evaluate(() => {
    const shown = [];
    const showForRoll = (_roll, _user, _sync, whisper, blind) =>
      new Promise((land) => shown.push({ whisper, blind, land }));
    game.dice3d = { shown, showForRoll };
  });
  table.queueDice([9, 9, 5, 9, 9, 5]);
  const attack = { item: Ana.items.Sword, targets: [Orc.token] };
  const landing = player.start("use", attack);
  await table.advance(4000);
  expect(player.game.dice3d.shown).toHaveLength(2);
  expect([await gm.evaluate(() => game.messages.size), await read(gm, Orc.tokenActor, "system.hp.value")]).toEqual([
    0, 25,
  ]);
  await player.evaluate(() => game.dice3d.shown.splice(0).forEach(({ land }) => land()));
  await table.until(() => landing.done, 500);

  await player.api("use", { ...attack, mode: "blind" });
  expect(await read(player, Orc.tokenActor, "system.hp.value")).toBe(19);
  const seen = await player.evaluate(() =>
    game.dice3d.shown.map(({ whisper, blind }) => [whisper.every((id) => game.users.get(id).isGM), blind]),
  );
  expect(seen).toEqual([
    [true, true],
    [true, true],
  ]);
});

play("a new actor's token does not turn as it walks, unless it was made to", async (table) => {
  const gm = await table.seat("gm");
  const locked = await gm.evaluate(async () => {
    const actors = await Actor.createDocuments([
      { name: "Ana", type: "character" },
      { name: "Orc", type: "monster" },
      { name: "Cart", type: "monster", prototypeToken: { lockRotation: false } },
    ]);
    return actors.map(({ prototypeToken }) => prototypeToken.lockRotation);
  });
  expect(locked).toEqual([true, true, false]);
});

play(
  "on v14 an effect with a status and no duration shows on its token, unless it is set never to",
  async (table) => {
    const gm = await table.seat("gm");
    const { Ana } = await setScene(gm, pair);
    const effects = await gm
      .document(Ana.actor)
      .createEmbeddedDocuments("ActiveEffect", [
        { name: "Net", statuses: ["prone"] },
        { name: "Quiet", statuses: ["prone"], showIcon: 0 },
        { name: "Plain" },
      ]);
    expect(effects.map(({ showIcon }) => showIcon)).toEqual([2, 0, 1]);
  },
  { generation: 14 },
);

play("a card's content says in one line what all of its readers may know", async (table) => {
  const gm = await table.seat("gm");
  const { Ana, Orc } = await setScene(gm, pair);
  const content = async (command: string, input: object) =>
    (await read(gm, (await gm.api(command, input)).message, "content")).replace(/<.*?>/g, "");
  const attack = { item: Ana.items.Sword, targets: [Orc.token] };
  expect(await content("use", attack)).toBe("Ana: Sword");
  table.queueDice([1]);
  expect(await content("test", { actor: Ana.actor, attribute: "strength" })).toBe("Ana: Strength test · Success");
  // The orc's owner, or a blind roller, has the message too.
  expect(await content("use", { ...attack, mode: "gm" })).toBe("Action");
  expect(await content("test", { actor: Ana.actor, attribute: "strength", mode: "blind" })).toBe("Test");

  await gm.document(Orc.token).update({ name: "<b>[[1d6]]" });
  const bite = { actor: Orc.tokenActor, attack: "basic", targets: [Ana.token] };
  expect(await content("use", bite)).toMatch(/^&lt;b&gt;\(\(1d6\)\): /);
  await gm.document(Orc.token).update({ hidden: true });
  expect(await content("use", bite)).toBe("Action");
});
