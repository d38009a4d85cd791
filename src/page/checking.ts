/** The checker of answers. The page loads it only to judge one. */

export { judgeAnswer } from "../judging/answer.js";
export { isAboutExits, type Transcript } from "../judging/answers/lists.js";
export { checkAnswerSize, decodeAnswer } from "../judging/answers/text.js";
export type { JudgingOptions } from "../judging/options.js";
export type { Fault } from "../judging/verdict.js";
