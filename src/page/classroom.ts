/** The exercises' own words, and how a student is told a position. */

export { exitLines, invalidStartLines } from "../judging/classroom-wording.js";
export { named } from "../judging/verdict.js";
