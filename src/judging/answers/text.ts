// An answer as text: its lines, and what its sentences claim.

import { ensureString } from "ensure-string";
import { MazeError } from "../../grid/errors.js";
import type { Size } from "../../grid/position.js";
import { grouped } from "../../grid/words.js";

/** 256 MiB, which is half of JavaScript's longest string. */
export const LARGEST_ANSWER = 268_435_456;
/** Room for remarks, and for two drawings in UTF-16 with the classroom's large squares. */
const ANSWER_BYTES = { least: 1_000_000, forEachCell: 100 };

const [ESCAPE, BELL] = ["\x1b", "\x07"];
/** ECMA-48's escapes: a control sequence, a control string such as a title, or a short one such as `ESC ( B`. */
const TERMINAL_CODE = new RegExp(
  `${ESCAPE}(?:\\[[0-?]*[ -/]*[@-~]|[\\]PX^_][^${BELL}${ESCAPE}\\n]*${BELL}?|[ -/]*[0-~])|[${BELL}\x0e\x0f\ufe0f\ufeff]`,
  "g",
);
/** Nothing ends a prompt's line when input is piped, so a drawing may begin on it, even with a row of blanks. */
const PROMPT_BEFORE_DRAWING = /([:?>]) ?(?= *[-+#][-+# ]*$)|(:) (?= +$)/gm;

/** No sentence is this long, and a pattern could take very long over a line that is. */
export const LONGEST_SENTENCE = 1000;

const NOT = "(?:\\bnot|cannot|n['’]t|\\bcant|unable to|failed to|\\bnever|impossible to)";
const FEW_WORDS = "(?: (?!yet)\\w+){0,3}";

/** These speak of the whole maze wherever they stand. */
const DEFINITE_CLAIMS = anyOf(
  '\\b(?:un|in|non)-?sol[uv](?:e?a)?ble\\b(?![\\s"]*[:=?]\\s*(?:false|no)\\b)',
  "\\bno(?: \\w+){0,2}[ _-]?(?:solution|answer)s?\\b",
  "\\b(?:0|zero) (?:solution|path|route)s\\b",
  `${NOT}${FEW_WORDS} (?:solv(?:e|ed|e?able)|solutions?)\\b`,
  `\\bsolutions?${FEW_WORDS} ?${NOT} (?:be )?(?:found|exist|possible)`,
  '\\b(?:solvable|solved|solution|(?:path|route) found)[\\s"]*[:=?]\\s*(?:false|no|none)\\b',
  "\\b(?:is|maze) without (?:a |any )?solution",
);

/** These may instead tell of one dead end on the way. */
const POSSIBLE_CLAIMS = anyOf(
  "\\bno(?: \\w+){0,2} (?:paths?|routes?|way|exits?|escape)\\b",
  `${NOT}${FEW_WORDS} (?:reach(?:ed|able)?|escape|path|route|way|exits?|get (?:to|out|through)|finish(?:ed)?|completed?)\\b`,
  `\\b(?:path|route|exit|finish|end|goal)s?${FEW_WORDS} ?${NOT} (?:be )?(?:found|exist|possible)`,
  "\\b(?:unreachable|impossible|trapped|stuck)\\b",
);
const STILL_SEARCHING = anyOf(
  "backtrack|back(?:ing)? up|going back|\\bpop|\\btrying\\b|dead.end at",
  "\\b(?:yet|so far|forward|further|this way|no (?:more|other))\\b",
  "(?<!there) is(?: not|n['’]t) an exit",
);
/** "If it is unsolvable, ..." and "Checking whether it is solvable or not" claim nothing. */
const CONDITIONAL = /\b(?:if|whether)\b[^.:!?]*/gi;

/** "Displaying maze without solution." and "Maze with no solution shown:" tell how a maze is drawn. */
const HEADING = anyOf(
  "\\b(?:display|print|show|draw)\\w*(?: \\w+){0,3} with(?:out| no)(?: \\w+)? (?:solution|path|route)",
  "\\b(?:with(?:out| no)|no)(?: \\w+)? (?:solution|path|route) (?:shown|displayed|marked|drawn)",
  "^\\W*(?:the )?maze,? \\(?without(?: \\w+)? (?:solution|path|route)",
);

/** An answer's bytes as text. PowerShell saves a program's output as UTF-16. */
export function decodeAnswer(bytes: Uint8Array, size: Size): string {
  checkAnswerSize(bytes.length, size);
  return ensureString(bytes);
}

/** Refuses an answer that has too many bytes for its maze. */
export function checkAnswerSize(bytes: number, { rows, columns }: Size): void {
  const limit = Math.min(ANSWER_BYTES.least + ANSWER_BYTES.forEachCell * rows * columns, LARGEST_ANSWER);
  if (bytes > limit) {
    throw new MazeError(
      "too-large",
      `this answer is past the limit of ${grouped(limit)} bytes for a maze of this size`,
    );
  }
}

/** Splits an answer into lines, without colours, line ends or trailing blanks. */
export function answerLines(answer: string): string[] {
  return answer
    .replace(TERMINAL_CODE, "")
    .replaceAll("\u00a0", " ")
    .replace(PROMPT_BEFORE_DRAWING, "$1$2\n")
    .split(/\r*\n|\r+/)
    .map((line) => line.trimEnd());
}

const TRACE = /\b(?:visit|explor|expand|tried|trying|frontier|queue|push|pop|backtrack|dead.?end)/i;
const RESULT = /\b(?:path|route|solution|solved|moves|exits?)\b/i;

/** An answer's lines with the cells that were only tried blanked out: a line that says so, and what it heads. */
export function withoutTraces(lines: readonly string[]): string[] {
  let isUnderHeading = false;
  return lines.map((line) => {
    const label = line.slice(0, LONGEST_SENTENCE);
    if (!/[a-z]{3}/i.test(label)) return isUnderHeading ? "" : line;
    const isTrace = TRACE.test(label) && !RESULT.test(label);
    isUnderHeading = isTrace && line.endsWith(":");
    return isTrace ? "" : line;
  });
}

/** Makes one pattern, blind to case, that matches where any of these does. */
export function anyOf(...patterns: string[]): RegExp {
  return new RegExp(patterns.join("|"), "i");
}

/** A line as prose. File names are left out: a program that echoes `unsolvable.txt` has claimed nothing. */
export function sentenceOf(line: string): string {
  if (line.length > LONGEST_SENTENCE || !/[a-z]{2}/i.test(line)) return "";
  return line
    .split(/\s+|(?<=",)/)
    .filter((word) => !/\w[/\\]\w|\w\.[a-z]{2,4}\b/.test(word))
    .join(" ");
}

/** Whether a line holds one of a teacher's phrases, whatever its case and spacing. */
export function holdsPhrase(line: string, phrases: readonly string[] = []): boolean {
  const plain = (text: string): string => text.toLowerCase().replace(/\s+/g, " ").trim();
  return phrases.some((phrase) => plain(line).includes(plain(phrase)));
}

/** Whether a sentence says that there is no route or no exit, in whatever words. */
export function saysNoRoute(sentence: string): boolean {
  // A hint such as "Not solved; add --solve" is about the program, not the maze.
  if (sentence.includes("--solve")) return false;
  // A menu on one line may offer several ways to draw the maze, so every heading is taken out.
  const claim = sentence.replace(CONDITIONAL, "").split(HEADING).join("");
  return DEFINITE_CLAIMS.test(claim) || (POSSIBLE_CLAIMS.test(claim) && !STILL_SEARCHING.test(claim));
}
