// What a module can do with the hooks and the tables (docs/modules.md).
import { EXAMPLE_MODULE } from "../support/example-module.ts";
import {
  blade,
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
  type Tab,
  type Table,
  toggleStatus,
  told,
  update,
  writesDuring,
} from "./support/index.ts";
import { runIn } from "./support/scope.ts";

const EXAMPLE = { module: (tab: Tab) => runIn(tab.globals, EXAMPLE_MODULE) };
const BLOCKED = { ok: false, code: "blocked" };

/** Gives a function that takes the listener off again. */
function listen(tabs: Tab[], hook: string, listener: (event) => unknown) {
  const ids = tabs.map((tab) => tab.Hooks.on(`acao-heroica.${hook}`, listener));
  return () => tabs.forEach((tab, at) => tab.Hooks.off(`acao-heroica.${hook}`, ids[at]));
}

function heard(tab: Tab) {
  const calls: string[] = [];
  listen([tab], "used", ({ actor, item, kind }) => calls.push(`${kind} ${actor.name} ${item?.name}`));
  listen([tab], "tested", ({ actor, attribute }) => calls.push(`test ${actor.name} ${attribute}`));
  listen([tab], "damageApplied", ({ actor, amount, previous }) => calls.push(`${actor.name} ${previous}→${amount}`));
  return calls;
}

const oneMore = (damage) => void (damage.amount += 1);
const cardData = (tab: Tab, message: string) => tab.document(message).system.data;
const reacting = (name, reaction) => ({
  name,
  type: "ability",
  system: { use: "support", reaction, reactionAmount: "2", cost: 3, range: 9 },
});

/** Out of combat. Ana's blade takes 5 off the orc, and an orc's club 6 off a hero. */
async function scene(table: Table, { orcs = 1, combat = false } = {}) {
  const [gm, ana] = [await table.seat("gm"), await table.seat("player1")];
  const items = [blade(5), reacting("Cover", "take"), reacting("Brace", "soften")];
  const club = { basicAttack: { damage: { formula: "6", flat: 6 }, range: 9 } };
  const cast = await setScene(
    gm,
    {
      Orc: orc({ initiative: 9, tokens: orcs }, club),
      Ana: { ...hero("player1", items), initiative: 5 },
      Bia: { ...hero("player1", items), initiative: 4 },
    },
    { combat },
  );
  const strike = { item: cast.Ana.items.Blade, targets: [cast.Orc.token], modifier: 50 };
  const clubAna = async () => {
    const { message } = await gm.api("use", { actor: cast.Orc.token, targets: [cast.Ana.token], ...SURE });
    return { message, target: cast.Ana.token };
  };
  return { gm, ana, both: [gm, ana], ...cast, strike, clubAna };
}

play("the manual's module adds a condition, an element and a house rule, which outlast it", async (table) => {
  const gm = await table.seat("gm", EXAMPLE);
  const thaw = { name: "Thaw", type: "ability", system: { use: "support", cures: ["frozen"] } };
  const { Ana, Yeti, combat } = await setScene(
    gm,
    {
      Ana: { ...hero("player1", [giving("Frost", { status: "frozen" }), thaw]), initiative: 9 },
      Yeti: orc({ initiative: 1 }, { immune: ["frozen"], resistant: ["ice"] }),
    },
    { combat: true },
  );
  const use = (item: string, { token }) => gm.api("use", { item: Ana.items[item], targets: [token], ...SURE });
  const frozen = async (tab = gm) => [await statuses(tab, Ana.actor), await statuses(tab, Yeti.tokenActor)];
  expect(gm.CONFIG.statusEffects.find(({ id }) => id === "frozen")).toMatchObject({ name: "Frozen", hud: true });

  for (const target of [Ana, Yeti]) await use("Frost", target);
  expect(await frozen()).toEqual([["frozen"], []]);
  await gm.api("damage", { targets: [Ana.token, Yeti.token], amount: 4, element: "ice" });
  const { message } = await gm.api("damage", { targets: [Ana.token, Yeti.token], amount: 3 });
  expect([hp(gm, Ana.actor), hp(gm, Yeti.tokenActor)]).toEqual([20 - 4 - 5, 25 - 2 - 3]);
  await use("Thaw", Ana);
  expect(await frozen()).toEqual([[], []]);

  await gm.api("startCombat", { combat });
  await toggleStatus(gm, Ana.actor, "frozen");
  expect(await gm.api("move", { combatant: Ana.combatant, meters: 1 })).toMatchObject({ ok: false, forceable: true });

  await gm.close();
  const off = await table.seat("gm");
  await update(off, Ana.items.Thaw, { name: "Melt" });
  expect([off.document(Ana.items.Thaw).system.cures, off.document(Yeti.tokenActor).system.immune]).toEqual([
    ["frozen"],
    ["frozen"],
  ]);
  expect(await off.api("move", { combatant: Ana.combatant, meters: 1 })).toMatchObject({ ok: true });
  await off.api("undo", { message });
  await off.api("use", { item: Ana.items.Thaw, targets: [Ana.token], ...SURE });
  expect([hp(off, Ana.actor), await frozen(off)]).toEqual([16, [[], []]]);
});

