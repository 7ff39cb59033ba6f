import { localize } from "../../foundry/i18n.ts";
import { ruleset } from "../../settings.ts";
import type { Dialect } from "../../text/fields/field.ts";
import { refreshFields } from "../../text/fields/index.ts";
import { translateOthersWith } from "../../text/words.ts";

// This loads on demand, and so after modules have added their names.
translateOthersWith(localize);
refreshFields();

export function currentDialect(): Dialect {
  return { language: game.i18n.lang === "pt-BR" ? "pt-BR" : "en", ruleset: ruleset() };
}
