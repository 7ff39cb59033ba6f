import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ATTACK_KINDS, DEFENSES, missingWeapon, POISON_KINDS, PROFILES, sum } from "../../src/rules/index.ts";
import { PACK_COUNTS } from "../../src/self-check/pack-counts.ts";
import manifest from "../../system.json";
import { RULES_PAGES } from "../../tools/build/packs-journal.ts";
import { packDocuments } from "../../tools/build/packs.ts";

const packs = packDocuments();
// oxlint-disable-next-line typescript/no-explicit-any
const entries = (name: string): any[] => packs[name]!.filter(({ _key }) => !_key.startsWith("!folders!"));
const items = entries("items-en");
const scaleOf = (actor: { flags: Record<string, { scale: string }> }) => actor.flags["acao-heroica"]?.scale;
const found = (values: unknown[]) => new Set(values.filter((value) => value !== undefined));

test("the manifest lists every pack once in a folder, and hides the monsters", () => {
  const names = Object.keys(packs);
  expect(manifest.packs.map(({ name }) => name)).toEqual(names);
  expect(manifest.packFolders.flatMap((folder) => folder.packs)).toEqual(names);
  const hidden = manifest.packs.filter(({ ownership }) => ownership?.PLAYER === "NONE");
  expect(hidden.map(({ name }) => name)).toEqual(["monsters-pt", "monsters-en"]);
});

test.each(Object.entries(PACK_COUNTS))("%s: at least %i, with the same ids in both languages", (name, count) => {
  const ids = (language: string) => entries(`${name}-${language}`).map(({ _id }) => _id);
  expect(new Set(ids("en")).size).toBeGreaterThanOrEqual(count);
  expect(ids("pt")).toEqual(ids("en"));
});

test("ids stay as worlds know them, and no document is stamped newer than the oldest Foundry", () => {
  expect(entries("monsters-en")[0]).toMatchObject({ name: "Orc", _id: "8524582ece256663" });
  const text = JSON.stringify(packs);
  expect(text.match(/"coreVersion":"13\.347"/g)).toHaveLength(text.match(/"_id":"\w{16}"/g)!.length);
});

test("heroes have 12 points on the d6 scale and 22 on Eri-Gor's", () => {
  const points = entries("characters-en").map((hero) => {
    const { attributes } = scaleOf(hero) === "d6" ? PROFILES.d6 : PROFILES.erigor;
    return `${scaleOf(hero)} ${sum(attributes.map((name) => hero.system.attributes[name].value))}`;
  });
  expect(found(points)).toEqual(new Set(["d6 12", "erigor 22"]));
});

test("every hero holds the weapons that their abilities need", () => {
  for (const hero of entries("characters-en")) {
    const systems = (type: string) => hero.items.filter((item) => item.type === type).map(({ system }) => system);
    const equipped = systems("weapon").flatMap(({ equipped, kind = "melee" }) => (equipped ? [kind] : []));
    const attacks = systems("ability").filter(({ use = "attack" }) => use === "attack");
    const lacking = attacks.map(({ kind = "melee" }) => missingWeapon({ kind, monster: false, equipped }));
    expect(found(lacking), hero.name).toEqual(new Set([null]));
  }
});

test("the items show every mechanism between them", () => {
  const systems = items.map(({ system }) => system);
  const effects = items.flatMap((item) => item.effects);
  const abilities = items.filter(({ type }) => type === "ability").map(({ system }) => system);
  const attacks = abilities.filter(({ use = "attack" }) => use === "attack");
  expect(found(items.map(({ type }) => type))).toEqual(new Set(Object.keys(manifest.documentTypes.Item)));
  expect(found(attacks.map(({ kind = "melee" }) => kind))).toEqual(new Set(ATTACK_KINDS));
  expect(found(attacks.map(({ against = "defense" }) => against))).toEqual(new Set(DEFENSES));
  expect(found(systems.map(({ poison }) => poison?.kind))).toEqual(new Set(POISON_KINDS));
  expect(found(effects.map(({ transfer, flags }) => flags["acao-heroica"]?.on ?? transfer))).toEqual(
    new Set(["hit", "miss", "user", true]),
  );
  const mechanisms = [
    { damage: expect.objectContaining({ raw: true }) },
    { addWeapon: true },
    { use: "support", damage: expect.anything() },
    { use: "support", healing: expect.any(String) },
    { use: "movement", meters: expect.any(Number) },
    { restoring: expect.any(String) },
    { cures: ["poisoned"] },
    { offTurn: true, offTurnActions: 1 },
    ...["take", "guard", "soften"].map((reaction) => ({ reaction })),
    { use: "passive" },
    { use: "attack", halfOnMiss: true, price: expect.any(Number) },
    { area: expect.objectContaining({ shape: "cone" }), uses: { max: 2 } },
    { ammunition: expect.any(String) },
    { actions: 2 },
    { speed: 2 },
    { learning: { stage: "unlearned" } },
  ];
  for (const mechanism of mechanisms) expect(systems).toContainEqual(expect.objectContaining(mechanism));
  expect(effects.flatMap(({ changes }) => changes)).toContainEqual({
    key: "system.stats.extraActions.bonus",
    mode: 2,
    value: "1",
  });
});

test("both rules pages have every rule, with rulings under the same ones", () => {
  const ids = Object.entries({ T: 5, C: 11, S: 11, E: 22, M: 2, G: 3, R: 3, P: 3, U: 4, A: 10 }).flatMap(
    ([letter, count]) => Array.from({ length: count }, (_, index) => `${letter}${index + 1}`),
  );
  const outline = (file: string, ruling: string) =>
    [...readFileSync(file, "utf8").matchAll(new RegExp(`^\\*\\*([A-Z]\\d+)\\. |^> \\*\\*${ruling}`, "gm"))].map(
      ([, id = "ruling"]) => id,
    );
  const english = outline(RULES_PAGES.en, "Our ruling");
  expect(english.filter((id) => id !== "ruling")).toEqual(ids);
  expect(outline(RULES_PAGES.pt, "Decisão nossa")).toEqual(english);
});

test("every macro names an author, which v13's server requires", () => {
  for (const { author } of [...entries("macros-en"), ...entries("macros-pt")]) expect(author).toMatch(/^[a-z\d]{16}$/);
});

test("a ready character's token has sight", () => {
  for (const { prototypeToken } of entries("characters-en")) expect(prototypeToken.sight).toEqual({ enabled: true });
});
