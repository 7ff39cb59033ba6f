// A lane for each runner, holding only what its viewer may see.
import { ableToRun, mayRejoin, strideWith } from "../../commands/situations/chase.ts";
import { ownsParticipant, seesNumbers, seesParticipant } from "../../data/card/visibility.ts";
import type { ChaseRunner, StoredChase } from "../../data/situations.ts";
import { formatNumber, localize, signed } from "../../foundry/i18n.ts";
import { chaseSpeed, FATES, isChaseOver, leadOver, type Stride } from "../../rules/index.ts";

/** Track shown ahead of the leader where there is no goal. */
const OPEN_ROAD = 12;

/** Whole strides from a typed head start leave binary crumbs. */
const meters = (value: number): string => formatNumber(Math.round(value * 100) / 100);

function strideText(runner: ChaseRunner, stride: Stride, viewer: User): string {
  const speed = chaseSpeed(stride);
  if (!seesNumbers(viewer, runner)) return `+${meters(speed)} m`;
  const { dexterity, face, modifier, mounted } = stride;
  const terms = {
    speed,
    dexterity,
    face,
    modifier: modifier ? ` ${modifier < 0 ? "−" : "+"} ${Math.abs(modifier)}` : "",
  };
  return localize(mounted ? "AH.Chase.mountedStride" : "AH.Chase.stride", terms);
}

/** What they have rolled for the turn to come or, until then, what they ran in the last. */
function latestStride(runner: ChaseRunner, viewer: User): string {
  const actor = ableToRun(runner);
  if (!actor || !runner.rolled) return runner.stride ? strideText(runner, runner.stride, viewer) : "";
  return localize("AH.Chase.rolled", { stride: strideText(runner, strideWith(runner, actor, runner.rolled), viewer) });
}

function standingOf(runner: ChaseRunner): string {
  if (runner.fate !== "running") return runner.fate;
  return ableToRun(runner) ? runner.role : "stopped";
}

/** The lanes count from where the pursuers began, and the GM typed how far the quarries must run. */
function goalText({ goal, headStart }: StoredChase): string {
  if (goal === null) return "";
  const at = meters(goal);
  return headStart
    ? localize("AH.Chase.goalAhead", { run: meters(goal - headStart), at })
    : localize("AH.Chase.goal", { meters: at });
}

export function lanesOf(chase: StoredChase, viewer: User): { goal: string; lanes: object[] } {
  const { goal } = chase;
  const seen = chase.runners.filter((runner) => seesParticipant(viewer, runner));
  const pursuers = seen.filter((runner) => runner.role === "pursuer" && ableToRun(runner));
  const length = goal ?? Math.max(...seen.map(({ position }) => position)) + OPEN_ROAD;
  const lanes = seen.map((runner) => {
    const { actor, name, img, role, fate, position, modifier = 0 } = runner;
    const fleeing = role === "quarry" && fate === "running";
    const facts = [
      latestStride(runner, viewer),
      !viewer.isGM &&
        modifier !== 0 &&
        seesNumbers(viewer, runner) &&
        localize("AH.Chase.eachTurn", { modifier: signed(modifier) }),
      fleeing && pursuers.length > 0 && localize("AH.Chase.lead", { meters: meters(leadOver(runner, pursuers)) }),
      fleeing && goal !== null && localize("AH.Chase.toGo", { meters: meters(Math.max(0, goal - position)) }),
    ];
    return {
      actor,
      name,
      img,
      role,
      fate,
      standing: `AH.Chase.${standingOf(runner)}`,
      isRunning: fate === "running",
      modifier: modifier === 0 ? "" : signed(modifier),
      // The GM has one button for all.
      mayRoll:
        !viewer.isGM &&
        ownsParticipant(viewer, runner) &&
        !runner.rolled &&
        !isChaseOver(chase) &&
        ableToRun(runner) !== null,
      mayRejoin: viewer.isGM && mayRejoin(runner),
      position: meters(position),
      percent: Math.min(100, Math.round((100 * position) / length)),
      facts: facts.filter(Boolean),
      rulings: viewer.isGM && role === "quarry" && FATES.filter((each) => each !== fate),
    };
  });
  return { goal: goalText(chase), lanes };
}
