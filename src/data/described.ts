// From the descriptions in `fields/` to Foundry's schema.
import { isField, partsOf, type Description, type Descriptions, type Stored } from "../fields/description.ts";
import { profile } from "../settings.ts";
import { group, type Schema } from "./fields.ts";

const core = foundry.data.fields;

function fieldOf(field: Description): object {
  const { initial: start } = field;
  // The typings check an initial value against its field's options, which only the description knows.
  const base = { required: true, initial: (typeof start === "function" ? () => start(profile()) : start) as never };
  if (field.kind === "number") {
    const { min, max, whole, nullable = false } = field;
    return new core.NumberField({ ...base, nullable, integer: whole, min, max });
  }
  if (field.kind === "flag") return new core.BooleanField(base);
  if (!("options" in field)) return new core.StringField({ ...base, blank: true });
  const choices = field.options.map(({ value }) => value);
  const allowed = field.open ? {} : { choices };
  if (field.kind === "choice") return new core.StringField({ ...base, blank: choices.includes(""), ...allowed });
  return new core.ArrayField(new core.StringField({ required: true, blank: false, ...allowed }));
}

export function schemaOf<Parts extends Descriptions>(descriptions: Parts): Schema<Stored<Parts>>;
export function schemaOf(descriptions: Descriptions): object {
  const parts = partsOf(descriptions);
  return Object.fromEntries(parts.map(([key, part]) => [key, isField(part) ? fieldOf(part) : group(schemaOf(part))]));
}
