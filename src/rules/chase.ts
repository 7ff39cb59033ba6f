// S4. Every turn each runner covers Destreza × 2 + 1d6 metres. All move, and only then are positions compared: a
// pursuer level with or past a quarry catches it, unless the quarry has reached the goal.

export const FATES = ["running", "caught", "escaped"] as const;
export type Fate = (typeof FATES)[number];

export interface Stride {
  /** Or, for one who is `mounted`, the mount's speed (A9). */
  dexterity: number;
  face: number;
  mounted?: boolean;
  /** Metres. */
  modifier?: number;
}

export interface Runner {
  role: "quarry" | "pursuer";
  /** Metres from where the pursuers started. */
  position: number;
  /** A pursuer is always running. */
  fate: Fate;
  /** Null for one who did not run in the last turn. */
  stride: Stride | null;
}

export interface Chase<Each extends Runner = Runner> {
  turn: number;
  /** A position. */
  goal: number | null;
  runners: Each[];
}

/** No modifier makes anyone run backwards. */
export function chaseSpeed({ dexterity, face, modifier = 0 }: Stride): number {
  return Math.max(0, dexterity * 2 + face + modifier);
}

const isOnTheRun = ({ role, fate }: Runner): boolean => role === "quarry" && fate === "running";

export function isChaseOver({ runners }: Chase): boolean {
  return !runners.some(isOnTheRun);
}

/** A runner's lead over the foremost of these pursuers. */
export function leadOver(runner: Runner, pursuers: readonly Runner[]): number {
  return runner.position - Math.max(...pursuers.map(({ position }) => position));
}

/** `strides` has one entry for each runner. One who cannot run has null, stays put and catches nobody. */
export function chaseTurn<Each extends Runner>(chase: Chase<Each>, strides: readonly (Stride | null)[]): Chase<Each> {
  const { goal } = chase;
  const moved = chase.runners.map((runner, at) => {
    const stride = runner.fate === "running" ? (strides[at] ?? null) : null;
    return { ...runner, stride, position: runner.position + (stride ? chaseSpeed(stride) : 0) };
  });
  const pursuers = moved.filter(({ role, stride }) => role === "pursuer" && stride);
  const fateOf = (quarry: Runner): Fate => {
    if (goal !== null && quarry.position >= goal) return "escaped";
    return leadOver(quarry, pursuers) <= 0 ? "caught" : "running";
  };
  const runners = moved.map((runner) => (isOnTheRun(runner) ? { ...runner, fate: fateOf(runner) } : runner));
  return { turn: chase.turn + 1, goal, runners };
}
