/** The fewest entries of each compendium, in either language. A unit test holds the sources to these. */
export const PACK_COUNTS: Record<string, number> = { characters: 9, monsters: 19, items: 84, macros: 9, rules: 1 };
