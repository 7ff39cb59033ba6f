import { hero, orc } from "../tests/browser/support/fight.ts";
import { api, setScene, test } from "../tests/browser/support/index.ts";
import { equip, heading, measure } from "./measure.ts";

declare const bench;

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

for (const count of [10, 100]) {
  test(`the turn bar with ${count} items`, async ({ table }) => {
    const gm = await table.seat("gm");
    await equip(gm);
    const items = Array.from({ length: count - 1 }, (_, at) => ({
      name: `Ability ${at}`,
      type: "ability",
      system: { cost: at % 5, damage: { formula: "1d6 + @strength" } },
    }));
    const cast = { Ana: { ...hero("player1", items), initiative: 9 }, Orc: orc({ initiative: 1, tokens: 12 }) };
    const { combat, Ana } = await setScene(gm, cast, { combat: true });
    await api(gm, "startCombat", { combat });
    if (count === 10) heading("The turn bar");
    await measure(gm, `Redraw, ${count} items`, redraw, { actor: Ana.actor });
  });
}