play("a condition may have any id, and be the GM's alone to give", async (table) => {
  const id = "my-module.turned-to-stone";
  const module = (tab: Tab) =>
    tab.Hooks.once("init", () => {
      tab.CONFIG.ACAO_HEROICA.conditions[id] = { label: "Stone", icon: "stone.svg", gmOnly: ["give"] };
      tab.CONFIG.statusEffects.push({ id: "another", name: "Another", img: "another.svg" });
    });
  const [gm, ana] = [await table.seat("gm", { module }), await table.seat("player1", { module })];
  const { Ana } = await setScene(gm, { Ana: hero("player1") });
  await toggleStatus(ana, Ana.actor, id);
  expect([told(ana), await statuses(gm, Ana.actor)]).toEqual(["Only a GM gives the condition Stone.", []]);
  for (const status of [id, "another"]) await toggleStatus(gm, Ana.actor, status);
  expect(await statuses(ana, Ana.actor)).toEqual([id, "another"]);
});

play("a change counts once, and only if the tab that writes makes it", async (table) => {
  const { gm, ana, both, Ana, Orc, strike } = await scene(table);
  listen(both, "preUse", (use) => {
    use.modifier += 2;
    use.cost += 1;
    use.damage.formula += " + 1";
  });
  listen([ana], "preUse", (use) => void (use.damage.formula = "20"));
  listen([ana], "preApplyDamage", (damage) => void (damage.amount = 99));
  const { message } = await ana.api("use", strike);
  expect(cardData(gm, message).modifiers.map(({ value }) => value)).toEqual([50, 2]);
  expect([hp(gm, Orc.tokenActor), gm.document(Ana.actor).system.sp.value]).toEqual([19, 9]);
  expect(gm.document(Ana.items.Blade).system.damage.formula).toBe("5");

  listen(both, "preTest", (test) => void Object.assign(test, { attribute: "dexterity", modifier: test.modifier + 3 }));
  const asked = await gm.api("requestTest", { actors: [Ana.actor], attribute: "strength" });
  await ana.api("answerRequest", { message: asked.message, actor: Ana.actor });
  const own = await ana.api("test", { actor: Ana.actor, attribute: "strength" });
  const changed = { attribute: "dexterity", modifiers: [{ label: "AH.Module.houseRule", value: 3 }] };
  expect([cardData(gm, asked.message).rows[0].result.test, cardData(gm, own.message)]).toMatchObject([
    changed,
    changed,
  ]);
});

play("a refusal or a senseless value, on either side, spends nothing and calls no hook after", async (table) => {
  const { gm, ana, both, Ana, strike } = await scene(table);
  const calls = heard(ana);
  const cases = [
    ["preUse", "use", strike, { modifier: "2" }],
    ["preTest", "hide", { actor: Ana.actor }, { attribute: "luck" }],
    ["preApplyDamage", "use", strike, { amount: NaN }],
    ["preApplyDamage", "damage", { targets: [Ana.token], amount: 3 }, { amount: undefined }],
  ] as const;
  for (const [hook, command, input, nonsense] of cases) {
    for (const [tabs, listener] of [
      [[gm], () => false],
      [[ana], () => false],
      [both, (event) => void Object.assign(event, nonsense)],
    ]) {
      const stop = listen(tabs, hook, listener);
      const writes = await writesDuring(table, async () =>
        expect(await ana.api(command, input)).toMatchObject(BLOCKED),
      );
      expect(writes).toEqual({});
      stop();
    }
  }
  expect(calls).toEqual([]);
});

