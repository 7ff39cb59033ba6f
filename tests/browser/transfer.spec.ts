import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import type { Markup } from "../../src/text/markups.ts";
import { forumHtml } from "../support/forum.ts";
import { workbook } from "../support/workbooks.ts";
import { card, hero, orc, setSetting, update } from "./support/fight.ts";
import { api, expect, queueDice, setScene, test, writes } from "./support/index.ts";
import { openTab, useTool } from "./support/situations.ts";

const NAME = `<b>D'Ávila</b> "&" [b]*1*`;
const withClipboard = { permissions: ["clipboard-read", "clipboard-write"] };

async function openImport(gm: Page, label = "Import") {
  await useTool(gm, label);
  return gm.locator(".ah-import");
}

/** What the click puts on the clipboard. */
async function copied(page: Page, click: () => Promise<void>) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await click();
  const text = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(text).not.toBe("");
  return text();
}

const copySheet = (page: Page, uuid: string, label: string) =>
  copied(page, async () => {
    await page.evaluate(
      async (uuid) => void (await foundry.utils.fromUuidSync(uuid).sheet.render({ force: true })),
      uuid,
    );
    await page.locator(".ah-sheet [data-action=toggleControls]").click();
    await page.getByRole("menuitem", { name: label }).click();
    await page.locator(".ah-sheet [data-action=close]").click();
  });

/** What a reader gets by selecting the post on the forum's page. */
const posted = (page: Page, text: string, markup: Markup) =>
  page.evaluate(
    (html) => {
      const post = document.body.appendChild(Object.assign(document.createElement("div"), { innerHTML: html }));
      post.style.userSelect = "text";
      getSelection().selectAllChildren(post);
      const selected = getSelection().toString();
      post.remove();
      return selected;
    },
    forumHtml(text, markup),
  );

const copyFromChat = (page: Page, message: string, label: string) =>
  copied(page, async () => {
    await card(page, message).click({ button: "right", position: { x: 60, y: 8 } });
    await page.getByRole("menuitem", { name: label }).click();
  });

test("a pasted party is previewed with its problems, then created in one write", async ({ table }) => {
  const gm = await table.seat("gm", { lang: "pt-BR", theme: "dark" });
  const window = await openImport(gm, "Importar");
  const before = await writes(gm);
  await window
    .getByRole("textbox")
    .fill(
      `[b]Nome:[/b] Ana\n[b]Força:[/b] 3\nRES 3\nHP: 12/15\nDefesa: 16\nArma: Espada (1d8 + @força)\nIdade: <img src=x>\n\nBruno\n**Força** - cinco\nRES 4`,
    );
  await expect(window.locator(".ah-import-entry")).toHaveCount(2);
  await expect(window.getByRole("listitem")).toHaveText([
    /^Linha 7, Ana\. “Idade: <img src=x>”/,
    /^Linha 10, Bruno\. Força: “cinco” não é um número/,
  ]);
  expect(await writes(gm)).toBe(before);

  await window.getByRole("button", { name: "Importar" }).dblclick();
  await expect(window).toBeHidden();
  expect(await writes(gm)).toBe(before + 1);
  expect(await gm.evaluate(() => game.actors.contents.map((actor) => actor.toObject()))).toMatchObject([
    {
      name: "Ana",
      prototypeToken: { actorLink: true },
      system: {
        hp: { value: 12 },
        stats: { hp: { override: null }, defense: { override: 16 } },
        notes: "<p>Idade: &lt;img src=x&gt;</p>",
      },
      items: [{ name: "Espada", system: { equipped: true, damage: { formula: "1d8 + @força" } } }],
    },
    { name: "Bruno", system: { hp: { value: 20 } } },
  ]);
});

