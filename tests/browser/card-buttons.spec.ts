// That each button of a card gives its command, and what the card then says. The commands are tested in tests/node.
import { card, hero, orc, remove, setSetting } from "./support/fight.ts";
import { api, expect, queueDice, read, reload, setScene, test } from "./support/index.ts";
import { button, dialog, HP } from "./support/situations.ts";

test("the GM corrects, overrules, moves, cancels and rolls a card", async ({ table }) => {
  const gm = await table.seat("gm");
  const mail = { name: "Mail", type: "armor", system: { protection: 2, equipped: true } };
  const { Ana, Orc } = await setScene(gm, {
    Ana: hero("player1"),
    Bia: hero("player2", [mail]),
    Orc: orc({ tokens: 2 }),
  });
  const swing = { item: Ana.items.Sword, targets: [Orc.token] };
  const expectHP = (left: number) => expect.poll(() => read(gm, Orc.tokenActor, HP)).toBe(left);
  async function post(command: string, input: object, faces: number[] = []) {
    await queueDice(gm, faces);
    return card(gm, (await api(gm, command, input)).message);
  }

  const hit = await post("use", { ...swing, targets: Orc.tokens, force: true }, [4, 4, 7]);
  for (const [name, left] of [
    ["Apply half", 23],
    ["Apply double", 15],
    ["Undo", 25],
    ["Apply", 20],
    ["Undo all", 25],
  ] as const) {
    await button(hit, name).first().click();
    await expectHP(left);
  }

  await button(await post("use", swing, [9, 9, 2]), "Symbolic damage").click();
  await expectHP(24);
  const missed = await post("use", swing, [3, 3, 8]);
  await expect(missed).toContainText("Miss");
  await button(missed, "Count as a hit").click();
  await expectHP(18);

  const waiting = await post("use", { actor: Orc.token, targets: [Ana.token] }, [9, 9, 6]);
  await waiting.getByRole("button", { name: "Change target" }).click();
  await dialog(gm).getByRole("radio", { name: "Bia" }).check();
  await button(gm, "Confirm target").click();
  await expect(waiting).toContainText(/Bia[^]*−4 HP/);
  await waiting.getByRole("button", { name: "Cancel" }).click();
  await expect(waiting).toContainText("Cancelled");

  const declared = await post("use", { ...swing, declare: true });
  const lapsing = await post("use", { ...swing, targets: [Orc.tokens[1]], declare: true }, [9, 9, 8]);
  await remove(gm, Orc.tokens[1]);
  await button(declared, "Roll").click();
  await expectHP(12);
  await button(lapsing, "Roll").click();
  await expect(lapsing).toContainText("Lapsed");

  const contest = await post("dispute", { actor: Ana.token, opponent: Orc.token }, [3, 3, 4, 3, 1, 2, 5, 5]);
  await expect(contest.locator(".ah-sum-total")).toHaveText(["10", "7", "10", "13"]);
  await expect(contest.locator(".ah-target", { hasText: "Wins" })).toContainText("Orc");
});

test("only a target's owner gets its buttons, and a blind dodge leaves them none that tells how it went", async ({
  table,
}) => {
  const [gm, ana] = await Promise.all([table.seat("gm"), table.seat("player1")]);
  const { Ana, Bia, Orc } = await setScene(gm, { Ana: hero("player1"), Bia: hero("player2"), Orc: orc() });
  async function strike(target: string, faces: number[]) {
    await queueDice(gm, faces);
    return (await api(gm, "use", { actor: Orc.token, targets: [target] })).message;
  }

  const others = card(ana, await strike(Bia.token, [9, 9, 6]));
  await expect(others).toContainText("Not yet applied");
  await expect(others.locator(".ah-card button")).toHaveCount(0);

  const own = card(ana, await strike(Ana.token, [9, 9, 6]));
  await ana.evaluate(() => practice.lag(150));
  await button(own, "Apply").dblclick();
  await expect(own).toContainText("Applied");
  await reload(ana);
  await expect(own).toContainText("Applied");
  expect(await read(ana, Ana.actor, HP)).toBe(14);

  await setSetting(gm, "ruleset", "d6");
  const message = await strike(Ana.token, [6, 6, 1, 1]);
  await expect(button(card(ana, message), "Defend")).toBeVisible();
  await api(ana, "defend", { message, target: Ana.token, choice: "dodge", mode: "blind" });
  await expect(button(card(gm, message), "Apply")).toBeVisible();
  await expect(card(ana, message).locator("[data-card]")).toHaveCount(0);
});