play("a house rule follows Apply, half, reactions and undo, and the card keeps it", async (table) => {
  const { gm, ana, both, Ana, Bia, clubAna } = await scene(table);
  const stop = listen(both, "preApplyDamage", oneMore);
  const [calls, hit] = [heard(ana), await clubAna()];
  const after = async (tab: Tab, command: string, input: object) => {
    expect(await tab.api(command, { ...hit, ...input })).toMatchObject({ ok: true });
    return [hp(gm, Ana.actor), hp(gm, Bia.actor)];
  };
  expect(await after(ana, "applyDamage", { target: undefined })).toEqual([13, 20]);
  expect(await after(ana, "applyDamage", {})).toEqual([13, 20]);
  expect(await after(ana, "applyDamage", { scale: "half" })).toEqual([16, 20]);
  expect(await after(ana, "undo", {})).toEqual([20, 20]);
  expect(await after(ana, "applyDamage", {})).toEqual([13, 20]);
  expect(await after(ana, "react", { item: Bia.items.Cover })).toEqual([20, 13]);
  expect(await after(gm, "undoReaction", { target: Bia.token })).toEqual([13, 20]);
  expect(await after(ana, "react", { item: Ana.items.Brace })).toEqual([15, 20]);
  stop();
  expect(await after(ana, "applyDamage", {})).toEqual([15, 20]);
  expect(cardData(ana, hit.message).targets[0].houseRule).toEqual({ from: 4, to: 5 });
  expect(await after(gm, "undo", { target: undefined })).toEqual([20, 20]);
  expect(calls).toEqual([
    "action Orc undefined",
    "Ana 0→7",
    "Ana 7→4",
    "Ana 0→7",
    "reaction Bia Cover",
    "Bia 0→7",
    "Ana 0→7",
    "reaction Ana Brace",
    "Ana 7→5",
  ]);
});

play("a target that is refused waits, while the others take theirs", async (table) => {
  const { gm, ana, both, Ana, Bia } = await scene(table);
  const stop = listen(both, "preApplyDamage", ({ actor }) => actor.name !== "Bia");
  const { message } = await gm.api("damage", { targets: [Ana.token, Bia.token], amount: 3 });
  expect(await ana.api("applyDamage", { message })).toMatchObject(BLOCKED);
  expect([hp(gm, Ana.actor), hp(gm, Bia.actor)]).toEqual([17, 20]);
  stop();
  await ana.api("applyDamage", { message });
  expect([hp(gm, Ana.actor), hp(gm, Bia.actor)]).toEqual([17, 17]);
});

play("a refusal neither stops a defence nor tells that a blind attack hit", async (table) => {
  const { gm, ana, both, Ana, Orc, strike, clubAna } = await scene(table);
  listen(both, "preApplyDamage", () => false);
  expect(await ana.api("use", { ...strike, mode: "blind" })).toMatchObject({ ok: true });
  await setSetting(gm, "ruleset", "d6");
  await setSetting(gm, "autoApply", "everyone");
  const [hit, before] = [await clubAna(), hp(gm, Ana.actor)];
  expect(await ana.api("defend", { ...hit, choice: "defend" })).toMatchObject({ ok: true });
  expect([cardData(gm, hit.message).targets[0].state, hp(gm, Ana.actor), hp(gm, Orc.tokenActor)]).toEqual([
    "waiting",
    before,
    25,
  ]);
});

play("each member of a group is asked, and each blow", async (table) => {
  const { gm, ana, Ana, Orc, combat } = await scene(table, { orcs: 3, combat: true });
  await gm.api("group", { combatants: Orc.combatants });
  await gm.api("startCombat", { combat });
  listen([gm], "preUse", (use) => {
    use.modifier += 50;
    return use.actor.uuid !== Orc.tokenActor;
  });
  listen([gm], "preApplyDamage", oneMore);
  const calls = heard(ana);
  table.queueDice([1, 2, 1, 2]);
  const { message } = await gm.api("groupAttack", { combatant: Orc.combatant, targets: [Ana.token] });
  await ana.api("applyDamage", { message });
  expect([hp(gm, Ana.actor), calls.filter((call) => call.startsWith("action")).length]).toEqual([6, 2]);
});

play("a turn's poison and burning are damage too, and a refusal does not stop the turn", async (table) => {
  const { gm, ana, Ana } = await scene(table);
  const burning = { name: "Burning", flags: { "acao-heroica": { each: { damage: "2", element: "fire" } } } };
  await gm.evaluate(
    async ({ uuid, burning }) =>
      void (await foundry.utils.fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [burning])),
    { uuid: Ana.actor, burning },
  );
  await gm.api("poison", { actor: Ana.actor, kind: "custom", amount: 4 });
  listen([gm], "preApplyDamage", oneMore);
  listen([gm], "preTest", (test) => void (test.modifier -= 50));
  const calls = heard(ana);
  await gm.api("passTurn", { actors: [Ana.actor] });
  listen([gm], "preTest", () => false);
  listen([gm], "preApplyDamage", () => false);
  expect(await gm.api("passTurn", { actors: [Ana.actor] })).toMatchObject({ ok: true });
  expect([hp(gm, Ana.actor), calls]).toEqual([12, ["test Ana resistance", "Ana 0→3", "Ana 0→5"]]);
});

