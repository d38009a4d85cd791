/** A browser tab's work, to and from its stored form. */

import { parse } from "valibot";
import { allEnds, createMaze } from "../../src/grid/maze.js";
import { isInside } from "../../src/grid/position.js";
import type { Terrain } from "../../src/grid/terrain.js";
import type { Maze } from "../../src/index.js";
import type { Opening } from "../model/opening.js";
import type { MazeRecipe } from "../model/recipe.js";
import type { FileEnds, Origin, Work } from "../model/work.js";
import { newKey } from "./database.js";
import {
  type Kind,
  PARTS,
  SESSION,
  type Stored,
  type StoredOpening,
  type StoredRecipe,
  type StoredSession,
} from "./schema.js";
import { decodeTerrain, encodeTerrain } from "./terrains.js";

/** Everything that is restored after a reload. */
export interface Session
  extends Omit<StoredSession, "past" | "present" | "future" | "recipe" | "question" | "parts" | "savedAt"> {
  readonly past: readonly Work[];
  readonly present: Work;
  readonly future: readonly Work[];
  readonly recipe: MazeRecipe;
  readonly question: Opening | undefined;
}

/** The key of each thing that has been stored or restored. None of them ever changes, so one key serves for good. */
const keys = new WeakMap<object, string>();
/** What each terrain is stored as changes to. A terrain that is stored whole is its own base. */
const bases = new WeakMap<Terrain, Terrain>();

/** Gives one session its stored form. */
export class Encoder {
  /** How to make each part that the session needs. Most are in the database already, and so are never made. */
  readonly parts = new Map<string, () => Stored<Kind> | Promise<Stored<Kind>>>();

  /** The session's own record. */
  session({ past, present, future, recipe, question, ...controls }: Session): StoredSession {
    const step = ({ origin, maze, chosen }: Work): StoredSession["present"] => ({
      chosen,
      origin: this.#origin(origin),
      maze: this.#maze(maze, origin.maze.terrain),
    });
    return {
      ...controls,
      past: past.map(step),
      present: step(present),
      future: future.map(step),
      recipe: this.#recipe(recipe),
      question: question && this.#opening(question),
      parts: [...this.parts.keys()],
      savedAt: Date.now(),
    };
  }

  #origin(origin: Origin): string {
    const { name, maze, link, recipe, opening, picture, fileEnds, doubtfulPixels, pairs, doubt, warnings } = origin;
    // A picture comes back from the worker as a copy of the file, unless it was drawn from an SVG.
    const isFile = opening && picture?.size === opening.file.size && picture.type === opening.file.type;
    const stored = {
      name,
      maze: this.#maze(maze, maze.terrain),
      link,
      recipe: recipe && this.#recipe(recipe),
      opening: opening && this.#opening(opening),
      picture: picture && this.#file(isFile ? opening.file : picture),
      fileEnds: fileEnds && { ...fileEnds, goals: [...fileEnds.goals] },
      doubtfulPixels: doubtfulPixels && [...doubtfulPixels],
      pairs: pairs && [...pairs],
      doubt,
      warnings: [...warnings],
    } satisfies Record<keyof Origin, unknown>;
    return this.#add(origin, () => stored);
  }

  #maze(maze: Maze, original: Terrain): string {
    const { start, goals, seed } = maze;
    const terrain = this.#terrain(maze.terrain, original);
    return this.#add(maze, () => ({ terrain, start, goals: [...goals], seed }));
  }

  #terrain(terrain: Terrain, original: Terrain): string {
    const known = bases.get(terrain) ?? original;
    bases.set(terrain, known);
    const base = known === terrain ? undefined : known;
    const baseKey = base && this.#terrain(base, base);
    return this.#add(terrain, () => ({ ...encodeTerrain(terrain, base), base: baseKey }));
  }

  #recipe({ shape, rows, columns, difficulty, algorithm, braid, mask, seed }: MazeRecipe): StoredRecipe {
    return {
      shape,
      rows,
      columns,
      difficulty,
      algorithm,
      braid,
      seed,
      mask: mask instanceof File ? { file: this.#file(mask) } : mask,
    };
  }

  #opening({ file, asText, asPicture }: Opening): StoredOpening {
    const stored = { file: this.#file(file), asText, asPicture } satisfies Record<keyof Opening, unknown>;
    return stored as StoredOpening;
  }

  /** Bytes are stored, since a `File` may only point to the disk, and Safari's private windows refuse one. */
  #file(file: Blob): string {
    return this.#add(file, async () => {
      const buffer = await file.arrayBuffer().catch(() => undefined);
      return { name: file instanceof File ? file.name : "", type: file.type, bytes: buffer && new Uint8Array(buffer) };
    });
  }

  #add(thing: object, make: () => Stored<Kind> | Promise<Stored<Kind>>): string {
    const key = keys.get(thing) ?? newKey();
    keys.set(thing, key);
    this.parts.set(key, make);
    return key;
  }
}

