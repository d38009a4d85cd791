const SIGNIFICANT_DIGITS = 3;
const BYTES_PER_MEGABYTE = 1_000_000;

/** A measurement, to no more digits than it deserves. */
export function figure(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: SIGNIFICANT_DIGITS });
}

/** How many times as fast. */
export function ratio(value: number): string {
  return `${figure(value)}×`;
}

/** A number of bytes, in whole megabytes. */
export function megabytes(bytes: number): string {
  return figure(Math.round(bytes / BYTES_PER_MEGABYTE));
}

/** Prints a titled Markdown table whose first row is its head. */
export function printTable(title: string, [head, ...body]: readonly (readonly string[])[]): void {
  const widths = head.map((_, column) => Math.max(...[head, ...body].map((row) => row[column].length), 2));
  const line = (row: readonly string[]): string =>
    `| ${row.map((cell, column) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]))).join(" | ")} |`;
  const rule = widths.map((width, column) => (column === 0 ? "" : ":").padStart(width, "-"));
  process.stdout.write(`\n${title}\n\n${[head, rule, ...body].map(line).join("\n")}\n`);
}
