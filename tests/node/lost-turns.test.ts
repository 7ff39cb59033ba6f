// U3 and U4: a turn lost to something that is taken back, and stepping back.
import {
  SURE,
  hero,
  blade,
  effectNames,
  expect,
  giving,
  hp,
  HP,
  marker,
  orc,
  play,
  read,
  setScene,
  setSetting,
  statuses,
  toggleStatus,
  turnState,
  update,
} from "./support/index.ts";

/** The orc is active. Iara, who is next, has 3 HP. */
async function fight(table, options: (placed) => object = () => ({})) {
  const gm = await table.seat("gm");
  const guard = giving("Guard", { bonus: ["stats.defense", 2], turns: 1 });
  const actors = {
    Orc: orc({ initiative: 9, items: [blade(5)] }),
    Iara: { ...hero("player1", [blade(4), guard]), initiative: 6 },
    Bento: { ...hero("player2"), initiative: 3 },
  };
  const placed = await setScene(gm, actors, { combat: true });
  const { combat, Orc, Iara } = placed;
  await setSetting(gm, "autoApply", "everyone");
  await update(gm, Iara.actor, { [HP]: 3 });
  await gm.api("startCombat", { combat, ...options(placed) });
  const go = async (...commands: string[]) => {
    for (const command of commands) expect(await gm.api(command, { combat }), command).toMatchObject({ ok: true });
    return marker(gm, combat);
  };
  const axe = Orc.items.Blade.replace(Orc.actor, Orc.tokenActor);
  const fell = () => gm.api("use", { item: axe, targets: [Iara.token], ...SURE });
  return { gm, ...placed, go, fell };
}

const LOSSES = {
  async "an undone blow"({ gm, fell }) {
    const blow = await fell();
    return () => gm.api("undo", blow);
  },
  async "a blow that gets a new target"({ gm, fell, Iara, Bento }) {
    const { message } = await fell();
    return () => gm.api("retarget", { message, from: Iara.token, to: Bento.token });
  },
  async "an undone flight"({ gm, Iara }, table) {
    table.queueDice([1]);
    const flight = await gm.api("flee", { actor: Iara.actor, force: true });
    return () => gm.api("undo", flight);
  },
  async "a skull clicked on and off"({ gm, Iara }) {
    await update(gm, Iara.combatant, { defeated: true });
    return () => update(gm, Iara.combatant, { defeated: false });
  },
};

for (const [name, lose] of Object.entries(LOSSES)) {
  for (const way of [["previousTurn"], ["previousTurn", "previousTurn", "endTurn"], ["endTurn"]]) {
    play(`after ${name}, ${way.join(", ")} reaches the turn that it cost`, async (table) => {
      const scene = await fight(table);
      const takeBack = await lose(scene, table);
      expect(await scene.go("endTurn")).toBe("1 Bento");
      await takeBack();
      expect(await scene.go(...way)).toBe("1 Iara");
      expect(await turnState(scene.gm, scene.Iara.combatant)).toMatchObject({ active: true, actions: 2 });
    });
  }
}

play("one who is healed after their slot waits for the next round", async (table) => {
  const { gm, Iara, go, fell } = await fight(table);
  await fell();
  await go("endTurn");
  await gm.api("heal", { targets: [Iara.token], amount: 5 });
  expect([await go("previousTurn"), await go("endTurn"), await go("endTurn")]).toEqual(["1 Orc", "1 Bento", "2 Orc"]);
});

play("a paused turn that a fall closed is paused again, with its declaration", async (table) => {
  const { gm, Orc, Iara, go, fell } = await fight(table);
  await go("endTurn");
  const { message } = await gm.api("use", { item: Iara.items.Blade, targets: [Orc.token], declare: true, ...SURE });
  await gm.api("heroicAction", { combatant: Orc.combatant });
  const blow = await fell();
  expect(await read(gm, message, "system.data.stage")).toBe("lapsed");
  await gm.api("undo", blow);
  expect(await read(gm, message, "system.data.stage")).toBe("declared");
  expect([await go("endTurn"), hp(gm, Orc.tokenActor)]).toEqual(["1 Iara", 21]);
  expect(await turnState(gm, Iara.combatant)).toMatchObject({ actions: 1 });
});

