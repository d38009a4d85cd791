// Tells the lines round a grid from its rows. Each test takes samples: the start of a line, as a string.

/** The lines of a header that gives the size, the start and the finish. */
export const FULL_HEADER = 3;

/** Wall, floor and two marks. */
export const PLAIN_SYMBOLS = 4;

const TILE_LETTERS = /[abefgopsx]/g;
const SHORTEST_WORD = 3;
const NEAR_LINES = 3;
/** A comment, a setting such as `F 10,20,30` or `NO ./north.xpm`, or a spreadsheet's note of its separator. */
const NOTE = /^\s*(?:\/\/|; +\w|[A-Za-z]{2,} +\S*\/\w|[A-Za-z]+[ :=]+\(?\d+, ?\d)|^"?sep=.?"?$/;
/** Three words in a row. */
const SENTENCE = /(?:\b(?=[a-z]*[aeiu])[a-z]{3,12} ){2}[a-z]{2}/;
const RULE = /^\s*(?:-{3,}|={3,})\s*$/;
const HEXADECIMAL = /^\s*[\da-f]+\s*$/i;
/** The bullet or the number before an item of a list. */
const BULLET = /^\s*(?:[-*•#>]+|\d+[.)]?) +/;
/** Words with their punctuation, and nothing else. No word has one letter three times running. */
const ITEM = /^(?!.*(\p{L})\1\1)\s*(?:\p{L}+(?:[-'’ ]|[,.;:!?] ?|$) ?)+\s*$/u;
/** In a maze that is written in letters, the wall and the floor are more than this share of them. */
const LEAST_TERRAIN_SHARE = 0.6;

/** Whether a line has words, or letters that no maze uses. */
export function isProse(sample: string): boolean {
  const lower = sample.toLowerCase();
  // Looking up Unicode's letters is slow, and most lines have none.
  const words = lower.match(/[\x80-\uffff]/.test(lower) ? /\p{L}+/gu : /[a-z]+/g) ?? [];
  return words.some(isWord) || unusualLetters(words.join("")) >= SHORTEST_WORD;
}

/** Whether some lines are only a list of words, in which no two letters are common enough to be wall and floor. */
export function isWordList(samples: readonly string[]): boolean {
  const items = samples.filter((sample) => sample.trim()).map((sample) => sample.replace(BULLET, ""));
  if (items.length < 2 || !items.every((item) => ITEM.test(item)) || !items.some(isProse)) return false;
  const letters = items.join("").toLowerCase().match(/\p{L}/gu) ?? [];
  const counts = Array.from(new Set(letters), (letter) => letters.filter((other) => other === letter).length);
  const [most, next = 0] = counts.sort((one, other) => other - one);
  return counts.length > PLAIN_SYMBOLS && most + next <= LEAST_TERRAIN_SHARE * letters.length;
}

/** How many of a file's first lines are a title, with any rule below it. */
export function titleLength(samples: readonly string[]): number {
  const length = samples.findIndex((sample, index) => {
    const below = samples.slice(index + 1);
    if (isText(sample, below.slice(0, NEAR_LINES)) || (index > 0 && isUnderline(sample, below))) return false;
    // A mark may stand by itself, outside the wall.
    return below.length < 2 || !/\d|\S\S/.test(sample) || isAsWide(sample, below[0]) || sharesCharacters(sample, below);
  });
  return length < 0 ? samples.length : length;
}

/**
 * Whether a line is a title, a note or a rule, given the lines near it that may be rows.
 * To pass over a row would be a silent misread, so a line of the rows' own width and characters is never one.
 */
function isText(sample: string, near: readonly string[]): boolean {
  if (NOTE.test(sample) || SENTENCE.test(sample)) return true;
  if (RULE.test(sample)) return near.length > 0 && !near.some((other) => isAsWide(sample, other));
  if (!isProse(sample)) return false;
  const peers = near.filter((other) => isAsWide(sample, other));
  if (HEXADECIMAL.test(sample) && peers.some((other) => HEXADECIMAL.test(other))) return false;
  const hasSideWalls = peers.some(
    (other) => /^\W/.test(sample) && sample[0] === other[0] && sample.at(-1) === other.at(-1),
  );
  return peers.length === 0 || !(hasSideWalls || sharesCharacters(sample, near));
}

/** Whether a line that happens to be as wide as the rows is the rule under a title. Dashes may be floor. */
function isUnderline(sample: string, rows: readonly string[]): boolean {
  return RULE.test(sample) && !rows.some((row) => row.includes(sample.trim()[0]) || row.includes("@"));
}

/** Whether two lines have as many characters, or as many short fields. */
function isAsWide(one: string, other: string): boolean {
  if (one.trimEnd().length === other.trimEnd().length) return true;
  const [fields, otherFields] = [fieldsOf(one), fieldsOf(other)];
  return fields.length > 2 && fields.length === otherFields.length && !isProse(other);
}

/** Whether at least half of a line is made of characters, or of fields, that the other lines have too. */
function sharesCharacters(sample: string, others: readonly string[]): boolean {
  const isShared = (parts: readonly string[], known: ReadonlySet<string>): boolean =>
    2 * parts.filter((part) => known.has(part)).length >= parts.length;
  const fields = fieldsOf(sample);
  if (fields.length > 2 && isShared(fields, new Set(["0", "1", ...others.flatMap(fieldsOf)]))) return true;
  return isShared([...fields.join("")], new Set(others.join("")));
}

/** What lies between a line's blanks, commas, semicolons, quotes and brackets. */
export function fieldsOf(sample: string): string[] {
  return sample.match(/[^\s",;()[\]]+/g) ?? [];
}

function isWord(letters: string): boolean {
  return new Set(letters).size >= SHORTEST_WORD && unusualLetters(letters) > 0 && !/(.)\1\1/.test(letters);
}

function unusualLetters(letters: string): number {
  return new Set(letters.replace(TILE_LETTERS, "")).size;
}
