/** Sums of the same costs in another order differ by less than this share of their size. */
const TOLERANCE = 1e-12;
const JUST_BELOW = 1 - TOLERANCE;

/** Whether one cost is lower than another by more than rounding could explain. Neither may be negative. */
export function isCheaper(cost: number, other: number): boolean {
  return cost < other * JUST_BELOW;
}

/** Whether a cost and its tie-breaker come before another pair. */
export function comesFirst(cost: number, tie: number, otherCost: number, otherTie: number): boolean {
  return isCheaper(cost, otherCost) || (tie < otherTie && !isCheaper(otherCost, cost));
}

/** Each is far above rounding, and far below any real difference between two routes. */
const LEAN_TOWARD_GOAL = 1e-10;
const LEAN_AGAINST_TURN = 4e-12;

/**
 * Where a cell goes in A*'s queue. Of equally promising cells the one nearest the goal comes first,
 * so that the search crosses open ground without visiting every one of them.
 */
export function priority(cost: number, estimate: number): number {
  return cost + estimate + estimate * LEAN_TOWARD_GOAL;
}

/** The same, where ties go to the fewest turns. */
export function priorityByTurns(cost: number, estimate: number, turns: number): number {
  return (cost + estimate) * (1 + turns * LEAN_AGAINST_TURN);
}
