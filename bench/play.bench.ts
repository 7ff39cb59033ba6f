import { hero, orc, setSetting } from "../tests/browser/support/fight.ts";
import { api, reload, setScene, test } from "../tests/browser/support/index.ts";
import { openTracker } from "../tests/browser/support/tracker.ts";
import { equip, heading, measure } from "./measure.ts";

declare const bench;

/** It is always hit, and never falls. */
const dummy = (extras = {}) => orc(extras, { stats: { hp: { override: 99_999 }, defense: { override: 0 } } });

async function seated(table) {
  const gm = await table.seat("gm");
  await equip(gm);
  // Templates are fetched once the game is ready.
  await gm.waitForTimeout(1000);
  return gm;
}

const openSheet = (page, uuid) =>
  page.evaluate(async (uuid) => void (await foundry.utils.fromUuidSync(uuid).sheet.render({ force: true })), uuid);

const attack = async ({ item, targets }) => bench.call("use", { item, targets });

async function applyOrUndo() {
  const button = '#chat [data-card="undo"], #chat .ah-primary[data-card="apply"]';
  const before = bench.find(button).dataset.card;
  const start = performance.now();
  const landed = new Promise((resolve) => Hooks.once("updateActor", resolve));
  const shown = () => bench.find(button);
  await Promise.all([
    bench.until(() => shown().dataset.card !== before && !shown().ariaBusy),
    landed,
    bench.click(button),
  ]);
  return performance.now() - start;
}

test("each way in", async ({ table }) => {
  const gm = await seated(table);
  const { Ana, Orc } = await setScene(gm, { Ana: hero("player1"), Orc: dummy() });
  const data = { actor: Ana.actor, item: Ana.items.Sword, targets: [Orc.token] };
  await gm.locator(`[data-token-id="${Orc.token.split(".").at(-1)}"] .token-target`).click();
  await openSheet(gm, Ana.actor);

  heading("Each way in");
  await measure(gm, "Sheet: a test, click to card", async () =>
    bench.toCard(() => bench.click('[data-attribute="strength"]', true)),
  );
  await measure(gm, "Sheet: an attack, click to card", async () =>
    bench.toCard(() => bench.click("[data-item-id] [data-action=useItem]", true)),
  );
  await measure(gm, "Sheet: opening the roll dialog, with odds", async () => {
    const start = performance.now();
    await Promise.all([bench.until(() => bench.find(".ah-odds-line")), bench.click('[data-attribute="strength"]')]);
    const elapsed = performance.now() - start;
    await foundry.applications.instances.get(bench.find(".ah-dialog").id).close({ animate: false });
    return elapsed;
  });
  await measure(
    gm,
    "Hotbar: an attack, to card",
    async ({ item }) => bench.toCard(() => game.system.runShortcut({ item }, { shiftKey: true })),
    data,
  );
  await measure(gm, "API: an attack, all writes", attack, data);
  await measure(gm, "Card: apply or undo, all writes", applyOrUndo);
  await measure(gm, "API: a rest", async ({ actor }) => bench.call("rest", { actors: [actor], hours: 1 }), data);
  await api(gm, "poison", { actor: Orc.token, kind: "custom", amount: 1 });
  await measure(
    gm,
    "API: a poison and its tick",
    async ({ targets: [actor] }) => {
      await bench.call("poison", { actor, kind: "custom", amount: 1 });
      await bench.call("passTurn", {});
    },
    data,
  );
  await api(gm, "startChase", { quarries: [Ana.token], pursuers: [Orc.token], headStart: 9000 });
  await measure(gm, "API: a turn of a chase, window open", async () => bench.call("runChase", {}));
  await api(gm, "endChase", {});
  await setSetting(gm, "ruleset", "d6");
  await measure(gm, "API: a d6 exchange, all writes", attack, data);
});

for (const cards of [10, 5000]) {
  test(`${cards} cards`, async ({ table }) => {
    const gm = await seated(table);
    const { Ana, Orc } = await setScene(gm, { Ana: hero("player1"), Orc: dummy() });
    const data = { item: Ana.items.Sword, targets: [Orc.token] };
    await api(gm, "use", data);
    await gm.evaluate(async (cards) => {
      const card = { ...game.messages.contents[0].toObject(), _id: undefined };
      for (let made = 0; made < cards; made += 250)
        await ChatMessage.createDocuments(Array(Math.min(cards, 250)).fill(card));
    }, cards);
    await reload(gm);
    await equip(gm);
    if (cards === 10) heading("The log");
    await measure(gm, `An attack, ${cards} cards`, attack, data, 60);
    await measure(gm, `An apply or undo, ${cards} cards`, applyOrUndo, {}, 60);
  });
}

