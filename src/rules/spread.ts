// M2. Who attacks whom in a group attack: each takes the nearest target that it reaches, and ties are shared evenly.

/**
 * `distances` has a row for each attacker, and in it each target's distance, or null for one that it cannot reach.
 * Gives each attacker's target by position, or null for one that reaches nobody.
 */
export function spreadOver(distances: readonly (readonly (number | null)[])[]): (number | null)[] {
  const nearest = distances.map((row) => {
    const least = Math.min(...row.filter((distance) => distance !== null));
    return row.flatMap((distance, target) => (distance === least ? target : []));
  });
  const chosen: (number | null)[] = nearest.map(() => null);
  const load = new Map<number, number>();
  const loadOf = (target: number): number => load.get(target) ?? 0;
  // Those with the least choice go first, so that the others can even the numbers out.
  for (const [attacker, targets] of [...nearest.entries()].toSorted(([, a], [, b]) => a.length - b.length)) {
    const [target = null] = targets.toSorted((a, b) => loadOf(a) - loadOf(b));
    if (target !== null) load.set(target, loadOf(target) + 1);
    chosen[attacker] = target;
  }
  return chosen;
}
