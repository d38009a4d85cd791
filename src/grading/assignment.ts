// The assignment file: how a class's programs are built and run, and on which cases.

import { type ParseError, parse } from "jsonc-parser";
import * as v from "valibot";
import { FORMAT_NAMES, INPUT_FORMAT_NAMES } from "../formats/formats.js";
import { describeParseError } from "../formats/json.js";
import { ORDERS } from "../formats/text/header.js";
import { MazeError, quote } from "../grid/errors.js";
import { either } from "../grid/words.js";
import { TASKS } from "./cases/test-case.js";
import { VISIBILITIES } from "./reports/results.js";
import { MEMORY_MEGABYTES } from "./run/limits.js";

/** The time that one run may be allowed. */
export const TIMEOUT_SECONDS = { least: 0.001, default: 10, most: 86_400 };

const SECONDS = `a number of seconds from ${TIMEOUT_SECONDS.least} to ${TIMEOUT_SECONDS.most}`;
const MEGABYTES = `a whole number of megabytes, ${MEMORY_MEGABYTES.least} or more`;
const START = "a row and a column, counted from 1, such as [4, 5]";

const text = v.pipe(v.string("text in quotes"), v.regex(/\S/, "text that is not blank"));
const yesOrNo = v.boolean("true or false");
const whole = (wanted: string): v.GenericSchema<number> => v.pipe(v.number(wanted), v.safeInteger(wanted));
const points = v.pipe(v.number("a number"), v.finite("a number"), v.minValue(0, "0 or more"));
const characters = v.optional(v.pipe(v.string("characters in quotes"), v.nonEmpty("one or more characters")));
const sentences = v.optional(v.array(text, "a list of sentences"));
const oneOf = <const Choices extends readonly (string | number)[]>(
  choices: Choices,
): v.PicklistSchema<Choices, string> => v.picklist(choices, either(choices.map(quote)));
const keys = <const Entries extends v.ObjectEntries>(entries: Entries): v.StrictObjectSchema<Entries, string> =>
  v.strictObject(entries, `an object with the keys ${Object.keys(entries).join(", ")}`);

const start = v.pipe(
  v.unknown(),
  v.transform((given) =>
    typeof given === "string" ? (/^(-?\d+), *(-?\d+)$/.exec(given)?.slice(1).map(Number) ?? given) : given,
  ),
  v.strictTuple([whole(START), whole(START)], START),
);
const ownCase = keys({
  maze: text,
  from: v.optional(start),
  to: v.optional(start),
  name: v.optional(text),
  points: v.optional(points),
  visibility: v.optional(oneOf(VISIBILITIES)),
});
const builtIn = v.literal("built-in", '"built-in", or a case such as { "maze": "spiral.txt" }');
const caseList = v.pipe(
  v.unknown(),
  v.transform((given) => (given === "built-in" ? [given] : given)),
  v.array(
    v.lazy((given) => (typeof given === "string" ? builtIn : ownCase)),
    "a list of cases",
  ),
  v.minLength(1, "at least one case"),
);

const sample = keys({
  maze: text,
  inputFormat: v.optional(oneOf(INPUT_FORMAT_NAMES)),
  ...{ wall: characters, floor: characters, start: characters, goal: characters },
  order: v.optional(oneOf(ORDERS)),
  headerBase: v.optional(oneOf([0, 1])),
});

const line = { name: text, points };
const count = v.pipe(whole("a whole number"), v.minValue(1, "1 or more"));
const RULE_LINES = {
  "depth-first": keys({ ...line, rule: v.literal("depth-first"), run: v.optional(text) }),
  recursion: keys({ ...line, rule: v.literal("recursion") }),
  "function-length": keys({ ...line, rule: v.literal("function-length"), lines: count, function: v.optional(text) }),
  "function-comments": keys({ ...line, rule: v.literal("function-comments"), words: v.optional(count) }),
};
const casesLine = keys({ ...line, cases: caseList, run: v.optional(text) });
const checkLine = keys({ ...line, check: text });
const rubricLine = v.lazy((given) => {
  const { rule, check } = Object(given);
  if (rule === undefined) return check === undefined ? casesLine : checkLine;
  if (Object.hasOwn(RULE_LINES, rule)) return RULE_LINES[rule as keyof typeof RULE_LINES];
  return v.object({
    ...line,
    rule: v.never(either(Object.keys(RULE_LINES).map(quote))),
  }) as unknown as typeof casesLine;
});