play("a step back brings back what the change of turn removed, and going forward removes it again", async (table) => {
  const { gm, Iara, Bento, go } = await fight(table);
  await gm.api("use", { item: Iara.items.Guard, force: true });
  await toggleStatus(gm, Bento.actor, "surprised");
  await gm.api("poison", { actor: Bento.actor, kind: "custom", amount: 2 });
  await go("endTurn");
  const seen = async () => [effectNames(gm, Iara.actor), (await statuses(gm, Bento.actor)).sort(), hp(gm, Bento.actor)];
  table.queueDice([6]);
  for (let times = 0; times < 3; times++) {
    await go("endTurn");
    expect(await seen()).toEqual([[], ["poisoned"], 18]);
    await go("previousTurn");
    expect(await seen()).toEqual([["Guard"], ["poisoned", "surprised"], 18]);
  }
  expect(await read(gm, Iara.actor, "system.stats.defense.total")).toBe(15);
});

play("a step back, or taking a Heroic Action back, rolls no declared attack", async (table) => {
  const { gm, Orc, Iara, Bento, go } = await fight(table);
  await go("endTurn");
  const { message } = await gm.api("use", { item: Iara.items.Blade, targets: [Orc.token], declare: true, ...SURE });
  await gm.api("heroicAction", { combatant: Bento.combatant });
  for (const step of ["withdrawHeroic", "previousTurn", "endTurn"]) {
    await go(step);
    expect([await read(gm, message, "system.data.stage"), hp(gm, Orc.tokenActor)], step).toEqual(["declared", 25]);
  }
  await go("endTurn");
  expect(hp(gm, Orc.tokenActor)).toBe(21);
});

play("a heroic turn that was ended by mistake can be stepped back to", async (table) => {
  const { gm, Bento, go } = await fight(table);
  await gm.api("heroicAction", { combatant: Bento.combatant });
  expect([await go("endTurn"), await go("previousTurn")]).toEqual(["1 Orc", "1 Bento"]);
  expect(await turnState(gm, Bento.combatant)).toMatchObject({ active: true, actions: 1, heroic: false });
  expect([await go("endTurn"), await go("endTurn"), await go("endTurn")]).toEqual(["1 Orc", "1 Iara", "2 Orc"]);
});

play("so can the last ambusher's, and initiative is not rolled again", async (table) => {
  const { gm, Bento, go } = await fight(table, ({ Iara, Bento }) => ({ ambushers: [Iara.combatant, Bento.combatant] }));
  expect([await go("endTurn", "endTurn"), await go("previousTurn")]).toEqual(["1 Orc", "1 Bento"]);
  expect(await turnState(gm, Bento.combatant)).toMatchObject({ active: true, actions: 1 });
  expect([await go("previousTurn"), await go("endTurn", "endTurn"), gm.game.messages.size]).toEqual([
    "1 Iara",
    "1 Orc",
    0,
  ]);
});

play("nor does playing the round before again", async (table) => {
  const { gm, Orc, Iara, go } = await fight(table);
  await go("nextRound", "endTurn");
  const { message } = await gm.api("use", { item: Iara.items.Blade, targets: [Orc.token], declare: true, ...SURE });
  expect(await go("previousRound", "endTurn", "endTurn", "endTurn")).toBe("2 Iara");
  expect(await read(gm, message, "system.data.stage")).toBe("declared");
});

play("a fall that ended the round gives its declaration back with the turn", async (table) => {
  const { gm, Orc, Bento, go } = await fight(table);
  await go("endTurn", "endTurn");
  await update(gm, Bento.items.Sword, { "system.range": 2 });
  const { message } = await gm.api("use", { item: Bento.items.Sword, targets: [Orc.token], declare: true });
  await gm.api("undo", await gm.api("damage", { targets: [Bento.token], amount: 99 }));
  expect([await go("previousTurn"), await read(gm, message, "system.data.stage")]).toEqual(["1 Bento", "declared"]);
});

play("what is given after a step back is there when the next turn starts again", async (table) => {
  const { gm, Iara, go } = await fight(table);
  await go("endTurn", "previousTurn");
  await gm.api("use", { item: Iara.items.Guard, force: true });
  await toggleStatus(gm, Iara.actor, "surprised");
  const seen = [];
  for (const step of ["endTurn", "previousTurn", "endTurn", "endTurn"]) {
    await go(step);
    seen.push(effectNames(gm, Iara.actor).sort().join());
  }
  expect(seen).toEqual(["Guard", "Guard,Surprised", "Guard", ""]);
});

play("a Heroic Action that is taken back has not ended its declarer's surprise", async (table) => {
  const { gm, Iara, go } = await fight(table);
  await toggleStatus(gm, Iara.actor, "surprised");
  await gm.api("heroicAction", { combatant: Iara.combatant });
  await go("withdrawHeroic");
  expect(await statuses(gm, Iara.actor)).toEqual(["surprised"]);
  await go("endTurn");
  expect(await statuses(gm, Iara.actor)).toEqual([]);
});
