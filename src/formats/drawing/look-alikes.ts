// Tables and freehand art are made of a drawing's characters too. Each test takes samples, from the top border down.

const VERTICAL = /[|│┃║]/;
const HORIZONTAL = /[-=─━═]{2}|[+\u2500-\u257f][-─━═]/;
/** Two letters or digits that differ. A mark may be doubled to fill its cell. */
const WORD = /([A-Za-z\d\u00c0-\u1fff])(?!\1)[A-Za-z\d\u00c0-\u1fff]/;
const VALUE = /[A-DH-RT-Za-dh-rt-z\d]/;
/** A typing error puts one line out of step. Freehand art has at least this many such lines, and this share. */
const FREEHAND = { lines: 2, share: 1 / 5 };

/** Whether lines are a table: rules that have no gaps, and cells of words or mostly of values. */
export function isTable(samples: readonly string[]): boolean {
  const end = samples.findIndex((sample) => !VERTICAL.test(sample) && !HORIZONTAL.test(sample));
  const lines = samples.slice(0, end < 0 ? undefined : end).map((sample) => sample.trim());
  const rows = lines.filter((line) => VERTICAL.test(line) && (WORD.test(line) || !HORIZONTAL.test(line)));
  const cells = rows.flatMap((row) => row.split(VERTICAL).filter(Boolean));
  const count = (pattern: RegExp): number => cells.filter((cell) => pattern.test(cell)).length;
  const hasGaps = lines.some((line) => !rows.includes(line) && / {2}|\+ \+/.test(line));
  const isMostlyValues = 2 * count(VALUE) > cells.length && (rows.length > 1 || count(WORD) > 0);
  if (hasGaps) return isMostlyValues && 2 * count(WORD) > cells.length;
  return isMostlyValues || count(/[A-Za-z]{3}/) > 1;
}

/** Whether lines of `+`, `-` and `|` put their walls wherever they like. Lines of another width are ignored. */
export function isFreehand(samples: readonly string[]): boolean {
  const width = samples[0].trimEnd().length;
  const lines = samples.map((sample) => sample.trimEnd()).filter((line) => line.length === width);
  const verticalsOf = (line: string): number[] => Array.from(line.matchAll(/[+|]/g), ({ index }) => index);
  const votes = new Uint8Array(width + 1);
  for (const index of lines.flatMap(verticalsOf)) votes[index]++;
  const isPost = (index: number): boolean => votes[index] > Math.max(1, votes[index - 1] ?? 0, votes[index + 1]);
  const isHalfDrawn = (line: string): boolean =>
    Array.from(line.matchAll(/- | -/g)).some(({ index }) => !isPost(index) && !isPost(index + 1));
  const isWhole = samples.slice(0, lines.length).every((sample) => sample.trimEnd().length === width);
  const spoilt = lines.filter(
    (line, row) =>
      !verticalsOf(line).every(isPost) ||
      isHalfDrawn(line) ||
      (isWhole && line.includes("-") && lines[row - 1]?.includes("-")),
  );
  return spoilt.length >= Math.max(FREEHAND.lines, FREEHAND.share * lines.length);
}
