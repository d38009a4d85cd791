/**
 * A link holds a maze after its `#`, which a browser never sends to the host. Version 1 has two forms:
 *
 *     #v=1&shape=hex&rows=20&seed=7&from=1,1     a recipe, with any end that has been moved
 *     #v=1&maze=q1YqSy0q…                        any maze, packed
 *
 * Either may end in `&answer=hidden`, which opens the maze unsolved.
 *
 * Version 2 adds `difficulty` to a recipe. Only a link that has one is written as version 2, so that an older page
 * refuses it instead of making another maze.
 *
 * Every link ever made must go on working. A change of meaning needs a new version.
 */

import { quote } from "../../src/grid/errors.js";
import { badOption, checkChoice } from "../../src/grid/options.js";
import { MazeError, type Position } from "../../src/index.js";
import { MASK_NAMES, type MaskName } from "./built-in-masks.js";
import { LINK_DEFAULTS, type MazeRecipe } from "./recipe.js";
import type { Work } from "./work.js";

/** What a link says. Whether its recipe makes a maze is for the generator to judge. */
export type ShareLink =
  | { readonly packed: string }
  | { readonly recipe: MazeRecipe; readonly from: Position | undefined; readonly to: Position | undefined };

const VERSIONS = ["1", "2"];

/** The short link to a generated maze, if its walls are as they were made and its mask has a name. */
export function recipeLink({ origin, maze }: Work): string | undefined {
  const { recipe } = origin;
  if (!recipe || recipe.mask instanceof File || maze.terrain !== origin.maze.terrain) return undefined;
  const moved = (now?: Position, before?: Position): string | undefined =>
    positionText(now) === positionText(before) ? undefined : positionText(now);
  const { shape, rows, columns, difficulty, algorithm, braid, mask, seed } = recipe;
  const ends = { from: moved(maze.start, origin.maze.start), to: moved(maze.goals[0], origin.maze.goals[0]) };
  return asPuzzle(linkOf({ shape, rows, columns, difficulty, algorithm, braid, mask, seed, ...ends }));
}

/** The link to a packed maze. */
export function packedLink(packed: string): string {
  return asPuzzle(linkOf({ maze: packed }));
}

/** The same link, made to open unsolved. */
export function asPuzzle(link: string): string {
  return hidesAnswer(link) ? link : `${link}&answer=hidden`;
}

/** Whether a link opens unsolved. */
export function hidesAnswer(link: string): boolean {
  return new URLSearchParams(link.slice(1)).get("answer") === "hidden";
}

/** Reads the part of an address from its `#`. */
export function readLink(hash: string): ShareLink {
  const fields = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  if (fields.v === undefined) throw new MazeError("syntax", "this is not a link to a maze; copy it again, whole");
  if (!VERSIONS.includes(fields.v)) throw new MazeError("syntax", `version ${quote(fields.v)} needs a newer Clew`);
  if (fields.maze !== undefined) return { packed: fields.maze };
  const { shape = LINK_DEFAULTS.shape, algorithm = LINK_DEFAULTS.algorithm, columns, braid, mask } = fields;
  const recipe = {
    shape,
    difficulty: fields.v === "1" ? undefined : fields.difficulty,
    algorithm,
    rows: readNumber("rows", fields.rows),
    columns: columns === undefined ? undefined : readNumber("columns", columns),
    braid: braid === undefined ? LINK_DEFAULTS.braid : readNumber("braid", braid),
    mask: mask === undefined ? undefined : checkChoice("mask", mask as MaskName, MASK_NAMES),
    seed: readNumber("seed", fields.seed),
  } as MazeRecipe;
  return { recipe, from: readPosition("from", fields.from), to: readPosition("to", fields.to) };
}

function linkOf(fields: Record<string, string | number | undefined>): string {
  const usual: typeof fields = LINK_DEFAULTS;
  const stated = Object.entries(fields).filter(([name, value]) => value !== undefined && value !== usual[name]);
  return [`#v=${fields.difficulty ? 2 : 1}`, ...stated.map(([name, value]) => `${name}=${value}`)].join("&");
}

function positionText(at: Position | undefined): string | undefined {
  return at && `${at.row + 1},${at.column + 1}`;
}

function readNumber(name: string, text: string | undefined): number {
  if (!text) throw new MazeError("syntax", `${name} is missing; copy the link again, whole`);
  if (Number.isNaN(Number(text))) throw badOption(name, text, "a number");
  return Number(text);
}

function readPosition(name: string, text: string | undefined): Position | undefined {
  if (text === undefined) return undefined;
  const match = /^(\d+),(\d+)$/.exec(text);
  if (!match) throw badOption(name, text, "a row and a column, such as 4,5");
  return { row: Number(match[1]) - 1, column: Number(match[2]) - 1 };
}
