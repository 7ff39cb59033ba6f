import { test } from "vitest";
import { expect } from "../support/index.ts";
import { stage } from "./cast.ts";
import { Evening, type Tally } from "./evening.ts";

const isLong = ["evenings", "test:full"].includes(process.env.npm_lifecycle_event ?? "");
/** For each generation. `EVENINGS=1 FIRST_EVENING=<seed>` plays one again. */
const EVENINGS = Number(process.env.EVENINGS ?? (isLong ? 2000 : 200));
const FIRST = Number(process.env.FIRST_EVENING ?? 1);
const MISHAPS = [
  "woke",
  "dropped",
  "was cut off",
  "blocked",
  "noGM",
  "waited",
  "tick",
  "group's tick",
  "applied at once",
  "reacted",
  "burned",
  "caught in an aura",
  "post played",
  "post lapsed",
];

export function playEvenings(generation: 13 | 14) {
  const title = `after each command of ${EVENINGS} evenings, the world is a replay of what stands (v${generation})`;
  test(title, { timeout: 60_000 + EVENINGS * 1000 }, async () => {
    const [start, tally] = [await stage(generation), {} as Tally];
    for (let seed = FIRST; seed < FIRST + EVENINGS; seed++) {
      const evening = new Evening(start, seed * 100 + generation, tally);
      await evening.run().catch((error) => {
        error.message = `Evening ${seed}:\n${evening.story.join("\n")}\n${error.message}`;
        throw error;
      });
    }
    console.log(`Evenings on v${generation}:`, JSON.stringify(tally));
    for (const mishap of EVENINGS < 500 ? [] : MISHAPS) expect(tally[mishap], mishap).toBeGreaterThan(0);
  });
}
