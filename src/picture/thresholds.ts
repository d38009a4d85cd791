/** Every threshold of the picture reader, by the stage that uses it. */

/** The verdicts in `rules.ts`. */
export const RULE = {
  /** A larger share of open boundary than this is a missing wall, or a concavity. */
  mostLeak: 0.04,
  /** A route that is coloured in has a tile for each step, and perhaps a few that were only explored. */
  mostTilesPerStep: 2,
  /** A letter has a few cells' worth of room, and a word or an ornament may have a dozen. */
  fewestCells: { maze: 5.5, ring: 12, evident: 25 },
  /** A few cells that take less than this share of the sheet are a part of something else. */
  fragment: 0.15,
  /** Walls with less than this share of the picture's detail are a logo or a letter. */
  leastProminence: 0.1,
  /** In a maze, the shares of even walls and even corridors add up to more than this. */
  leastEven: 0.7,
  /** Corridors this narrow are noise, unless this share of them is even. */
  speck: { corridor: 2, even: 0.6 },
  /** The share of the floor out of reach: in any maze, a sound one, a clean one, and a whole one. */
  mostUnreached: { maze: 0.85, sound: 0.4, clean: 0.2, whole: 0.08 },
  /** In corridor widths: the thickest wall of most mazes, and of any. A plotted line has thicker. */
  thickestWall: { usual: 1.6, twoDoorMaze: 8 },
  /** In pixels: finer tiles fit almost any picture, and so count only in a drawing of this many colours. */
  finestReliableTile: 4,
  mostColours: 16,
  /** In pixels: between narrower things, a spot of colour is a detail of an icon. */
  narrowestField: 10,
  /** In pixels: blur can choke a narrower corridor. */
  narrowestClear: 3,
  /** In square corridor widths: a smaller spot of colour in a photo may be glare. */
  leastDisc: 0.1,
  /** An end that reaches less than this share of what the other does may be behind an arrow, or inside a letter. */
  leastReached: 0.03,
  /** In widths of the maze: a shorter route hardly enters it, and no icon has a longer one. */
  leastReach: 0.5,
  windingReach: 2.5,
  /** A route with more than this share of its length beside the edge, in concavities or along a frame, goes round the maze. */
  mostAtEdge: { usual: 0.7, leaky: 0.6 },
  mostInConcavities: 0.25,
  mostBeyondWalls: 0.6,
  /** In a photo with a lower threshold than this, walls fade out in places. */
  faintThreshold: 32,
};

/** Choosing the background colour to lay a transparent picture over. */
export const TRANSPARENCY = {
  /** Below this in every channel, a pixel is dark; above this in every one, it is near white. */
  shades: { dark: 100, light: 200 },
  /** A drawing is in white ink where this share of it is near white, and at most this share dark. */
  whiteInk: { light: 0.5, dark: 0.002 },
};

/** Telling the colours of marks. */
export const COLOUR = {
  /** How far from grey a mark is, at its purest. */
  leastMarkChroma: 100,
  /** For green, red and blue: the channel that is strongest, and how far the hue may lean to the next and the last. */
  hues: [
    { channel: 1, towardNext: 0.85, towardLast: 0.65 },
    { channel: 0, towardNext: 0.5, towardLast: 0.45 },
    { channel: 2, towardNext: 0.35, towardLast: 0.75 },
  ],
  /** Low enough to follow a thin coloured wall through a JPEG, so that no scrap of one is taken for a mark. */
  leastChroma: 56,
};

/** Telling a blob from a stroke. */
export const BLOB = {
  /** A disc fills more than this share of the square round it, and a stroke less. */
  leastFill: 0.45,
};

/** Sampling a picture. */
export const SAMPLING = {
  mostSamples: 20_000,
  zonesAcross: 12,
  smallestZone: 16,
  /** An edge is looked for over this share of the picture's side, since a large photo has soft ones. */
  edgeSpan: 0.0025,
  leastEdge: 32,
  /** A blob that takes more than this share of the picture may be the floor. */
  largestBlob: 0.1,
  mostBlobs: 4,
};