const ASSIGNMENT = keys({
  version: v.literal(1, "1, the only version that this Clew reads"),
  task: oneOf(TASKS),
  starter: v.optional(text),
  fixed: v.optional(v.array(text, "a list of the starter's files")),
  build: v.optional(text),
  run: text,
  format: v.optional(oneOf(FORMAT_NAMES.filter((name) => name !== "maz"))),
  like: v.optional(
    v.pipe(
      v.unknown(),
      v.transform((given) => (typeof given === "string" ? { maze: given } : given)),
      sample,
    ),
  ),
  order: v.optional(oneOf(ORDERS)),
  base: v.optional(oneOf([0, 1])),
  shortest: v.optional(yesOrNo),
  strict: v.optional(yesOrNo),
  timeout: v.optional(
    v.pipe(v.number(SECONDS), v.minValue(TIMEOUT_SECONDS.least, SECONDS), v.maxValue(TIMEOUT_SECONDS.most, SECONDS)),
  ),
  memory: v.optional(v.pipe(whole(MEGABYTES), v.minValue(MEMORY_MEGABYTES.least, MEGABYTES))),
  readable: v.optional(v.array(text, "a list of paths")),
  seed: v.optional(v.pipe(whole("a whole number"), v.minValue(0, "0 or more"))),
  phrases: v.optional(keys({ noRoute: sentences, noExit: sentences, invalidStart: sentences })),
  points: v.optional(v.pipe(points, v.notValue(0, "more than 0"))),
  cases: v.optional(caseList),
  rubric: v.optional(v.pipe(v.array(rubricLine, "a list of lines"), v.minLength(1, "at least one line"))),
});

/** What an assignment file says. Its paths are relative to the file. */
export type Assignment = v.InferOutput<typeof ASSIGNMENT>;

/** One of a teacher's own mazes in an assignment. */
export type OwnCase = v.InferOutput<typeof ownCase>;

/** One line of a rubric. */
export type RubricLine = v.InferOutput<typeof rubricLine>;

/** Reads an assignment file, or throws an error that names every key that is wrong. */
export function parseAssignment(json: string): Assignment {
  const result = v.safeParse(ASSIGNMENT, parseJson(json), { abortPipeEarly: true });
  const faults = result.success ? conflictsIn(result.output) : result.issues.map(describeIssue);
  if (result.success && faults.length === 0) return result.output;
  // The fault is the file's, so its "seed" must not be reported as a flag.
  throw new MazeError("syntax", faults.join("; "));
}

/** Keys that are each right, but not together. */
function conflictsIn({ task, rubric = [], cases, points, like, format, order }: Assignment): string[] {
  const repeated = rubric.find(({ name }, index) => rubric.findIndex((other) => other.name === name) < index);
  const allCases = [cases ?? [], ...rubric.map((each) => ("cases" in each ? each.cases : []))].flat();
  const isDepthFirst = rubric.some((each) => "rule" in each && each.rule === "depth-first");
  return [
    rubric.length > 0 &&
      (cases ?? points) &&
      '"rubric" lists its own cases and points; leave out the keys "cases" and "points" beside it',
    rubric.length > 0 &&
      rubric.every((each) => each.points === 0) &&
      "rubric is worth no points at all; give at least one line some points",
    repeated && `rubric has two lines named ${quote(repeated.name)}`,
    like && (format ?? order) && 'the "like" sample already sets the format; leave out "format" and "order"',
    task === "exits" && isDepthFirst && 'the rule "depth-first" is for the route task',
    task === "exits" &&
      allCases.some((each) => each !== "built-in" && each.to) &&
      'the exits task has no goal; leave out "to" from each case',
  ].filter((fault) => typeof fault === "string");
}

function parseJson(json: string): unknown {
  const errors: ParseError[] = [];
  const value = parse(json, errors, { allowTrailingComma: true });
  if (errors.length === 0) return value;
  const lines = json.slice(0, errors[0].offset).split("\n");
  const cause = describeParseError(errors[0].error);
  const place = { line: lines.length, column: lines[lines.length - 1].length + 1 };
  throw new MazeError("syntax", `this is not JSON: ${cause}`, place);
}

function describeIssue({ path, input, message, expected }: v.BaseIssue<unknown>): string {
  const steps = (path ?? []).map(({ key }) => (typeof key === "number" ? `[${key}]` : `.${key}`));
  const key = steps.join("").slice(1) || "the file";
  if (input === undefined) return `${key} is missing`;
  if (expected === "never" && steps.at(-1) === `.${input}`) return `${key} is not a key of ${message}`;
  return `${key} is ${quote(input)}, but must be ${message}`;
}
