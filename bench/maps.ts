import { generate, isFloor, type Maze, type Position, parse, serialize } from "clew-maze";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** A map as every contender first gets it: a byte for each tile, where 0 is floor. */
export interface TileMap {
  readonly rows: number;
  readonly columns: number;
  readonly data: Uint8Array;
}

/** The two ends of a route. */
export interface Trip {
  readonly from: Position;
  readonly to: Position;
}

const CAVE_SEED_WALLS = 0.47;
const CAVE_SMOOTHINGS = 5;
const CAVE_WALL_MAJORITY = 5;
const AROUND = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => [down, right]));

/** Seeded numbers from 0 up to 1. */
export function randomNumbers(seed: number): () => number {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return () => uniformFloat64(generator);
}

/** The tiles of a maze. */
export function tilesOf(maze: Maze): TileMap {
  return mapWhere(maze.rows, maze.columns, (row, column) => !isFloor(maze, { row, column }));
}

/** A perfect maze whose corridors are `width` tiles wide, in a closed border. */
export function mazeMap(side: number, width = 1): TileMap {
  const cells = Math.floor((side - 1) / (width + 1));
  const tiles = parse(serialize(generate({ rows: cells, seed: 1 }), "tiles"));
  const narrowed = (index: number): number => 2 * Math.floor(index / (width + 1)) + Math.sign(index % (width + 1));
  const last = cells * (width + 1);
  return mapWhere(last + 1, last + 1, (row, column) => {
    const isBorder = row % last === 0 || column % last === 0;
    return isBorder || !isFloor(tiles, { row: narrowed(row), column: narrowed(column) });
  });
}

/** Walls scattered at random over this share of the tiles. */
export function noiseMap(side: number, wallShare: number): TileMap {
  const random = randomNumbers(side);
  return mapWhere(side, side, () => random() < wallShare);
}

/** Square rooms, with one door in each wall. */
export function roomsMap(side: number, pitch: number): TileMap {
  const map = mapWhere(side, side, (row, column) => row % pitch === 0 || column % pitch === 0);
  const random = randomNumbers(pitch);
  const door = (): number => 1 + Math.floor(random() * (pitch - 1));
  for (let row = 0; row + pitch <= side; row += pitch) {
    for (let column = 0; column + pitch <= side; column += pitch) {
      map.data[row * side + column + door()] = 0;
      map.data[(row + door()) * side + column] = 0;
    }
  }
  return map;
}

/** Caves, made by letting each tile of some noise follow its neighbours, then enlarging it. */
export function cavesMap(side: number, scale: number): TileMap {
  const small = Math.ceil(side / scale);
  let map = noiseMap(small, CAVE_SEED_WALLS);
  for (let round = 0; round < CAVE_SMOOTHINGS; round++) {
    const before = map;
    map = mapWhere(small, small, (row, column) => {
      const walls = AROUND.filter(([down, right]) => !isOpen(before, row + down, column + right));
      return walls.length >= CAVE_WALL_MAJORITY;
    });
  }
  return mapWhere(side, side, (row, column) => !isOpen(map, Math.floor(row / scale), Math.floor(column / scale)));
}

/** Whether a tile is on the map and is floor. */
export function isOpen({ rows, columns, data }: TileMap, row: number, column: number): boolean {
  return row >= 0 && row < rows && column >= 0 && column < columns && data[row * columns + column] === 0;
}

function mapWhere(rows: number, columns: number, isWall: (row: number, column: number) => boolean): TileMap {
  const data = new Uint8Array(rows * columns);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) data[row * columns + column] = isWall(row, column) ? 1 : 0;
  }
  return { rows, columns, data };
}