/** Finding faint strokes. */
export const STROKES = {
  /** As shares of the picture's longer side: half the width of the widest stroke, and the length of the shortest. */
  stroke: { radius: 0.012, length: 0.02 },
  leastRidge: 8,
  workingSide: 1000,
  /** The widest stroke's radius is this many times as large as the blur at its edge. */
  radiusInBlurs: 3,
  /** The cut clears a multiple of the paper's grain, a share of the bold strokes, and a least height. */
  cut: { grain: 2, bold: 0.1, least: 5 },
  /** Where those two lie among the heights of the top-hat. */
  quantiles: { grain: 0.5, bold: 0.99 },
  /** A stroke ends where it has fallen to this share of its peak, which leaves out its blur and a JPEG's ringing. */
  edge: 0.5,
};

/** Closing concavities. */
export const CONCAVITY = {
  /** In corridor widths: too large for a door, but small enough for a gap of two cells. */
  discRadius: 0.9,
  largestDisc: 2000,
};

/** Finding the sheet. */
export const SHEET = {
  /** The longer side at which it is looked for, in pixels. */
  workingSide: 640,
  /** A sheet takes at least this share of the picture, and its own shade at least this share of it. */
  leastArea: 0.08,
  leastFill: 0.62,
  /** Along this share of its outline, the brightness steps by this much within this many working pixels. */
  edge: { share: 0.8, step: 30, reach: 3 },
  /** The table goes on at these multiples of that reach, and this share of the outline is inside the picture. */
  beyond: [1, 2, 4, 6],
  leastSeen: 1 / 3,
  /** The blur of its edge is left out, to this many working pixels. */
  inset: 2,
};

/** Finding the lines that are ruled over tiles. */
export const RULING = {
  /** Pixels that differ by this much have an edge between them, and tiles that do have two colours. */
  edge: 24,
  otherColour: 64,
  /** This many rows or columns are scanned. On a line, at least this share of them has an edge. */
  scanned: 200,
  leastEdged: 0.15,
  /** In pixels: edges this near belong to one line, and a tile is at least this wide. */
  widestLine: 3,
  leastPitch: 7,
  fewestTiles: 5,
  /** Each of two colours has at least this share of the tiles, and at most this share of its joints breaks the pattern. */
  leastTiles: 0.12,
  mostOdd: 0.03,
};

/** Guessing at the floor. */
export const FLOOR = {
  /** The floor is mostly the commoner colour, but walls are mostly dark: light ones must be clearly the rarer. */
  darkFloorShare: 0.62,
  /** In a drawing, half of the floor is within this distance of one colour. */
  mostEvenSpread: 2,
  /** A route drawn in colour has up to this many times the area of the walls. */
  mostColoured: 3,
  /** Even in a shaded photo of a maze, this share is within this distance of its two commonest colours. */
  twoTone: { share: 0.25, distance: 40 },
  /** How many times the ridges of one shade must outweigh those of the other. Walls are mostly dark. */
  dominance: { dark: 1.5, light: 3 },
};

/** Telling ink from floor. */
export const INK = {
  /**
   * As shares of the threshold: how far a thin line must stand out from both sides, and what is a weak pixel in a
   * photo.
   */
  leastRidge: 0.38,
  leastWeak: 0.7,
  ridgeReach: 2,
  /** Anything fainter is the grain of the paper or of a JPEG. */
  leastThreshold: 24,
  /** The light is measured in blocks, this many to the picture's longer side. */
  blocksAcross: 200,
  /** Anything dark that is wider than twice this many blocks is a shadow or a table, not a wall. */
  widestWallRadius: 5,
  /** In deep shadow, noise would otherwise be magnified into walls. */
  leastLight: 64,
  /** Enough to wipe out a dark green or blue, and to spare a wall that a JPEG has tinted. */
  colourFade: 1.75,
  /** How far each wall grows, in corridor widths. */
  growth: 0.125,
};

/** Grouping ink into walls. */
export const GROUPING = {
  /** Inside a frame stand components at least this share of its length, with this share of all its runs. */
  framed: { length: 0.3, runs: 0.5 },
  mostSeeds: 3,
  mostWidenings: 2,
  mostRounds: 5,
  /** In corridor widths: the gap that a widening crosses, and the longest that an arrow is. */
  reach: 2,
  longestArrow: 4,
  /** A toolbar or a banner fills most of its box, in long runs. */
  panel: { fill: 0.6, corridorsInRun: 4 },
  usualAspect: 3,
  sizeWeight: 0.1,
  /** On a page of mazes, a given start picks out the one whose box it is within this share of. */
  beside: 0.05,
  startWeight: 3,
};

