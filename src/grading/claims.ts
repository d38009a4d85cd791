/** No sentence is this long, and a pattern could take very long over a line that is. */
const LONGEST_SENTENCE = 1000;

const NOT = "(?:\\bnot|cannot|n['’]t|\\bcant|unable to|failed to|\\bnever|impossible to)";
const FEW_WORDS = "(?: (?!yet)\\w+){0,3}";

/** These speak of the whole maze wherever they stand. */
const VERDICTS = anyOf(
  '\\b(?:un|in|non)-?sol[uv](?:e?a)?ble\\b(?![\\s"]*[:=?]\\s*(?:false|no)\\b)',
  "\\bno(?: \\w+){0,2}[ _-]?(?:solution|answer)s?\\b",
  "\\b(?:0|zero) (?:solution|path|route)s\\b",
  `${NOT}${FEW_WORDS} (?:solv(?:e|ed|e?able)|solutions?)\\b`,
  `\\bsolutions?${FEW_WORDS} ?${NOT} (?:be )?(?:found|exist|possible)`,
  '\\b(?:solvable|solved|solution|(?:path|route) found)[\\s"]*[:=?]\\s*(?:false|no|none)\\b',
  "\\bwithout (?:a |any )?solution",
);

/** These may instead tell of one dead end on the way. */
const SETBACKS = anyOf(
  "\\bno(?: \\w+){0,2} (?:paths?|routes?|way|exits?|escape)\\b",
  `${NOT}${FEW_WORDS} (?:reach(?:ed|able)?|escape|path|route|way|exits?|get (?:to|out))\\b`,
  `\\b(?:path|route|exit)s?${FEW_WORDS} ?${NOT} (?:be )?(?:found|exist|possible)`,
  "\\b(?:unreachable|impossible|trapped)\\b",
);
const STILL_SEARCHING = anyOf(
  "backtrack|back(?:ing)? up|going back|\\bpop|\\btrying\\b|dead.end at",
  "\\b(?:yet|so far|forward|further|this way|no (?:more|other))\\b",
);
/** "If it is unsolvable, ..." and "Checking whether it is solvable or not" claim nothing. */
const SUPPOSING = /\b(?:if|whether)\b[^.:!?]*/gi;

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

/** Whether a sentence says that there is no route or no exit, in whatever words. */
export function saysNoRoute(sentence: string): boolean {
  // A hint such as "Not solved; add --solve" is about the program, not the maze.
  if (sentence.includes("--solve")) return false;
  const claim = sentence.replace(SUPPOSING, "");
  return VERDICTS.test(claim) || (SETBACKS.test(claim) && !STILL_SEARCHING.test(claim));
}
