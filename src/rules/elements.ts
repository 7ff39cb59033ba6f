// A4. Damage may have an element, which some take more of and others less.

export interface ElementRow {
  /** A language key. */
  label: string;
  /** What a formula may call it beside its own name, in lower case and without accents. */
  also?: string[];
}

/** A module may add a row during `init`, so nothing copies this table before then. */
export const ELEMENTS: Record<string, ElementRow> = {
  fire: { label: "AH.Sheet.Element.fire", also: ["fogo"] },
  water: { label: "AH.Sheet.Element.water", also: ["agua"] },
  wind: { label: "AH.Sheet.Element.wind", also: ["vento"] },
  earth: { label: "AH.Sheet.Element.earth", also: ["terra"] },
  light: { label: "AH.Sheet.Element.light", also: ["luz"] },
  darkness: { label: "AH.Sheet.Element.darkness", also: ["trevas"] },
  lightning: { label: "AH.Sheet.Element.lightning", also: ["raio"] },
};

export function isElement(name: string): boolean {
  return Object.hasOwn(ELEMENTS, name);
}

export const AFFINITIES = ["weak", "resistant", "immune"] as const;
export type Affinity = (typeof AFFINITIES)[number];

/** Lists of elements. `immune` also takes statuses. */
export type Affinities = Record<Affinity, readonly string[]>;

/** Immune wins, and weak and resistant cancel. */
export function affinityTo(element: string | undefined, { weak, resistant, immune }: Affinities): Affinity | undefined {
  if (!element) return undefined;
  if (immune.includes(element)) return "immune";
  if (weak.includes(element) === resistant.includes(element)) return undefined;
  return weak.includes(element) ? "weak" : "resistant";
}

export function afterAffinity(damage: number, affinity: Affinity | undefined): number {
  if (affinity === "immune") return 0;
  if (affinity === "resistant") return Math.floor(damage / 2);
  return affinity === "weak" ? damage * 2 : damage;
}
