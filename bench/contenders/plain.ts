import type { Position } from "clew-maze";
import FlatQueue from "flatqueue";
import { isOpen, type TileMap, type Trip } from "../maps.js";
import { type Contender, type Finder, FOUR_WAY } from "./contender.js";

const UNSEEN = -1;

/** The textbook searches on typed arrays: breadth-first for 4-way, Dijkstra's for 8-way. They give the right answers. */
export const plain: Contender = (map, ways) => (): Finder<Position[]> => {
  const parents = new Int32Array(map.data.length);
  const queue = new Int32Array(ways === FOUR_WAY ? map.data.length : 0);
  const costs = new Float64Array(ways === FOUR_WAY ? 0 : map.data.length);
  const search = ({ from, to }: Trip): Position[] => {
    const [start, goal] = [from, to].map(({ row, column }) => row * map.columns + column);
    parents.fill(UNSEEN);
    parents[start] = start;
    if (ways === FOUR_WAY) breadthFirst(map, start, goal, parents, queue);
    else dijkstra(map, start, goal, parents, costs);
    const cells = parents[goal] === UNSEEN ? [] : [goal];
    while (cells.length > 0 && cells.at(-1) !== start) cells.push(parents[cells[cells.length - 1]]);
    return cells.reverse().map((cell) => ({ row: Math.floor(cell / map.columns), column: cell % map.columns }));
  };
  return { search, positions: (path) => path };
};

/** The exits that a plain breadth-first search reaches. */
export function plainExits({ rows, columns, data }: TileMap, from: Position): Position[] {
  const blocked = data.slice();
  const queue = new Int32Array(data.length);
  const exits: Position[] = [];
  let count = 0;
  const visit = (cell: number): void => {
    if (blocked[cell]) return;
    blocked[cell] = 1;
    queue[count++] = cell;
  };
  visit(from.row * columns + from.column);
  for (let next = 0; next < count; next++) {
    const cell = queue[next];
    const row = (cell / columns) | 0;
    const column = cell - row * columns;
    if (row === 0 || column === 0 || row === rows - 1 || column === columns - 1) exits.push({ row, column });
    if (row > 0) visit(cell - columns);
    if (row < rows - 1) visit(cell + columns);
    if (column > 0) visit(cell - 1);
    if (column < columns - 1) visit(cell + 1);
  }
  return exits;
}

function breadthFirst(
  { columns, data }: TileMap,
  start: number,
  goal: number,
  parents: Int32Array,
  queue: Int32Array,
): void {
  let count = 0;
  const visit = (cell: number, parent: number): void => {
    if (data[cell] !== 0 || parents[cell] !== UNSEEN) return;
    parents[cell] = parent;
    queue[count++] = cell;
  };
  queue[count++] = start;
  for (let next = 0; next < count && queue[next] !== goal; next++) {
    const cell = queue[next];
    if (cell >= columns) visit(cell - columns, cell);
    if (cell + columns < data.length) visit(cell + columns, cell);
    if (cell % columns > 0) visit(cell - 1, cell);
    if (cell % columns < columns - 1) visit(cell + 1, cell);
  }
}

function dijkstra(map: TileMap, start: number, goal: number, parents: Int32Array, costs: Float64Array): void {
  const queue = new FlatQueue<number>();
  costs.fill(Infinity);
  costs[start] = 0;
  for (let cell: number | undefined = start; cell !== undefined && cell !== goal; cell = queue.pop()) {
    const [row, column] = [Math.floor(cell / map.columns), cell % map.columns];
    for (let down = -1; down <= 1; down++) {
      for (let right = -1; right <= 1; right++) {
        if (!canStep(map, row, column, down, right)) continue;
        const next: number = cell + down * map.columns + right;
        const cost = costs[cell] + (down !== 0 && right !== 0 ? Math.SQRT2 : 1);
        if (cost >= costs[next]) continue;
        costs[next] = cost;
        parents[next] = cell;
        queue.push(next, cost);
      }
    }
  }
}

/** Whether a step leads to floor without cutting a corner. */
export function canStep(map: TileMap, row: number, column: number, down: number, right: number): boolean {
  return isOpen(map, row + down, column + right) && isOpen(map, row + down, column) && isOpen(map, row, column + right);
}
