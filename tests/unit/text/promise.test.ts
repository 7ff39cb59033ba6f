// A value is read right, or it is marked as a guess, or its line is listed as not understood.
import fc from "fast-check";
import { expect, test } from "vitest";
import type { Draft } from "../../../src/text/draft.ts";
import { valueAt } from "../../../src/text/plain-document.ts";
import { writeParty, type Written } from "./sheet-writer.ts";
import { read, seeded, unaccounted } from "./support.ts";

test("random parties in random styles are read right, marked or listed", () => {
  const tally = { values: 0, plain: 0, right: 0 };

  function check(written: Written, draft: Draft | undefined, listed: Set<number>, text: string): void {
    const where = `${written.name} in\n${text}`;
    tally.values += written.values.length;
    if (!draft) return expect(listed.has(written.row), where).toBe(true);
    expect(draft.name === written.name || draft.guesses.has("name"), `name of ${where}`).toBe(true);
    expect(draft.type === written.type || draft.guesses.has("type"), `type of ${where}`).toBe(true);
    if (draft.type !== written.type && written.type !== "monster") return;
    for (const { path, value, row } of written.values) {
      const isRight = valueAt(draft, path) === value;
      expect(isRight || draft.guesses.has(path) || listed.has(row), `${path} of ${where}`).toBe(true);
      if (isRight && draft.values.has(path) && !draft.guesses.has(path))
        expect(draft.rows.get(path), `line of ${path} of ${where}`).toBe(row);
      if (isRight) tally.right++;
      if (isRight && !draft.guesses.has(path)) tally.plain++;
    }
    // Nor may noise give a value or an item that nobody wrote.
    const isImplied = (path: string) => path === "equipped" || (path === "range" && draft.values.get(path) === null);
    const isWritten = (path: string) => isImplied(path) || written.values.some((each) => each.path === path);
    expect(
      [...draft.values.keys()].filter((path) => !isWritten(path) && !draft.guesses.has(path)),
      where,
    ).toEqual([]);
    const found = written.items.map((item) => draft.items.find(({ name }) => name === item.name));
    expect(
      draft.items.filter((item) => !found.includes(item) && !item.guesses.has("type")),
      where,
    ).toEqual([]);
    for (const [position, item] of written.items.entries()) check(item, found[position], listed, text);
  }

  const property = fc.property(fc.noShrink(fc.noBias(fc.nat())), (seed) => {
    const { text, party } = writeParty(seed);
    const result = read(text);
    expect(unaccounted(result), text).toEqual([]);
    expect(result.drafts.length, text).toBe(party.length);
    const listed = new Set(result.problems.map((problem) => Number.parseInt(problem)));
    for (const [position, actor] of party.entries()) check(actor, result.drafts[position], listed, text);
  });
  fc.assert(property, seeded(250));

  // Marking or listing everything would keep the promise too.
  expect(tally.right / tally.values).toBeGreaterThan(0.99);
  expect(tally.plain / tally.values).toBeGreaterThan(0.8);
});