/** Brings one session back from its stored form. It throws if anything is missing or damaged. */
export class Decoder {
  readonly #parts: ReadonlyMap<string, unknown>;
  readonly #things = new Map<string, object>();

  constructor(parts: ReadonlyMap<string, unknown>) {
    this.#parts = parts;
  }

  /** The session that a record holds. */
  session(record: unknown): Session {
    const { past, present, future, recipe, question, parts: _, savedAt: __, ...controls } = parse(SESSION, record);
    const step = ({ origin, maze, chosen }: StoredSession["present"]): Work => ({
      chosen,
      origin: this.#origin(origin),
      maze: this.#maze(maze),
    });
    return {
      ...controls,
      past: past.map(step),
      present: step(present),
      future: future.map(step),
      recipe: this.#recipe(recipe),
      question: question && this.#opening(question),
    };
  }

  #origin(key: string): Origin {
    return this.#take("origin", key, ({ maze, recipe, opening, picture, lacksGoal, ...rest }) => ({
      ...rest,
      fileEnds: rest.fileEnds
        ? { start: undefined, ...rest.fileEnds }
        : inferFileEnds(this.#maze(maze), lacksGoal, rest.warnings),
      maze: this.#maze(maze),
      recipe: recipe && this.#recipe(recipe),
      opening: opening && this.#opening(opening),
      picture: picture === undefined ? undefined : this.#file(picture),
    }));
  }

  #maze(key: string): Maze {
    return this.#take("maze", key, (stored) => {
      const maze = createMaze(this.#terrain(stored.terrain), stored);
      if (allEnds(maze).every(({ row, column }) => isInside(maze, row, column))) return maze;
      throw new RangeError("an end is outside its maze");
    });
  }

  #terrain(key: string): Terrain {
    return this.#take("terrain", key, (stored) => {
      const base = stored.base === undefined ? undefined : this.#terrain(stored.base);
      const terrain = decodeTerrain(stored, base);
      bases.set(terrain, base ?? terrain);
      return terrain;
    });
  }

  #recipe({ mask, ...rest }: StoredRecipe): MazeRecipe {
    return { ...rest, mask: typeof mask === "object" ? this.#file(mask.file) : mask };
  }

  /** The readers check their own options. */
  #opening(stored: StoredOpening): Opening {
    return { ...stored, file: this.#file(stored.file) } as Opening;
  }

  #file(key: string): File {
    return this.#take("file", key, ({ name, type, bytes }) => new File(bytes ? [bytes] : [], name, { type }));
  }

  #take<Name extends Kind, Thing extends object>(
    kind: Name,
    key: string,
    make: (stored: Stored<Name>) => Thing,
  ): Thing {
    const thing = (this.#things.get(key) as Thing | undefined) ?? make(parse(PARTS[kind], this.#parts.get(key)));
    this.#things.set(key, thing);
    keys.set(thing, key);
    return thing;
  }
}

/** What 1.1.0 stored does not list a file's own ends. Its warning says which ends were defaults. */
function inferFileEnds({ start, goals }: Maze, lacksGoal: boolean | undefined, warnings: readonly string[]): FileEnds {
  const missing = warnings
    .map((warning) => /^no (start|goal|start or goal) is marked/.exec(warning)?.[1])
    .find(Boolean);
  return {
    start: missing?.includes("start") ? undefined : start,
    goals: missing?.includes("goal") ? [] : goals,
    source: lacksGoal ? "openings" : "stated",
  };
}
