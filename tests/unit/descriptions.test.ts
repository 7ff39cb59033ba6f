import { expect, test } from "vitest";
import { ACTOR_FIELDS, SKILL } from "../../src/fields/actors.ts";
import { fieldsOf, optionalNumber } from "../../src/fields/description.ts";
import { EFFECT_FIELDS } from "../../src/fields/effect.ts";
import { ITEM_FIELDS } from "../../src/fields/items.ts";
import { textFields } from "../../src/text/fields/field.ts";
import { FIELDS } from "../../src/text/fields/index.ts";
import { readValue, writeValue } from "../../src/text/values.ts";
import { LANGUAGES, say } from "../../src/text/words.ts";

const ALL = Object.values({ ...ACTOR_FIELDS, ...ITEM_FIELDS, SKILL, EFFECT_FIELDS }).flatMap((type) => fieldsOf(type));

test("each condition names a described field, and values that it can hold", () => {
  const canHold = (path: string, value: unknown) =>
    ALL.some(
      ([at, field]) =>
        at === path &&
        ("options" in field
          ? field.options.some((option) => option.value === value)
          : typeof value === typeof field.initial),
    );
  const asked = ALL.flatMap(([, { sheet }]) => Object.entries(sheet?.when ?? {}));
  expect(asked).not.toHaveLength(0);
  expect(asked.filter(([path, values]) => !values.every((value) => canHold(path, value)))).toEqual([]);
});

test("each name that a text writes is in the dictionaries that the text formats hold", () => {
  const named = Object.values(FIELDS).flatMap((fields) =>
    fields.flatMap((field) => [field, ...("options" in field ? field.options : [])]),
  );
  const unknown = named.filter(({ label }) => LANGUAGES.some((language) => say(label, language) === label));
  expect(unknown.map(({ label }) => label)).toEqual([]);
});

test("a number that may be blank, and does not start so, is written as any, and read so or as none", () => {
  const [field] = textFields({ targets: optionalNumber({ initial: 1, label: "AH.Transfer.field.range" }) });
  const options = { language: "en", ruleset: "combined", valueOf: () => undefined } as const;
  expect(writeValue(field!, null, options)).toBe("Any");
  expect(["Any", "none", "3"].map((text) => readValue(field!, text, options))).toEqual([
    { value: null },
    { value: null },
    { value: 3 },
  ]);
});
