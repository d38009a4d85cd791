// The teacher's own roster, as their platform exported it, and whose row is whose.

import { ensureString } from "ensure-string";
import Papa from "papaparse";
import { MazeError, quote } from "../../grid/errors.js";
import { either } from "../../grid/words.js";
import { type Download, PLATFORMS } from "../submissions/download.js";
import type { Platform, RosterFault, RosterLayout, Submission } from "../submissions/platforms/platform.js";

/** A roster, and the column for this assignment. */
export interface Roster {
  readonly platform: Platform;
  readonly layout: RosterLayout;
  readonly header: readonly string[];
  readonly rows: readonly (readonly string[])[];
  readonly column: number;
  /** What the marks are scaled to. */
  readonly maximum: number | undefined;
}

/** A spreadsheet saves with whichever of these its country uses. */
const DELIMITERS = [",", ";", "\t"];
const MOST_TITLE_ROWS = 5;
/** A zip, as .xlsx and .ods files are. */
const WORKBOOK = "PK\x03\x04";

/** One way to split a file into headings and rows, and what one platform makes of that. */
interface Candidate extends Pick<Roster, "platform" | "header" | "rows"> {
  readonly layout: RosterLayout | RosterFault;
}

/** Reads a roster. `column` is the start of this assignment's heading, which is needed where there are several. */
export function readRoster(bytes: Uint8Array, column: string | undefined): Roster {
  const text = ensureString(bytes);
  if (text.startsWith(WORKBOOK)) throw new MazeError("syntax", "this is a workbook or a zip; save the roster as CSV");
  const faults: { readonly width: number; readonly reason: string }[] = [];
  for (const delimiter of DELIMITERS) {
    const { data, errors } = Papa.parse<string[]>(text, { delimiter, skipEmptyLines: "greedy" });
    for (const { layout, ...sheet } of candidatesIn(data)) {
      if ("fault" in layout) {
        faults.push({ width: sheet.header.length, reason: `this ${sheet.platform.name} roster ${layout.fault}` });
        continue;
      }
      if (errors.length > 0)
        throw new MazeError("syntax", "a quotation mark is not closed", { line: (errors[0].row ?? 0) + 1 });
      const chosen = columnFor({ ...sheet, layout }, column);
      const maximum = Number(layout.maximum(chosen)?.replace(",", ".")) || undefined;
      return { ...sheet, layout, column: chosen, maximum };
    }
  }
  // The right delimiter gives the most columns.
  const [likeliest] = faults.sort((one, other) => other.width - one.width);
  throw new MazeError("syntax", `${likeliest?.reason ?? whyUnknown(text)}; undo any edit, or export it again`);
}

function* candidatesIn(table: readonly string[][]): Generator<Candidate> {
  for (const [top, cells] of table.slice(0, MOST_TITLE_ROWS).entries()) {
    const header = cells.slice(0, cells.findLastIndex((cell) => cell.trim() !== "") + 1).map((cell) => cell.trim());
    const rows = table.slice(top + 1).map((row) => header.map((_, column) => row[column] ?? ""));
    for (const platform of PLATFORMS.toReversed()) {
      const layout = platform.layoutOf(header, rows);
      if (layout) yield { platform, layout, header, rows };
    }
  }
}

function whyUnknown(text: string): string {
  const [firstLine] = text.trim().split(/[\r\n]/, 1);
  if (firstLine === "") return "the file is empty";
  const names = either(PLATFORMS.map(({ name }) => name));
  return `this is no CSV gradebook of ${names}: its first line, ${quote(firstLine)}, does not have their headings`;
}

function columnFor({ header, layout }: Pick<Roster, "header" | "layout">, start = ""): number {
  const heading = (column: number): string => header[column].toLowerCase();
  const found = layout.marks.filter((column) => heading(column).startsWith(start.toLowerCase()));
  // "Mazes" is the whole title of "Mazes (502)", and only the start of "Mazes 2 (503)".
  const whole = found.filter(
    (column) => start !== "" && /^(?:| \(\d+\)| points grade.*)$/.test(heading(column).slice(start.length)),
  );
  if (found.length === 1 || whole.length === 1) return whole[0] ?? found[0];
  const choices = either((found.length > 0 ? found : layout.marks).map((column) => quote(header[column])));
  throw new MazeError("invalid-option", [
    "say which column is this assignment's with ",
    { option: "column" },
    `: ${choices}`,
  ]);
}

/** What a roster calls the student of a row. */
export function nameIn({ layout }: Roster, row: readonly string[]): string {
  return layout.name.map((column) => row[column].trim()).join(" ") || row[0];
}

/** What a row calls a student, unless the download has that name too. Canvas's has only such as `raybo_22`. */
export function rosterNameOf(roster: Roster, row: number, { student, names }: Submission): string | undefined {
  const name = nameIn(roster, roster.rows[row]);
  if (names.some((own) => keyOf(own) === keyOf(name))) return undefined;
  const isShared = roster.rows.some((other, index) => index !== row && nameIn(roster, other) === name);
  return isShared ? `${name} (${student})` : name;
}

/** The row of each submission that is certainly one student's: no other row fits it, and no other submission fits that row. */
export function matchRows(roster: Roster, { platform, submissions }: Download): Map<Submission, number> {
  const { layout, rows } = roster;
  const keys = rows.map((row) => (layout.isStudent(row) ? keysOf(roster, row) : new Set<string>()));
  const idOf = (text: string): string => text.replace(/^\D*0*/, "");
  const rowsFor = ({ id, names }: Submission): number[] => {
    const where = (fits: (index: number) => boolean): number[] =>
      [...rows.keys()].filter((index) => keys[index].size > 0 && fits(index));
    const { id: column } = layout;
    if (platform === roster.platform && column !== undefined) {
      return where((index) => /^\d+$/.test(id ?? "") && idOf(rows[index][column]) === idOf(id ?? ""));
    }
    return names.map((name) => where((index) => keys[index].has(keyOf(name)))).find(({ length }) => length > 0) ?? [];
  };
  const fits = submissions.map(rowsFor);
  const isContested = (row: number): boolean => fits.filter((some) => some.includes(row)).length > 1;
  return new Map(
    submissions.flatMap((each, index) =>
      fits[index].length === 1 && !isContested(fits[index][0]) ? [[each, fits[index][0]]] : [],
    ),
  );
}

/** A student's whole name, and each address or number of theirs. A platform's own id means nothing to another platform. */
function keysOf(roster: Roster, row: readonly string[]): Set<string> {
  const isKey = (column: number): boolean => /mail|user|login|sis|sid|id ?number|defined/i.test(roster.header[column]);
  return new Set([nameIn(roster, row), ...row.filter((_, column) => isKey(column))].map(keyOf).filter(Boolean));
}

/** A name is the same in any order, and with any capitals or accents. */
function keyOf(text: string): string {
  const plain = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();
  return plain.includes("@")
    ? plain
    : (plain.match(/[\p{L}\d]+/gu) ?? [])
        .map((word) => word.replace(/^0+/, ""))
        .sort()
        .join(" ");
}
