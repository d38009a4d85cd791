const TILE_LETTERS = /[abefgopsx]/g;
const SHORTEST_WORD = 3;
/** How a spreadsheet is told which separator a file has. */
const SEPARATOR_LINE = /^"?sep=.?"?$/;

/**
 * How many of a file's opening lines are a title, where no header shows that the maze has begun.
 * To pass over a row would be a silent misread, so a line that could be a damaged row is never a title.
 */
export function countTitleLines(samples: readonly string[]): number {
  const isTitle = (sample: string, index: number): boolean => {
    if (index > 0 && isUnderline(sample, samples.slice(index + 1))) return true;
    return SEPARATOR_LINE.test(sample) || (isProse(sample) && !isLikeRow(sample, samples[index + 1]));
  };
  const count = samples.findIndex((sample, index) => !isTitle(sample, index));
  return count < 0 ? samples.length : count;
}

/** Whether a line has words, or letters that no maze uses. */
export function isProse(sample: string): boolean {
  const lower = sample.toLowerCase();
  // Looking up Unicode's letters is slow, and most lines have none.
  const words = lower.match(/[\x80-\uffff]/.test(lower) ? /\p{L}+/gu : /[a-z]+/g) ?? [];
  return words.some(isWord) || unusualLetters(words.join("")) >= SHORTEST_WORD;
}

/** Dashes may be a row of floor, if they fit the rows below and those have such floor or Stanford's walls. */
function isUnderline(sample: string, below: readonly string[]): boolean {
  if (!/^-+\s*$/.test(sample)) return /^=+\s*$/.test(sample);
  return sample.trimEnd().length !== below[0]?.trimEnd().length || !/[-@]/.test(below.join(""));
}

function isWord(letters: string): boolean {
  return new Set(letters).size >= SHORTEST_WORD && unusualLetters(letters) > 0 && !/(.)\1\1/.test(letters);
}

function unusualLetters(letters: string): number {
  return new Set(letters.replace(TILE_LETTERS, "")).size;
}

function isLikeRow(sample: string, next = ""): boolean {
  const fields = sample.split(/[\s",;]+/).filter(Boolean);
  const bits = fields.filter((field) => field === "0" || field === "1").length;
  if (/^\s*\[\s*\[/.test(sample) || (bits > 1 && 2 * bits >= fields.length)) return true;
  // A row is as long as the next one, and has its walls.
  const walls = [...sample].filter((character) => /[^\w\s,;"]|X/.test(character) && next.includes(character));
  return sample.length === next.length && walls.length > 1;
}
