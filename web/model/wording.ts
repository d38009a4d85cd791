import { type Mention, phrase, quote, type Warning, type Wording } from "../../src/grid/errors.js";
import { MazeError } from "../../src/index.js";
import {
  CONTROLS,
  DIAGONAL_LABELS,
  FORMAT_LABELS,
  OPTION_LABELS,
  ORDER_LABELS,
  READING_HEADING,
  WALLS_SWITCH,
} from "./control-labels.js";

const FIELDS: Readonly<Record<string, string>> = CONTROLS;
const VALUES: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  inputFormat: FORMAT_LABELS,
  order: ORDER_LABELS,
  diagonal: DIAGONAL_LABELS,
};

/** One of the library's sentences, with the page's controls in place of its options. */
export function withControls(warning: Warning): string {
  const words = phrase(warning, asControl);
  // On the page the ends are pointed at, so the advice on typing them is left out.
  if (asksForEnds(warning)) return words.split(";")[0];
  const namesField = mentionsIn(warning).some(({ option }) => option in FIELDS);
  return namesField ? `${words} (see “${READING_HEADING}” in Solve)` : words;
}

/** Whether a sentence ends in advice to give the start and the goal. */
export function asksForEnds(warning: Warning): boolean {
  return mentionsIn(warning).some(({ option }) => option === "from" || option === "to");
}

function mentionsIn({ reason }: Warning): Mention[] {
  return [reason].flat().filter((part) => typeof part !== "string");
}

function asControl({ option, value, placeholder }: Mention): string {
  // The library says to draw the maze, in order to check its walls.
  if (option === "toSvg") return `“${WALLS_SWITCH}”`;
  const control = `“${option === "wall" && placeholder ? CONTROLS.shade : (FIELDS[option] ?? OPTION_LABELS[option] ?? option)}”`;
  if (value === undefined) return control;
  const label = VALUES[option]?.[String(value)];
  return `${label ? `“${label}”` : quote(value)} for ${control}`;
}

/** Any error as words for the user. */
export function messageOf(error: unknown): string {
  if (error instanceof MazeError) return withControls({ reason: wordingOf(error), place: error.place });
  const message = error instanceof Error ? error.message : String(error);
  return /allocation failed|out of memory/i.test(message)
    ? "there is not enough memory for a maze this large"
    : message;
}

/** The error for a bad value starts with its option's name, as plain text: "count is 0, but must be…". */
function wordingOf({ code, wording }: MazeError): Wording {
  if (code !== "invalid-option" || typeof wording !== "string") return wording;
  const name = Object.keys(OPTION_LABELS).find((option) => wording.startsWith(`${option} is `));
  return name ? `“${OPTION_LABELS[name]}”${wording.slice(name.length)}` : wording;
}

/** Words with a capital letter to start. */
export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}
