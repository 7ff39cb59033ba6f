// The pieces that commands' inputs are made of. Macros pass what a user typed, so a number may come as text.
import * as v from "valibot";
import { LIMITS, parseEntry, readingsOf } from "../rules/index.ts";
import { refuse } from "./refusal.ts";

export const uuid = v.pipe(v.string(), v.nonEmpty(), v.maxLength(200));

export const uuids = v.pipe(v.array(uuid), v.maxLength(LIMITS.targets));

export function number(min: number, max: number): v.GenericSchema<number | string, number> {
  // Text that is no number stays as it is, for the refusal to quote.
  const typed = v.transform((value: number | string) =>
    typeof value === "string" ? (parseEntry(value)?.amount ?? value) : value,
  );
  return v.pipe(v.union([v.number(), v.string()]), typed, v.number(), v.minValue(min), v.maxValue(max));
}

export function integer(min: number, max: number): v.GenericSchema<number | string, number> {
  return v.pipe(number(min, max), v.integer());
}

export const modifier = v.optional(integer(-LIMITS.modifier, LIMITS.modifier), 0);

export const NARRATION_LENGTH = 5000;

export const narration = v.optional(v.pipe(v.string(), v.trim(), v.maxLength(NARRATION_LENGTH)), "");

const FAULTS: Record<string, string> = {
  min_value: "AH.Refusal.tooSmall",
  max_value: "AH.Refusal.tooLarge",
  max_length: "AH.Refusal.tooMany",
  integer: "AH.Refusal.notWhole",
  number: "AH.Refusal.notNumber",
};

/** Refuses with the name of the first field that is wrong. */
export function parse<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown): Output {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const name = issue.path?.map(({ key }) => key).findLast((key) => typeof key === "string") ?? "input";
  const field = game.i18n.has(`AH.Input.${name}`) ? { key: `AH.Input.${name}` } : name;
  const readings = issue.type === "number" && typeof issue.input === "string" && readingsOf(issue.input);
  if (readings) return refuse("AH.Refusal.twoReadings.notNumber", { field, value: String(issue.input), ...readings });
  const fault = issue.input === undefined ? "AH.Refusal.missing" : (FAULTS[issue.type] ?? "AH.Refusal.badValue");
  return refuse(fault, { field, limit: String(issue.requirement), value: issue.received.slice(0, 60) });
}
