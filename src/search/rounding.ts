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