for (const count of [10, 100, 1000]) {
  test(`${count} items`, async ({ table }) => {
    const gm = await seated(table);
    const types = ["weapon", "armor", "ability", "consumable", "gear"];
    const items = Array.from({ length: count - 1 }, (_, at) => ({ name: `Item ${at}`, type: types[at % 5] }));
    const { Ana } = await setScene(gm, { Ana: hero("player1", items) });
    if (count === 10) heading("Items");
    await measure(
      gm,
      `Opening a sheet, ${count} items`,
      async ({ actor }) => {
        const { sheet } = foundry.utils.fromUuidSync(actor);
        const start = performance.now();
        await sheet.render({ force: true });
        sheet.element.getBoundingClientRect();
        const elapsed = performance.now() - start;
        await sheet.close({ animate: false });
        return elapsed;
      },
      Ana,
    );
    await openSheet(gm, Ana.actor);
    await measure(
      gm,
      `HP changing on the open sheet, ${count} items`,
      async ({ actor }) => {
        const document = foundry.utils.fromUuidSync(actor);
        await document.update({ "system.hp.value": document.system.hp.value === 10 ? 11 : 10 });
      },
      Ana,
    );
  });
}

for (const count of [20, 200]) {
  test(`${count} combatants`, async ({ table }) => {
    const gm = await seated(table);
    const { combat, Ana, Orc } = await setScene(
      gm,
      { Ana: { ...hero("player1"), initiative: -1 }, Orc: dummy({ tokens: count - 1 }) },
      { combat: true },
    );
    await api(gm, "startCombat", { combat });
    await openTracker(gm);
    if (count === 20) heading("Combatants");
    await measure(gm, `Tracker: a turn change, ${count} combatants`, async () => {
      const activeId = () => bench.find("#combat [aria-current]")?.dataset.combatantId;
      const before = activeId();
      await Promise.all([bench.until(() => activeId() !== before), bench.click('#combat [data-action="nextTurn"]')]);
    });
    await api(gm, "nextRound", { combat });
    await measure(
      gm,
      `Tracker: a Heroic Action, or taking it back, ${count} combatants`,
      async ({ combatant }) => {
        const activeId = () => bench.find("#combat [aria-current]")?.dataset.combatantId;
        const before = activeId();
        const button = bench.find("#combat .ah-stack")
          ? "[data-action=withdrawHeroic]"
          : `[data-press$="${combatant}"]`;
        await Promise.all([bench.until(() => activeId() !== before), bench.click(`#combat ${button}`)]);
      },
      { combatant: Ana.combatant },
    );
    await api(gm, "withdrawHeroic", { combat });
    await measure(
      gm,
      `API: a Heroic Action and taking it back, ${count} combatants`,
      async ({ combat, combatant }) => {
        await bench.call("heroicAction", { combatant });
        await bench.call("withdrawHeroic", { combat });
      },
      { combat, combatant: Ana.combatant },
    );
    await measure(
      gm,
      `API: an attack in combat, ${count} combatants`,
      async (data) => bench.call("use", { ...data, force: true }),
      { item: Ana.items.Sword, targets: [Orc.token] },
    );
  });
}

for (const count of [10, 100]) {
  test(`${count} targets`, async ({ table }) => {
    const gm = await seated(table);
    const { Ana, Orc } = await setScene(gm, { Ana: hero("player1"), Orc: dummy({ tokens: count }) });
    if (count === 10) heading("Targets");
    await measure(gm, `An attack, ${count} targets`, attack, { item: Ana.items.Sword, targets: Orc.tokens }, 5);
  });
}

for (const count of [200, 2000]) {
  test(`${count} rows`, async ({ table }) => {
    const gm = await seated(table);
    await gm.locator('#sidebar-tabs [data-tab="actors"]').click();
    await gm.locator(".ah-tools").getByRole("button", { name: "Import" }).click();
    await gm.locator("#ah-import textarea").waitFor();
    const rows = Array.from(
      { length: count },
      (_, at) => `Orc ${at};${(at % 6) + 1};2;1;3;${10 + (at % 40)};1d${6 + (at % 3) * 2}+1`,
    );
    const csv = ["Nome;Força;Destreza;Inteligência;Resistência;HP;Dano", ...rows].join("\n");
    if (count === 200) heading("Import");
    await measure(
      gm,
      `From a file to its preview, ${count} rows`,
      async ({ csv }) => {
        const picker = bench.find('#ah-import [type="file"]');
        const transfer = new DataTransfer();
        transfer.items.add(new File([csv], "orcs.csv"));
        picker.files = transfer.files;
        const drawn = new Promise((resolve) => Hooks.once("renderImportWindow", resolve));
        picker.dispatchEvent(new Event("change"));
        await drawn;
      },
      { csv },
      5,
    );
  });
}
