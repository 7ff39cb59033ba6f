// The game's terms, with the other names that people give them.
import { ATTRIBUTES, CONDITIONS, STATS, statusKey } from "../rules/index.ts";
import { DEFENSE_SYNONYMS } from "./attacks.ts";
import { optionsOf, type Option } from "./description.ts";

export const ATTRIBUTE_OPTIONS = optionsOf(ATTRIBUTES, "AH.Attribute.", {
  strength: "for str por",
  dexterity: "des dex dest",
  intelligence: "int",
  resistance: "res",
  spirit: "esp spi",
});

export const STAT_OPTIONS = optionsOf(STATS, "AH.Stat.", {
  ...DEFENSE_SYNONYMS,
  hp: "pvs vida pontosdevida hitpoints health hpmax hpmaximo pvmax pvmaximo maxhp",
  sp: "mp pm mana spmax spmaximo maxsp",
  armor: "protecao protection arm",
  initiative: "ini init",
  movement: "movimento desl desloc mov move",
  melee: "armabranca corpoacorpo",
  attack: "atq atk",
  extraActions: "acaoextra",
});

/** What can be given, cured or resisted: HP alone decides who is fallen. Call it late, as modules add conditions. */
export function statusOptions(): Option[] {
  return Object.entries(CONDITIONS).flatMap(([value, { derived, also = [] }]) =>
    derived ? [] : { value, label: statusKey(value), also: [value.toLowerCase(), ...also].join(" ") },
  );
}
