/**
 * What the page keeps in the browser, version 1. Every later release must open it, so a field may be added only as
 * optional, and any other change needs a new version. Positions count from 0.
 *
 * Each browser tab has one session, which is written again at every change. A session names parts by their keys.
 * A part is written once, never changes, and may be shared by many steps and sessions:
 *
 *     session ─▶ origin ─▶ file
 *        │          ▼
 *        └──────▶ maze ─▶ terrain ─▶ the terrain that it was edited from
 */
import * as v from "valibot";

/** The version of the database. A browser refuses to open one that is newer. */
export const VERSION = 1;

const ALGORITHMS = ["stack", "recursive", "breadth-first", "dijkstra", "a-star", "jump-point"] as const;

const Key = v.string();
const Whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const Bytes = v.instance(Uint8Array);
const Shape = v.picklist(["square", "hex", "triangle", "circle"]);
const Diagonal = v.picklist(["never", "around-corners", "cut-corners", "always"]);
const Difficulty = v.picklist(["easy", "medium", "hard"]);
const Position = v.object({ row: Whole, column: Whole });
const Pixel = v.object({ x: v.number(), y: v.number() });

const Tips = v.array(v.object({ cell: Position, at: Pixel }));

/** Either all of a layer's bytes, or the runs in which it differs from the same layer of the base terrain. */
const Layer = v.union([Bytes, v.array(v.object({ at: Whole, bytes: Bytes }))]);

const Recipe = v.object({
  shape: Shape,
  rows: v.number(),
  columns: v.optional(v.number()),
  difficulty: v.optional(Difficulty),
  algorithm: v.picklist(["backtracker", "wilson", "kruskal", "prim", "eller", "division"]),
  braid: v.number(),
  mask: v.optional(v.union([v.picklist(["heart", "ring", "diamond", "cross"]), v.object({ file: Key })])),
  seed: v.number(),
});

const Opening = v.object({
  file: Key,
  asText: v.optional(
    v.object({
      inputFormat: v.optional(v.string()),
      wall: v.optional(v.string()),
      floor: v.optional(v.string()),
      start: v.optional(v.string()),
      goal: v.optional(v.string()),
      headerBase: v.optional(v.picklist([0, 1])),
      order: v.optional(v.string()),
      diagonal: v.optional(Diagonal),
    }),
  ),
  asPicture: v.optional(
    v.object({
      from: v.optional(Pixel),
      to: v.optional(v.union([v.array(Pixel), Pixel])),
      threshold: v.optional(v.number()),
      wall: v.optional(v.string()),
    }),
  ),
});

/** Each kind of part. */
export const PARTS = {
  /** `bytes` is missing where the file had gone from the disk before it could be kept. */
  file: v.object({ name: v.string(), type: v.string(), bytes: v.optional(Bytes) }),
  /** Cells are numbered row by row, and numbers of several bytes are little-endian. */
  terrain: v.object({
    base: v.optional(Key),
    shape: Shape,
    style: v.picklist(["tiles", "lines"]),
    rows: Whole,
    columns: Whole,
    diagonal: Diagonal,
    diagonalCost: v.number(),
    wrap: v.optional(v.picklist(["columns", "rows", "both"])),
    unitSize: Whole,
    links: v.optional(v.array(v.object({ from: Whole, to: Whole, cost: v.number() }))),
    /** A bit for each cell, lowest first, set for floor. A row takes `(columns >> 5) + 1` words of four bytes. */
    floor: Layer,
    /** A byte for each cell, with a bit for each closed direction, numbered as in `src/grid/direction.ts`. */
    walls: v.optional(Layer),
    /** The distinct costs, how many floor cells have each, and each cell's index among them in one byte or four. */
    costs: v.optional(v.object({ levels: v.array(v.number()), counts: v.array(Whole), levelOf: Layer })),
    /** How it lies on its picture, in pixels. `xs` and `ys` are the middles of its columns and rows. */
    placement: v.optional(
      v.object({
        kind: v.picklist(["cells", "pixels"]),
        width: Whole,
        height: Whole,
        corridor: v.number(),
        xs: v.array(v.number()),
        ys: v.array(v.number()),
        tips: Tips,
        given: Tips,
      }),
    ),
  }),
  maze: v.object({ terrain: Key, start: v.optional(Position), goals: v.array(Position), seed: v.optional(v.number()) }),
  origin: v.object({
    name: v.string(),
    maze: Key,
    link: v.optional(v.string()),
    recipe: v.optional(Recipe),
    opening: v.optional(Opening),
    picture: v.optional(Key),
    /** Written by 1.1.0, in place of `fileEnds`. */
    lacksGoal: v.optional(v.boolean()),
    fileEnds: v.optional(
      v.object({
        start: v.optional(Position),
        goals: v.array(Position),
        source: v.picklist(["stated", "openings", "custom", "corners", "none"]),
      }),
    ),
    doubtfulPixels: v.optional(v.array(Pixel)),
    pairs: v.optional(v.array(v.object({ description: v.string(), from: Pixel, to: Pixel }))),
    doubt: v.optional(v.string()),
    warnings: v.array(v.string()),
  }),
};

