import { hero, orc } from "../tests/browser/support/fight.ts";
import { api, reload, setScene, test } from "../tests/browser/support/index.ts";
import { openTracker } from "../tests/browser/support/tracker.ts";
import { equip, heading, measure, spread } from "./measure.ts";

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

/** Copies of a token, in its combat if it has one. They are made in one write, which `setScene` does not do. */
const copy = (page, token: string, count: number): Promise<string[]> =>
  page.evaluate(
    async ({ token, count }) => {
      const first = foundry.utils.fromUuidSync(token);
      const { parent: scene, actorId } = first;
      const at = (place) => ({ x: (place % 20) * scene.grid.size, y: (3 + Math.floor(place / 20)) * scene.grid.size });
      const data = Array.from({ length: count }, (_, place) => ({ ...first.toObject(), _id: undefined, ...at(place) }));
      const tokens = await scene.createEmbeddedDocuments("Token", data);
      const entries = tokens.map(({ id }, initiative) => ({ tokenId: id, sceneId: scene.id, actorId, initiative }));
      await game.combats.contents[0]?.createEmbeddedDocuments("Combatant", entries);
      return tokens.map(({ uuid }) => uuid);
    },
    { token, count },
  );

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
  heading("In one tab");
  const gm = await seated(table);
  const { Ana, Orc } = await setScene(gm, { Ana: hero("player1"), Orc: dummy() });
  await gm.locator(`[data-token-id="${Orc.token.split(".").at(-1)}"] .token-target`).click();
  await openSheet(gm, Ana.actor);

  await measure(gm, "Sheet: an attack, click to card", async () => {
    const button = "[data-item-id] [data-action=useItem]";
    const elapsed = await bench.toCard(() => bench.click(button, true));
    await bench.idle(button);
    return elapsed;
  });
  await measure(gm, "Sheet: opening the roll dialog, with odds", async () => {
    const start = performance.now();
    await Promise.all([bench.until(() => bench.find(".ah-odds-line")), bench.click('[data-attribute="strength"]')]);
    const elapsed = performance.now() - start;
    await foundry.applications.instances.get(bench.find(".ah-dialog").id).close({ animate: false });
    return elapsed;
  });
  await measure(gm, "Card: apply or undo, all writes", applyOrUndo);
});

test("5000 cards", async ({ table }) => {
  const gm = await seated(table);
  const { Ana, Orc } = await setScene(gm, { Ana: hero("player1"), Orc: dummy() });
  const data = { item: Ana.items.Sword, targets: [Orc.token] };
  await api(gm, "use", data);
  await gm.evaluate(async () => {
    const card = { ...game.messages.contents[0].toObject(), _id: undefined };
    // Drawing them all takes minutes, and the page is about to be reloaded.
    ui.chat.postOne = async () => {};
    for (let made = 0; made < 5000; made += 250) await ChatMessage.createDocuments(Array(250).fill(card));
  });
  await reload(gm);
  await equip(gm);
  await measure(gm, "An attack, 5000 cards", attack, data);
  await measure(gm, "An apply or undo, 5000 cards", applyOrUndo, {});
});

async function timeToOpen({ actor }) {
  const { sheet } = foundry.utils.fromUuidSync(actor);
  const start = performance.now();
  await sheet.render({ force: true });
  sheet.element.getBoundingClientRect();
  const elapsed = performance.now() - start;
  await sheet.close({ animate: false });
  return elapsed;
}

async function packRat(gm) {
  const types = ["weapon", "armor", "ability", "consumable", "gear"];
  const items = Array.from({ length: 99 }, (_, at) => ({ name: `Item ${at}`, type: types[at % 5] }));
  return (await setScene(gm, { Ana: hero("player1", items) })).Ana;
}

test("100 items", async ({ table }) => {
  const gm = await seated(table);
  await measure(gm, "Opening a sheet, 100 items", timeToOpen, await packRat(gm));
});

/** From a change of SP, which every ability's button depends on, to the bar's being laid out. */
async function redraw({ actor }) {
  const hero = foundry.utils.fromUuidSync(actor);
  const value = hero.system.sp.value === 10 ? 1 : 10;
  let start = 0;
  Hooks.once("updateActor", () => (start = performance.now()));
  const isShown = () => bench.find('#ah-bar [data-pool="sp"] b').textContent === String(value);
  await Promise.all([bench.until(isShown), hero.update({ "system.sp.value": value })]);
  bench.find("#ah-bar").getBoundingClientRect();
  return performance.now() - start;
}

