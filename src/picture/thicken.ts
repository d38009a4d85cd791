import { PIXEL_STEP, spreadDistances } from "./chamfer.js";
import { measure } from "./gauge.js";
import { INKED, type Ink } from "./ink.js";
import { wholeOf } from "./outline.js";
import { FULL } from "./pixels.js";

/** How far each wall grows, in corridor widths. */
const GROWTH = 0.125;

/** The ink, grown enough to join up dashed or broken walls. Narrow corridors leave no room for that. */
export function thickened(ink: Ink): Ink | undefined {
  const growth = Math.floor(GROWTH * measure(ink, wholeOf(ink)).corridor);
  const reach = growth * PIXEL_STEP + 1;
  if (growth === 0 || reach >= FULL) return undefined;
  const distances = ink.values.map((value) => (value === INKED ? 0 : FULL));
  spreadDistances(distances, ink.width);
  return { ...ink, values: distances.map((distance) => Number(distance <= reach)) };
}