/** A typed end may be off the maze. */
const ChosenEnd = v.object({ at: v.object({ row: v.number(), column: v.number() }), pixel: v.optional(Pixel) });

const Step = v.object({
  origin: Key,
  maze: Key,
  chosen: v.optional(v.object({ start: v.optional(ChosenEnd), goal: v.optional(ChosenEnd) })),
});

const Sheet = v.partial(v.object({ lineWidth: v.number(), title: v.string(), paper: v.string() }));

const Book = v.partial(
  v.object({
    ...Sheet.entries,
    author: v.string(),
    count: v.number(),
    perPage: v.number(),
    difficulty: Difficulty,
    seed: v.number(),
  }),
);

/** Controls that hold one value each. One that is missing keeps its default. */
const Controls = v.partial(
  v.object({
    aim: v.picklist(["route", "exits"]),
    algorithm: v.picklist(ALGORITHMS),
    speed: v.number(),
    answer: v.picklist([...ALGORITHMS, "exits"]),
    textFormat: v.string(),
    sheet: Sheet,
    book: Book,
    bookUsesRecipe: v.boolean(),
    bookIsForPrinter: v.boolean(),
  }),
);

/** One browser tab's work. */
export const SESSION = v.object({
  /** When the user last changed anything, in milliseconds since 1970. A new tab starts from the latest. */
  changedAt: v.number(),
  /** When it was last written, changed or not. The oldest are pruned. */
  savedAt: v.number(),
  /** Every part that it needs, directly or not. */
  parts: v.array(Key),
  past: v.array(Step),
  present: Step,
  future: v.array(Step),
  recipe: Recipe,
  /** A file that is not open, since it awaits a choice. */
  question: v.optional(Opening),
  /** The link that the page last put in the address bar. */
  address: v.string(),
  tab: v.picklist(["solve", "learn", "check", "make", "save"]),
  showsRoute: v.boolean(),
  check: v.object({ output: v.string(), shortest: v.boolean(), strict: v.boolean(), base: v.picklist(["0", "1"]) }),
  controls: v.optional(Controls),
  /** A lesson with no `step` is at its end. */
  lesson: v.optional(v.object({ step: v.optional(Whole), isPlaying: v.boolean() })),
  /** Whether the maze came by a puzzle's link, and its answer has not been shown. */
  isUnsolved: v.optional(v.boolean()),
});

/** The name of a kind of part. */
export type Kind = keyof typeof PARTS;
/** A part as it is stored. */
export type Stored<Name extends Kind> = v.InferOutput<(typeof PARTS)[Name]>;
/** A session as it is stored. */
export type StoredSession = v.InferOutput<typeof SESSION>;
/** A value for each cell, as it is stored. */
export type StoredLayer = v.InferOutput<typeof Layer>;
/** A recipe as it is stored. */
export type StoredRecipe = v.InferOutput<typeof Recipe>;
/** An opening as it is stored. */
export type StoredOpening = v.InferOutput<typeof Opening>;
/** The controls that hold one value each. */
export type StoredControls = v.InferOutput<typeof Controls>;
/** The fields of a saved picture. */
export type StoredSheet = v.InferOutput<typeof Sheet>;
/** The fields of a book. */
export type StoredBook = v.InferOutput<typeof Book>;