test("files: a template imports, JSON files make a party, and bad files are refused with their cause", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  await setSetting(gm, "ruleset", "erigor");
  const window = await openImport(gm);
  const pick = (...buffers: Buffer[]) =>
    window
      .getByLabel("Open a file")
      .setInputFiles(buffers.map((buffer, at) => ({ name: `${at}.csv`, mimeType: "text/csv", buffer })));
  const submit = window.getByRole("button", { name: "Import" });

  await pick(Buffer.from("Nome;Força\nOnça;5", "latin1"));
  await expect(window).toContainText("not UTF-8");
  await submit.click();
  await pick(Buffer.alloc(2 * 1024 * 1024 + 1, "a"));
  await expect(window).toContainText("2 MB at most");
  await pick(Buffer.from("Nome;Força\n" + "Lobo;4\n".repeat(270_000)));
  await expect(window).toContainText("more than 2000 rows");
  // Laying so many lines out would take seconds, so the box keeps what it had.
  await expect(window.locator("textarea")).toHaveValue(/^Nome;For/);
  await pick(Buffer.from("\ufeffNome\tForça\r\nOnça\t5", "utf16le"));
  await expect(window.locator("textarea")).toHaveValue("Nome\tForça\nOnça\t5");
  await pick(
    workbook({
      rows: [
        ["Nome", "Movimento"],
        ["Onça", 7.5],
      ],
    }),
  );
  await expect(window.locator("textarea")).toHaveValue("Nome\tMovimento\nOnça\t7.5");

  const exported = (name: string) =>
    Buffer.from(
      JSON.stringify({
        name,
        type: "personagem",
        system: { atributos: { porte: { valor: 7 } }, biography: "<p>a &amp; <i>b</i></p>" },
      }),
    );
  await pick(exported("Iara"), exported("Caio"));
  await expect(window).toContainText("Actors: 2");
  await submit.click();
  await expect(window).toBeHidden();
  expect(
    await gm.evaluate(() => game.actors.contents.map(({ name, system }) => [name, system.hp.value, system.notes])),
  ).toEqual([
    ["Iara", 70, "<p>a &amp; b</p>"],
    ["Caio", 70, "<p>a &amp; b</p>"],
  ]);

  await openImport(gm);
  const [download] = await Promise.all([
    gm.waitForEvent("download"),
    window.getByRole("button", { name: "Items" }).click(),
  ]);
  await pick(await readFile(await download.path()));
  await expect(window).toContainText("Loose items: 4");
  await submit.click();
  await expect
    .poll(() => gm.evaluate(() => game.items.contents.map(({ type }) => type)))
    .toEqual(["weapon", "armor", "consumable", "gear"]);
});

/** Moves every stored value off its initial one, by the data model's own word, so that a new field cannot be missed. */
const varyEveryField = (gm: Page, uuid: string) =>
  gm.evaluate(async (uuid) => {
    const BOOKKEEPING = ["format", "steps", "history", "tried"];
    const SAMPLES = {
      formula: "2d6 - 1",
      healing: "1d4",
      restoring: "2",
      reactionAmount: "1d4",
      element: "water",
      weak: ["fire"],
      resistant: ["light", "wind"],
      immune: ["earth", "poisoned"],
      range: 7.5,
      cures: ["poisoned", "prone"],
      notes: "<p>Força: 9</p><p>*a* &lt;b&gt;</p>",
      description: "<p># b</p>",
      skills: [{ name: "Nadar", attribute: "strength", bonus: 2 }],
      traits: [{ name: "Idade", text: "19 (quase 20)" }],
    };
    const varied = (schema, source) =>
      Object.fromEntries(
        Object.entries(schema.fields)
          .filter(([key]) => !BOOKKEEPING.includes(key))
          .map(([key, field]) => {
            const value = source[key];
            if (key in SAMPLES) return [key, SAMPLES[key]];
            if (field.fields) return [key, varied(field, value)];
            if (field.choices) return [key, field.choices.at(-1)];
            return [key, { boolean: !value, string: "a: (b)" }[typeof value] ?? (key === "override" ? 40 : value + 1)];
          }),
      );
    const actor = foundry.utils.fromUuidSync(uuid);
    for (const each of [...actor.items, actor])
      await each.update({ system: varied(each.system.schema, each.toObject().system) });
  }, uuid);