test("the turn bar", async ({ table }) => {
  const gm = await seated(table);
  const items = Array.from({ length: 99 }, (_, at) => ({
    name: `Ability ${at}`,
    type: "ability",
    system: { cost: at % 5, damage: { formula: "1d6 + @strength" } },
  }));
  const cast = { Ana: { ...hero("player1", items), initiative: 9 }, Orc: orc({ initiative: 1, tokens: 12 }) };
  const { combat, Ana } = await setScene(gm, cast, { combat: true });
  await api(gm, "startCombat", { combat });
  await measure(gm, "The turn bar redraws, 100 items", redraw, { actor: Ana.actor });
});

for (const count of [20, 200]) {
  test(`${count} combatants`, async ({ table }) => {
    const gm = await seated(table);
    const { combat, Ana, Orc } = await setScene(
      gm,
      { Ana: { ...hero("player1"), initiative: -1 }, Orc: dummy({ initiative: 0.5 }) },
      { combat: true },
    );
    await copy(gm, Orc.token, count - 2);
    await api(gm, "startCombat", { combat });
    await openTracker(gm);
    await measure(gm, `Tracker: a turn change, ${count} combatants`, async () => {
      const activeId = () => bench.find("#combat [aria-current]")?.dataset.combatantId;
      const [before, button] = [activeId(), '#combat [data-action="nextTurn"]'];
      await Promise.all([bench.until(() => activeId() !== before), bench.click(button)]);
      await bench.idle(button);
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
        await bench.idle("#combat [aria-busy]");
      },
      { combatant: Ana.combatant },
    );
    await measure(
      gm,
      `API: an attack in combat, ${count} combatants`,
      async (data) => bench.call("use", { ...data, force: true }),
      { item: Ana.items.Sword, targets: [Orc.token] },
    );
  });
}

test("100 targets", async ({ table }) => {
  const gm = await seated(table);
  const sweep = { name: "Sweep", type: "weapon", system: { equipped: true, targets: 100, range: null } };
  const { Ana, Orc } = await setScene(gm, { Ana: hero("player1", [sweep]), Orc: dummy() });
  const targets = await copy(gm, Orc.token, 100);
  await measure(gm, "An attack on 100 targets", attack, { item: Ana.items.Sweep, targets }, 3);
});

test("twelve orcs", async ({ table }) => {
  const gm = await seated(table);
  const sturdy = { ...hero("player1"), system: { stats: { hp: { override: 99_999 } } }, initiative: 1 };
  const orcs = orc({ tokens: 12, initiative: 9 }, { basicAttack: { range: 20 } });
  const { combat, Ana, Orc } = await setScene(gm, { Ana: sturdy, Orc: orcs }, { combat: true });
  await api(gm, "group", { combatants: Orc.combatants });
  await api(gm, "startCombat", { combat });
  await measure(
    gm,
    "Twelve orcs attack as a group, to the card",
    async (input) => {
      const [elapsed] = await Promise.all([bench.toCard(() => {}), bench.call("groupAttack", input)]);
      return elapsed;
    },
    { combatant: Orc.combatant, targets: [Ana.token], force: true },
    5,
  );
});

test("2000 rows", async ({ table }) => {
  const gm = await seated(table);
  await gm.locator('#sidebar-tabs [data-tab="actors"]').click();
  await gm.locator(".ah-tools").getByRole("button", { name: "Import" }).click();
  await gm.locator("#ah-import textarea").waitFor();
  const rows = Array.from(
    { length: 2000 },
    (_, at) => `Orc ${at};${(at % 6) + 1};2;1;3;${10 + (at % 40)};1d${6 + (at % 3) * 2}+1`,
  );
  const csv = ["Nome;Força;Destreza;Inteligência;Resistência;HP;Dano", ...rows].join("\n");
  await measure(
    gm,
    "From a file to its preview, 2000 rows",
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

test("a page's first sheet", async ({ table }) => {
  const first = await table.seat("gm");
  const ana = await packRat(first);
  await first.close();
  const runs = [];
  for (let run = 0; run < 9; run++) {
    const gm = await seated(table);
    runs.push(await gm.evaluate(timeToOpen, ana));
    await gm.close();
  }
  console.log(`\n| A page's first sheet | ms |\n| --- | --- |\n| 100 items | ${spread(runs)} |`);
});
