/**
 * What Amazon KDP, a print-on-demand service, accepts in a paperback.
 */

import { counted } from "../grid/words.js";

/** In points. */
export const THINNEST_LINE = 0.75;
/** In points. */
export const SMALLEST_TYPE = 7;
const PAGES = { least: 24, most: 828 };

/** A warning if a book of `count` mazes has too few pages or too many, with the nearest count that would fit. */
export function pageCountWarning(count: number, pagesFor: (count: number) => number): string | undefined {
  const pages = pagesFor(count);
  if (pages >= PAGES.least && pages <= PAGES.most) return undefined;
  const fault = `this book has ${counted(pages, "page")}, and Amazon KDP takes ${PAGES.least} to ${PAGES.most}`;
  let nearest = count;
  // More mazes never take fewer pages, and each takes two at the most: one for itself and one for its answer.
  for (let excess = pages - PAGES.most; excess > 0; excess = pagesFor(nearest) - PAGES.most) {
    nearest -= Math.ceil(excess / 2);
  }
  while (pagesFor(nearest) < PAGES.least) nearest++;
  return `${fault}; a count of ${nearest} would fit`;
}