/** Measuring walls and corridors. */
export const WIDTHS = {
  /** Enough lines are scanned to make this many pixels. */
  scannedPixels: 250_000,
  /** Lines that run along a wall or a corridor meet long stretches, so its width is among the shorter ones. */
  widthQuantile: 0.35,
  /** Widths within these ratios of the usual count as even. */
  wallSpread: 1.6,
  corridorSpread: 1.34,
  /**
   * In a hedge, gaps under this share of a corridor are its leaves. That corridor is at this quantile by area, and the
   * gaps are left out only if the widths then gain this much in evenness.
   */
  texture: { share: 0.35, quantile: 0.25, gain: 0.15 },
};

/** Telling corridors from the paper round other ink. */
export const CORRIDORS = {
  /** The least density, and the least shares of even walls and corridors, where corridors fill the whole outline. */
  regular: { density: 0.75, walls: 0.55, corridors: 0.25 },
  /** The same for a maze that is shaped, shaded or drawn by hand. */
  loose: { density: 0.55, corridors: 0.3 },
  /** So many cells are not evenly spaced by chance. */
  manyCells: 400,
  /** Corridors at least this many walls wide lie between lines. The strokes of an icon are bolder. */
  betweenLines: 4,
  /** The least winding: between regular lines, between regular thick walls, and between any others. */
  leastWinding: { lines: 0.8, regular: 0.98, loose: 1.5 },
};

/** Finding and erasing marks. */
export const MARKS = {
  mostMarks: 64,
  /** Beside the largest component of its colour, one under this share of its area is only a splash. */
  leastShare: 0.25,
  /** In corridor widths: the longest stroke that is a mark, and the least that is not noise in a photo. */
  longestStroke: 1.6,
  leastInPhoto: 0.25,
  /** A larger mark must be a blob that takes at most this share of the maze. */
  mostOfMaze: 0.5,
  /** A mark's fringe is this many pixels wide, and this share of its size more. */
  fringe: 2,
  fringeShare: 0.07,
  /** How far a fringe's colour may be from a blend of the mark and the floor. */
  fringeTolerance: 72,
  lumaTolerance: 12,
  /** Where walls are faint, the tolerance shrinks to this share of the threshold. */
  faintWall: 0.7,
  /** This far into its box, a corner is still outside a disc, but clear of the walls of a hexagon. */
  cornerInset: 0.1,
};

/** Finding arrows, words and figures. */
export const POINTERS = {
  /** A part is at least this thick: in pixels, as a share of a corridor, and in wall widths, unlike a stub of wall. */
  thinnest: { pixels: 3, corridors: 0.25, walls: 1.5 },
  /** More parts than this are text, grain or dashes. */
  mostParts: 200,
  /** A word has at least this many letters. */
  fewestLetters: 3,
  /** A pointer is no longer than this share of the maze. A caption may be. */
  longest: 0.4,
  /** A faint line across an entrance lies within this many corridor widths of its pointer, and its ink is under this many thresholds. */
  entranceLine: { reach: 2, level: 1.5 },
};

/** Finding openings. */
export const OPENINGS = {
  /** In corridor widths: less room than this is a sliver between the hull and a wall that is not quite straight. */
  leastRoom: 0.2,
  mostRoom: 1.5,
  widestDoor: 1.5,
  /** Contacts that are this near belong to one opening, though an arrow may lie between them. */
  near: 0.5,
  /** A region of less than this many cells is a dent in the outer wall. */
  leastCells: 2.5,
  /** More gaps than this are no doors, but the lack of an outer wall. */
  mostOpenings: 6,
  /** Beside the roomiest opening, one with under this share of its room is a crack. */
  leastShare: 0.4,
};

/** Finding the floor that an end stands on. */
export const LAYOUT = {
  /** As a share of a square one corridor wide: less floor than this is the inside of a letter, or a fleck in a wall. */
  leastFloor: 0.5,
  /** In corridor widths: how far an end may be from the floor that it stands for. */
  endReach: 3,
};

/** Measuring a route. */
export const ROUTE = {
  /** However fine its corridors, this share of a maze's width is beside its edge. */
  edgeBand: 0.05,
};

