import { ensureString } from "ensure-string";
import { type JSONVisitor, type ParseErrorCode, printParseErrorCode, visit } from "jsonc-parser";
import { MazeError, quote } from "../grid/errors.js";
import { locate } from "../grid/locate.js";
import { createMaze, type Maze } from "../grid/maze.js";
import { checkChoice, checkList, checkWholeNumber } from "../grid/options.js";
import { checkSize, type Position, positionOf } from "../grid/position.js";
import { latticeOf } from "../grid/search-space.js";
import { ringSize } from "../grid/shapes/circle.js";
import { createLattice, SHAPES } from "../grid/shapes/shapes.js";
import { checkRules, type Link, type Terrain, tileTerrain } from "../grid/terrain.js";
import { either } from "../grid/words.js";
import { type GridOptions, readLinks } from "../queries/grid.js";
import { hasEnds } from "./ends.js";
import type { Format, ParseResult } from "./format.js";
import { badField, layerWriters, readCosts, readFloor, readWalls } from "./json-layers.js";
import { below, sampleOf } from "./text/lines.js";
import type { Source } from "./text/source.js";

/** Version 2 adds `links`. A maze without any is written as version 1, which every release opens. */
const [FIRST_VERSION, LINKS_VERSION] = [1, 2];
const OPENING_BRACE = /^\s*\{\s*("|\}?\s*$)/;
/** A brace and then a name in quotes, which a block of source code does not start with. */
const OBJECT = /^\s*\{\s*(?:"[^"]*"\s*(?::|$)|\}\s*$|$)/;
/** Fields that, with the version, tell Clew's JSON from another program's. */
const DISTINCTIVE_FIELDS = ["shape", "style", "floor", "walls", "goals"];
const DEFAULT_RULES = { diagonal: "never", diagonalCost: Math.SQRT2, wrap: undefined, unitSize: 1 } as const;
const RULES = Object.keys(DEFAULT_RULES) as (keyof typeof DEFAULT_RULES)[];
const FIELDS = [
  "version",
  "shape",
  "style",
  "rows",
  "columns",
  "seed",
  ...RULES,
  "start",
  "goals",
  "links",
  "floor",
  "walls",
  "costs",
];

/** What a file is meant to hold. Nothing in it is trusted until it has been checked. */
type Fields = Omit<Terrain, "floor" | "walls" | "costs" | "links"> &
  Pick<GridOptions, "links"> &
  Partial<Pick<Maze, "start" | "goals" | "seed">> &
  Partial<Record<"version" | "floor" | "walls" | "costs", unknown>>;

/** Clew's own format, which holds any maze without loss. */
export const json: Format = { detect, read, write };

function detect(source: Source): boolean {
  const first = source.find(OPENING_BRACE);
  if (!first) return false;
  const samples = source.opening.map((line) => sampleOf(source.text, line));
  const index = source.opening.indexOf(first);
  // A title may stand above the object, but not code or an array that holds it.
  if (samples.slice(0, index).some((sample) => /(?:[;{[]|\w\s*=)\s*$/.test(sample))) return false;
  return OBJECT.test(samples.slice(index, index + 2).join(" ")) && (index === 0 || index + 1 < samples.length);
}

function read(source: Source): ParseResult {
  const fields = parseJson(source) as Fields;
  try {
    const maze = mazeOf(checkFields(fields));
    return { maze, ends: hasEnds(maze) ? "stated" : "none", warnings: [] };
  } catch (error) {
    // The checks are those of a caller's options, but here the fault is the file's.
    const isOptionError = error instanceof MazeError && error.code.startsWith("invalid-");
    throw isOptionError ? new MazeError("syntax", error.reason) : error;
  }
}

/** Each file's value, so that telling whose JSON it is and reading it take one parse. */
const parsed = new WeakMap<Source, unknown>();

/** The JSON in a file. */
export function parseJson(source: Source): unknown {
  if (!parsed.has(source)) parsed.set(source, parseExactly(source) ?? parseCleaned(source));
  return parsed.get(source);
}

/** Cleaning a text changes the characters past ASCII, which a name or a path may have. */
function parseExactly({ bytes }: Source): unknown {
  try {
    return JSON.parse(ensureString(bytes));
  } catch {
    return undefined;
  }
}

/** Parses JSON that has a title, a fence or a word processor's spaces, or says where its fault is. */
function parseCleaned(source: Source): unknown {
  const first = source.find(OPENING_BRACE) ?? source.opening[0];
  const text = below(source.text, source.opening[source.opening.indexOf(first) - 1]);
  // JSON's own syntax is ASCII, so the other codes need no translating.
  const content = new TextDecoder().decode(text.bytes);
  try {
    return JSON.parse(content);
  } catch {
    throw firstFault(content, text.firstLine);
  }
}

/** `JSON.parse` is the faster, but does not say where it stopped. */
function firstFault(content: string, firstLine: number): MazeError {
  const onError: JSONVisitor["onError"] = (code, _offset, _length, line, column) => {
    const cause = describeParseError(code);
    throw new MazeError("syntax", `this is not valid JSON: ${cause}`, { line: firstLine + line, column: column + 1 });
  };
  try {
    visit(content, { onError }, { disallowComments: true });
  } catch (error) {
    // Any other error is the stack overflowing, on brackets nested thousands deep.
    if (error instanceof MazeError) return error;
  }
  return new MazeError("syntax", "this is not valid JSON");
}

/** A fault in JSON, in words: "comma expected". */
export function describeParseError(code: ParseErrorCode): string {
  return printParseErrorCode(code)
    .replace(/\B[A-Z]/g, " $&")
    .toLowerCase();
}

/** Whether some JSON is a map or a tileset from the Tiled editor. */
export function isTiledJson(value: unknown): value is Readonly<Record<string, unknown>> {
  const has = (name: string): boolean => name in Object(value);
  return has("layers")
    ? has("orientation") || has("tilewidth")
    : has("tilewidth") && (has("tilecount") || has("image"));
}

/** Many programs' files have a version, so it takes more than that to be Clew's. */
function checkIsOwn(fields: Fields): void {
  const names = Object.keys(fields ?? {});
  const own = names.filter((name) => FIELDS.includes(name));
  const hasShape =
    SHAPES.includes(fields?.shape) || names.filter((name) => DISTINCTIVE_FIELDS.includes(name)).length > 1;
  if (names.includes("version") && (hasShape || own.length === names.length)) return;
  const reason = isTiledJson(fields)
    ? ["this is Tiled's JSON, not Clew's; give ", { option: "inputFormat", value: "tiled" }]
    : hasShape
      ? 'this JSON has no "version", so it is not a Clew maze'
      : "this is another program's JSON, not a Clew maze; if it holds a grid, save that array of rows by itself";
  throw new MazeError("syntax", reason);
}

function checkFields(fields: Fields): Fields {
  checkIsOwn(fields);
  const { version } = fields;
  const isLater = typeof version === "number" && version > LINKS_VERSION;
  if (version !== FIRST_VERSION && version !== LINKS_VERSION) {
    const hint = isLater ? "; this file needs a newer Clew" : "";
    throw badField("version", version, `${FIRST_VERSION} or ${LINKS_VERSION}${hint}`);
  }
  if (fields.links !== undefined && version !== LINKS_VERSION)
    throw badField("version", version, `${LINKS_VERSION} in a file with links`);
  const unknown = Object.keys(fields).find((name) => !FIELDS.includes(name));
  if (unknown !== undefined)
    throw new MazeError("syntax", `there is no field ${quote(unknown)}; use ${either(FIELDS)}`);
  const { shape, rows, columns, seed } = fields;
  checkChoice("shape", shape, SHAPES);
  checkChoice("style", fields.style, shape === "square" || shape === "hex" ? ["lines", "tiles"] : ["lines"]);
  checkSize({ rows: checkWholeNumber("rows", rows, 1), columns: checkWholeNumber("columns", columns, 1) });
  if (shape === "circle" && columns !== ringSize(rows - 1)) {
    throw badField("columns", columns, `${ringSize(rows - 1)}, the cells of the outer ring`);
  }
  if (seed !== undefined && !Number.isFinite(seed)) throw badField("seed", seed, "a number");
  return { ...DEFAULT_RULES, ...fields };
}

function mazeOf(fields: Fields): Maze {
  const terrain = terrainFrom(fields);
  const inside = (name: string, at: Position): Position => positionOf(terrain, locate(latticeOf(terrain), name, at));
  const { start, goals = [], seed } = fields;
  return createMaze(terrain, {
    start: start === undefined ? undefined : inside("start", start),
    goals: checkList("goals", goals).map((goal, index) => inside(`goals[${index}]`, goal)),
    seed,
  });
}

function terrainFrom(fields: Fields): Terrain {
  const { shape, style, diagonal, diagonalCost, wrap, unitSize } = fields;
  // The layers come first and one is always needed, so a small file cannot ask for a large allocation.
  if (style === "tiles" && fields.floor === undefined) throw badField("floor", undefined, "a list of rows");
  const hasWalls = style === "lines" || fields.walls !== undefined;
  const walls = hasWalls ? readWalls(createLattice(fields), fields, fields.walls) : undefined;
  const floor = readFloor(fields, fields.floor);
  const costs = fields.costs === undefined ? undefined : readCosts(fields, floor, fields.costs);
  const terrain = checkRules({
    ...tileTerrain(floor),
    shape,
    style,
    walls,
    costs,
    diagonal,
    diagonalCost,
    wrap,
    unitSize,
  });
  const links = readLinks(createLattice(terrain), fields.links);
  return links ? { ...terrain, links } : terrain;
}

function* write({ terrain, start, goals, seed }: Maze): Generator<string> {
  const { shape, style, rows, columns, links } = terrain;
  const version = links ? LINKS_VERSION : FIRST_VERSION;
  const rules = RULES.filter((rule) => terrain[rule] !== DEFAULT_RULES[rule]).map((rule) => [rule, terrain[rule]]);
  const head = { version, shape, style, rows, columns, seed, ...Object.fromEntries(rules), start, goals };
  yield "{";
  for (const [name, value] of Object.entries(head)) {
    if (value !== undefined) yield `  "${name}": ${spaced(value)},`;
  }
  if (links) yield* linkLines(terrain, links);
  const layers = layerWriters(terrain);
  for (const [index, { name, writeRow }] of layers.entries()) {
    yield `  "${name}": [`;
    for (let row = 0; row < rows; row++) yield `    ${writeRow(row)}${row + 1 < rows ? "," : ""}`;
    yield index + 1 < layers.length ? "  ]," : "  ]";
  }
  yield "}";
}

function* linkLines(terrain: Terrain, links: readonly Link[]): Generator<string> {
  yield '  "links": [';
  for (const [index, { from, to, cost }] of links.entries()) {
    const link = { from: positionOf(terrain, from), to: positionOf(terrain, to), cost };
    yield `    ${spaced(link)}${index + 1 < links.length ? "," : ""}`;
  }
  yield "  ],";
}

function spaced(value: unknown): string {
  return JSON.stringify(value).replace(/[:,]/g, "$& ");
}