test("a copied sheet imports back the same, whether its fields are new or all changed @both", async ({
  table,
  generation,
}) => {
  const gm = await table.seat("gm", withClipboard);
  const adding = (key: string, value: number | string) =>
    generation === 13
      ? { changes: [{ key, mode: 2, value: String(value) }] }
      : { system: { changes: [{ key, type: "add", value: String(value) }] } };
  const effects = [
    { name: "Sturdy", transfer: true, ...adding("system.stats.hp.bonus", 5) },
    {
      name: "Embers",
      transfer: true,
      flags: { "acao-heroica": { until: "rest", atHalf: true, each: { damage: "1d4", element: "fire", radius: 2 } } },
      ...adding("system.immune", "fire"),
    },
    {
      name: NAME,
      transfer: false,
      statuses: ["prone"],
      flags: { "acao-heroica": { on: "miss", turns: 2 } },
      ...adding("system.attributes.strength.bonus", -1),
    },
  ];
  const items = ["weapon", "armor", "ability", "consumable", "gear"].map((type) => ({
    name: `${NAME} ${type}`,
    type,
    effects,
  }));
  const { Hero, Beast } = await setScene(gm, {
    Hero: { type: "character", name: NAME, items },
    Beast: { type: "monster", items },
  });
  await gm.evaluate(
    async ([uuid, effects]) =>
      void (await foundry.utils.fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", effects)),
    [
      Hero.actor,
      [
        { name: "Trance", statuses: ["prone"], ...adding("system.stats.sp.bonus", 5) },
        { name: "Might", ...adding("system.attributes.strength.bonus", 2) },
        { name: "Curse", statuses: ["prone"] },
      ],
    ] as const,
  );
  const stored = (uuid?: string) =>
    gm.evaluate((uuid) => {
      const actor = uuid ? foundry.utils.fromUuidSync(uuid) : game.actors.contents.at(-1);
      return [actor, ...actor.items].map((each) => [
        each.name,
        each.type,
        // A copy starts with nothing to undo.
        { ...each.toObject().system, history: null },
        each.effects.map((effect) => {
          const { name, changes, system, statuses, transfer, disabled, flags } = effect.toObject();
          return { name, changes, system, statuses, transfer, disabled, flags };
        }),
      ]);
    }, uuid);
  const roundTrip = async (uuid: string, label: string, postedAs?: Markup) => {
    const copy = await copySheet(gm, uuid, label);
    const text = postedAs ? await posted(gm, copy, postedAs) : copy;
    const window = await openImport(gm);
    await window.getByRole("textbox").fill(text);
    await window.getByRole("button", { name: "Import" }).click();
    await expect(window).toBeHidden();
    expect(await gm.evaluate(() => game.actors.contents.at(-1).uuid)).not.toBe(uuid);
    expect(await stored(), text).toEqual(await stored(uuid));
    return text;
  };
  const text = await roundTrip(Hero.actor, "Copy as BBCode", "bbcode");
  expect(text).toContain("Strength: 5 (without effects 3)");
  expect(text).toContain("/20 (without effects 15)");
  await roundTrip(Beast.actor, "Copy as BBCode");
  await varyEveryField(gm, Beast.actor);
  await roundTrip(Beast.actor, "Copy as Markdown", "markdown");
});

test("a copy holds only what its user may see @both", async ({ table }) => {
  const [gm, player] = await Promise.all([table.seat("gm", withClipboard), table.seat("player1", withClipboard)]);
  const first = await setScene(gm, { Caio: hero("player2") });
  await api(gm, "test", { actor: first.Caio.actor, attribute: "resistance" });
  const { Ana, Vampire } = await setScene(
    gm,
    { Ana: { ...hero("player1"), name: NAME }, Vampire: orc({ tokens: [{ name: "Stranger" }] }) },
    { combat: true },
  );
  await queueDice(gm, [9, 8, 6]);
  const { message } = await api(player, "use", { item: Ana.items.Sword, targets: [Vampire.token] });
  await api(gm, "test", { actor: Vampire.token, attribute: "dexterity", mode: "gm" });

  const own = await copyFromChat(player, message, "Copy as Markdown");
  expect(own).toContain(String.raw`**\<b\>D'Ávila\</b\> "\&" \[b\]\*1\***`);
  expect(own).toMatch(/\(9\) \(8\) \+4 Melee \*\*= 21\*\*/);
  const [log, gmLog] = [
    await copyFromChat(player, message, "Copy the fight as BBCode"),
    await copyFromChat(gm, message, "Fight as BBCode, with secrets"),
  ];
  expect(log).toContain("[b]Stranger[/b] · Hit");
  expect(log).not.toMatch(/Vampire|Armour|Dexterity|Caio|Undo/);
  expect(gmLog).toMatch(/Armour[^]*Dexterity/);
  expect(gmLog).not.toContain("Caio");
  const fromTracker = await copied(gm, async () => {
    await openTab(gm, "combat");
    await gm.locator(".encounter-context-menu").click();
    await gm.getByRole("menuitem", { name: "Copy the fight as BBCode" }).click();
  });
  expect(fromTracker).toBe(log);

  const notes = '<p>Known</p><section class="secret"><p>Cursed</p></section>';
  await gm.evaluate(
    async (uuid) => void (await foundry.utils.fromUuidSync(uuid).toggleStatusEffect("prone")),
    first.Caio.actor,
  );
  await update(gm, first.Caio.actor, { ownership: { default: 2 }, system: { notes } });
  await player.waitForFunction((uuid) => foundry.utils.fromUuidSync(uuid).system.notes, first.Caio.actor);
  const sheet = await copySheet(player, first.Caio.actor, "Copy as BBCode");
  expect(sheet).not.toContain("Prone");
  expect(sheet).toMatch(/\[quote\]¶ Known\[\/quote\]$/);
});
