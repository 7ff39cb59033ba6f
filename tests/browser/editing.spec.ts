import { card, hero, orc, update } from "./support/fight.ts";
import { api, expect, read, reload, setScene, test } from "./support/index.ts";
import { enter, field, notice, openSheet, row } from "./support/sheets.ts";

test("a new ability shows a few fields; the others open on demand, and stay while they hold something", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  const { ana } = await setScene(gm, { ana: hero("player1", [{ name: "Guard", type: "ability" }]) });
  const sheet = await openSheet(gm, ana.items.Guard!);
  const names = () =>
    sheet.locator(".ah-inputs [name]").evaluateAll((all) => all.map((each) => each.getAttribute("name")!.slice(7)));
  const basic = ["use", "cost", "actions"];
  expect(await names()).toEqual([...basic, "kind", "against", "range", "damage.formula", "damage.element"]);

  await sheet.getByRole("button", { name: "Targets and area" }).click();
  await expect(field(sheet, "system.targets")).toBeFocused();
  await field(sheet, "system.area.shape").selectOption("circle");
  await enter(field(sheet, "system.area.size"), "-1");
  await expect(notice(gm)).toContainText("Size (m) must be at least 0");
  await field(sheet, "system.area.shape").selectOption("");
  await field(sheet, "system.use").selectOption("support");
  await sheet.getByRole("button", { name: "Reaction" }).click();
  await field(sheet, "system.reaction").selectOption("guard");
  await enter(field(sheet, "system.offTurnActions"), "1");
  await expect(sheet.locator(".ah-summary-line")).toHaveText(
    "As a reaction, adds 2 to the defence against a blow that hits its user or an ally; costs 1 action.",
  );

  await reload(gm);
  await openSheet(gm, ana.items.Guard!);
  expect(await names()).toEqual([...basic, "healing", "range", "reaction", "reactionAmount", "offTurnActions"]);
  await field(sheet, "system.use").selectOption("passive");
  await expect.poll(names).toEqual(["use"]);
});

test("an item's card says what it does in each reader's language, and keeps its secrets", async ({ table }) => {
  const [gm, player] = await Promise.all([table.seat("gm"), table.seat("player1", { lang: "pt-BR" })]);
  const description = `<p>${"It burns. ".repeat(20)}</p><section class="secret"><p>Cursed.</p></section>`;
  const each = { damage: "1d4", element: "fire" };
  const bomb = {
    name: "Bomb",
    type: "consumable",
    system: {
      description,
      use: "attack",
      range: 8,
      area: { shape: "circle", size: 2 },
      damage: { formula: "2d6", element: "fire" },
      halfOnMiss: true,
    },
    effects: [{ name: "Burning", transfer: false, flags: { "acao-heroica": { each, turns: 2 } } }],
  };
  const { ana, beast } = await setScene(gm, { ana: hero("player1", [bomb]), beast: orc({ items: [bomb] }) });
  const sheet = await openSheet(player, ana.actor, "items");
  await row(sheet, "Bomb").locator("[data-action=openRow]").first().click();
  await sheet.getByRole("button", { name: "Mostrar no chat: Bomb" }).click();
  await expect(player.locator("#chat .ah-card-sentence")).toHaveText(
    "Ataca a Defesa de todos em um raio de 2 m de um ponto a até 8 m, causa 2d6 de dano de fogo (metade se errar) " +
      "e dá aos atingidos 1d4 de dano de fogo a cada turno, por 2 turnos.",
  );
  await expect(gm.locator("#chat .ah-card")).toContainText(/^\s*Bomb.*Attacks the Defence of everyone.*It burns/s);

  const use = async (item: string, target: string) =>
    (await api(gm, "use", { item, targets: [target], declare: true, force: true })).message;
  const [own, theirs] = [await use(ana.items.Bomb!, beast.token), await use(beast.items.Bomb!, ana.token)];
  await card(player, own).getByText("Descrição").click();
  await expect(card(player, own).getByText("It burns")).toBeVisible();
  await expect(card(gm, theirs)).toContainText("It burns");
  await expect(card(player, theirs).locator(".ah-card")).not.toContainText("It burns");
  // Not even a card that names another's item shows it.
  await update(gm, own, { "system.data.action.item": beast.items.Bomb });
  await expect(card(player, own).locator(".ah-card")).not.toContainText("It burns");
  for (const seat of [gm, player]) await expect(seat.locator("#chat")).not.toContainText("Cursed");
  expect(await read(gm, ana.actor, "system.hp.value")).toBe(20);
});