for (const write of ["sent", "lost"] as const) {
  for (const only of ["ChatMessage", "Actor"] as const) {
    play(`after a takeover at a ${write} ${only} write, all counts and is heard once`, async (table) => {
      const { gm, ana, Orc, strike } = await scene(table);
      const assistant = await table.seat("assistant");
      listen([gm, ana, assistant], "preApplyDamage", oneMore);
      const calls = [heard(ana), heard(assistant)];
      const outage = gm.atWrite(1, { how: "close", write, only });
      await ana.api("use", strike);
      await table.settle();
      const once = ["action Ana Blade", "Orc 0→6"];
      expect([outage.happened, hp(ana, Orc.tokenActor), ...calls]).toEqual([true, 19, once, once]);
    });
  }
}

play("a post is judged, and heard of, when it is played", async (table) => {
  const { gm, ana, Orc, strike } = await scene(table);
  const module = (tab: Tab) => listen([tab], "preApplyDamage", oneMore);
  module(ana);
  const calls = heard(ana);
  await gm.close();
  expect([await ana.api("use", { ...strike, wait: true }), calls]).toMatchObject([{ waiting: true }, []]);
  await table.seat("gm", { module });
  await table.settle();
  expect([hp(ana, Orc.tokenActor), calls]).toEqual([19, ["action Ana Blade", "Orc 0→6"]]);
});

play("damage whose write is vetoed is not heard of", async (table) => {
  const { gm, ana, Ana } = await scene(table);
  const calls = heard(ana);
  gm.Hooks.on("preUpdateActor", () => false);
  expect(await gm.api("damage", { targets: [Ana.token], amount: 3 })).toMatchObject(BLOCKED);
  expect(calls).toEqual([]);
});

play("Automated Animations gets the item and the card's own tokens, and nothing hidden", async (table) => {
  const { gm, ana, Ana, Bia, Orc, strike } = await scene(table);
  gm.globals.canvas.tokens.get = (id: string) => ({ id });
  const drawn = ({ token }) => ({ id: token.split(".").at(-1) });
  const gathered = async (tab: Tab, input: object) => {
    const workflow = gm.document((await tab.api("use", { ...strike, ...input })).message);
    const data = { targets: ["the GM's own"] };
    gm.Hooks.callAll("aa.getRequiredData", Object.assign(data, { workflow }));
    return { ...data, workflow: null, itemUuid: workflow.flags["acao-heroica"]?.itemUuid };
  };
  expect(await gathered(ana, {})).toMatchObject({
    itemUuid: Ana.items.Blade,
    token: drawn(Ana),
    targets: [drawn(Orc)],
    hitTargets: [drawn(Orc)],
    stopWorkflow: false,
  });
  expect(await gathered(ana, { modifier: -50 })).toMatchObject({ targets: [drawn(Orc)], hitTargets: [] });
  const silent = { itemUuid: undefined, stopWorkflow: true };
  expect(await gathered(ana, { mode: "gm" })).toMatchObject(silent);
  await update(gm, Orc.token, { hidden: true });
  expect(await gathered(gm, { targets: [Orc.token, Bia.token], force: true })).toMatchObject({ targets: [drawn(Bia)] });
  await update(gm, Ana.token, { hidden: true });
  expect(await gathered(gm, { targets: [Bia.token] })).toMatchObject(silent);
});

play("Dice So Nice is told who rolls, unless they are hidden", async (table) => {
  const { gm, ana, both, Ana, Orc, clubAna } = await scene(table);
  const speakers = [];
  for (const tab of both) tab.game.dice3d = { showForRoll: async (...given) => speakers.push(given[6]) };
  await setSetting(gm, "ruleset", "d6");
  await ana.api("defend", { ...(await clubAna()), choice: "defend" });
  await update(gm, Orc.token, { hidden: true });
  await clubAna();
  expect(speakers).toEqual([
    expect.objectContaining({ actor: gm.document(Orc.actor).id, token: gm.document(Orc.token).id }),
    expect.objectContaining({ actor: gm.document(Ana.actor).id }),
    { alias: "???" },
  ]);
});