/** Searching among hypotheses. */
export const SEARCH = {
  /** No more guesses are made, of backgrounds or of groups on one, once they have covered this many pixels. */
  pixelBudget: 8_000_000,
  /** A hull this many times as large as a sound one has taken in its margin. */
  mostGrowth: 1.15,
  fewestBackgrounds: 2,
  /** Walls that leak less than this have an outer wall of their own. */
  mostBorderLeak: 0.1,
  /** The threshold is about half as strong as a wall, so ink this many times as strong is level with the walls. */
  levelWithWalls: 1.3,
  /** Beside walls with this share of the picture's detail, there is no other maze for an end to belong to. */
  soleProminence: 2 / 3,
  /** In corridor widths: how far into a concavity an end may be, and still be in the maze. */
  concavityReach: 0.75,
};

/** Choosing the ends. */
export const ENDS = {
  /** Within this many corridor widths of an opening, a start stands in it. */
  atOpening: 2,
  /** In corridor widths: how far the middle of a room is from its walls. That of a crossroads is 0.71. */
  roomRadius: { inRing: 0.75, elsewhere: 0.9 },
  /** A hull's share of the circle round it. A square has 0.64, and a hexagon 0.83. */
  roundness: { ring: 0.72, circle: 0.88 },
  /** A maze this few corridors across, with no corners, is a spiral or a few rings. */
  fewRings: 12,
  /** Among more pointers than this, some will be beside an opening by chance. */
  mostPointers: 6,
  /** More marks of a colour than this are letters, or things to collect. */
  mostGoals: 4,
};

/** Moving given ends that lie outside the maze into it. */
export const OUTSIDE_ENDS = {
  /** An end faces an opening that is at most this many times as far as the maze is: 45 degrees off a straight wall. */
  facing: Math.SQRT2,
  /** In corridor widths: how far along the wall a word may stand from its opening, and how near is in the doorway. */
  along: 3,
  doorway: 1,
  /** Less floor than this many cells, beside a word, is the paper between its letters. */
  leastCells: 30,
};

/** Offering pairs of ends. */
export const OFFERS = {
  /** More marks or openings than this are a pattern, and no choice of ends. */
  mostShown: 8,
  /** In corridor widths: places that are nearer than this are the same. */
  samePlace: 2,
  /** In corridor widths: a pointer that is farther from the maze is a logo. */
  beside: 1.5,
  /** What singles a place out: an opening with a pointer, a mark or an opening, and a pointer beside a closed wall. */
  weights: { pointed: 3, shown: 2, beside: 1 },
};

/** Fitting a grid. */
export const GRID = {
  /** Walls and corridors whose widths are within this ratio are tiles. */
  tileRatio: 1.4,
  squareRatio: 1.08,
  mostStretch: 2.5,
  mostFits: 32,
  /** Specks may fall inside cells, up to this share of the edges that chance would put there. */
  mostStrayEdges: 0.02,
  /** How far an edge may be from its place, as a share of a cell's floor. */
  slack: 0.2,
  /** A narrower core holds no edge in any picture, and so shows nothing. */
  leastCore: 0.1,
  /** Finer tiles than this fit any picture, so they count only where a corridor is about one tile wide. */
  finestFreeTile: 5,
  widestCorridorInTiles: 1.5,
  narrowestCellInCorridors: 0.45,
  narrowestTileInWalls: 0.2,
  /** In corridor widths: how far a given end may be from the corridor that it points at. */
  pointingReach: 2,
  /** How far a mark may be from the middle of its cell, as a share of its own size. */
  offCentre: 0.25,
  /** Where the coarsest grid has this many cells, the walls alone have shown it. */
  evidentCells: 20,
};

/** Building a fine grid. */
export const FINE_GRID = {
  /** A search of this many cells is quick. */
  comfortableCells: 400_000,
  /** Blocks across a corridor: enough for a smooth route; and the fewest that still get through, in a huge picture. */
  ampleBlocks: 12,
  fewestBlocks: 4,
  /**
   * A gap of this share of a corridor is a break in the foreground. A route takes one only where there is no other
   * way.
   */
  widestCrack: 0.25,
  /** What a step through a crack costs. */
  crackCost: 400_000,
  /** A faint stroke may be a wall, or only a line of ruled paper. So a route crosses as few as it can. */
  faintCost: 20_000,
};
