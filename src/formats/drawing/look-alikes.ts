// Tables and freehand art are made of a drawing's characters too. Each test takes samples, from the top border down.

const UPRIGHT = /[|│┃║]/;
const LEVEL = /[-=─━═]{2}|[+\u2500-\u257f][-─━═]/;
/** Two letters or digits that differ. A mark may be doubled to fill its cell. */
const WORD = /([A-Za-z\d\u00c0-\u1fff])(?!\1)[A-Za-z\d\u00c0-\u1fff]/;
const VALUE = /[A-DH-RT-Za-dh-rt-z\d]/;
/** One slip spoils one line. Art that follows no pitch spoils at least two, and this share of them all. */
const FREEHAND = { lines: 2, share: 1 / 5 };

/** Whether lines are a table: rules that have no gaps, and cells of words or mostly of values. */
export function isTable(samples: readonly string[]): boolean {
  const end = samples.findIndex((sample) => !UPRIGHT.test(sample) && !LEVEL.test(sample));
  const lines = samples.slice(0, end < 0 ? undefined : end).map((sample) => sample.trim());
  const rows = lines.filter((line) => UPRIGHT.test(line) && (WORD.test(line) || !LEVEL.test(line)));
  const cells = rows.flatMap((row) => row.split(UPRIGHT).filter(Boolean));
  const count = (pattern: RegExp): number => cells.filter((cell) => pattern.test(cell)).length;
  const hasGaps = lines.some((line) => !rows.includes(line) && / {2}|\+ \+/.test(line));
  const isMostlyValues = 2 * count(VALUE) > cells.length && (rows.length > 1 || count(WORD) > 0);
  if (hasGaps) return isMostlyValues && 2 * count(WORD) > cells.length;
  return isMostlyValues || count(/[A-Za-z]{3}/) > 1;
}

/** Whether lines of `+`, `-` and `|` put their walls wherever they like. Those of another width are slips, and prove nothing. */
export function isFreehand(samples: readonly string[]): boolean {
  const width = samples[0].trimEnd().length;
  const lines = samples.map((sample) => sample.trimEnd()).filter((line) => line.length === width);
  const uprightsOf = (line: string): number[] => Array.from(line.matchAll(/[+|]/g), ({ index }) => index);
  const votes = new Uint8Array(width + 1);
  for (const index of lines.flatMap(uprightsOf)) votes[index]++;
  const isPost = (index: number): boolean => votes[index] > Math.max(1, votes[index - 1] ?? 0, votes[index + 1]);
  const isHalfDrawn = (line: string): boolean =>
    Array.from(line.matchAll(/- | -/g)).some(({ index }) => !isPost(index) && !isPost(index + 1));
  const isWhole = samples.slice(0, lines.length).every((sample) => sample.trimEnd().length === width);
  const spoilt = lines.filter(
    (line, row) =>
      !uprightsOf(line).every(isPost) ||
      isHalfDrawn(line) ||
      (isWhole && line.includes("-") && lines[row - 1]?.includes("-")),
  );
  return spoilt.length >= Math.max(FREEHAND.lines, FREEHAND.share * lines.length);
}
