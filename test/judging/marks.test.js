import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createMaze } from "../../src/grid/maze.js";
import { cellAt, positionOf } from "../../src/grid/position.js";
import { graphOf } from "../../src/grid/search-space.js";
import { checkRoute, grid, neighbours, solve, toText } from "../../src/index.js";
import { hamiltonianPath } from "../../src/judging/hamiltonian-path.js";
import { InducedSubgraph } from "../../src/judging/induced-subgraph.js";
import { judgeRoute } from "../../src/judging/judge-route.js";
import { forAll } from "../support/property.js";

const at = (row, column) => ({ row, column });
const key = ({ row, column }) => `${row},${column}`;

function room(rows, columns, start, goal, options) {
  return createMaze(grid(Array(rows).fill(".".repeat(columns)), options).terrain, { start, goals: [goal] });
}

/** Draws any set of marks, legal or not. */
function drawn(maze, marks) {
  return toText(maze, { route: { path: [maze.start, ...marks, maze.goals[0]], arrived: true } });
}

function usesEachOnce(maze, from, left) {
  return neighbours(maze, from).some((next) => {
    if (key(next) === key(maze.goals[0])) return left.size === 0;
    return left.has(key(next)) && usesEachOnce(maze, next, new Set([...left].filter((mark) => mark !== key(next))));
  });
}

/** A depth-first route whose order of directions changes at every step. */
function wander(maze, choices) {
  const [stack, seen] = [[maze.start], new Set([key(maze.start)])];
  for (let turn = 0; key(stack.at(-1)) !== key(maze.goals[0]); turn++) {
    const fresh = neighbours(maze, stack.at(-1)).filter((next) => !seen.has(key(next)));
    if (fresh.length === 0) stack.pop();
    else seen.add(key(stack[stack.push(fresh[choices[turn % choices.length] % fresh.length]) - 1]));
  }
  return stack.slice(1, -1);
}

test.each([
  ["squares", 4, 5, {}],
  ["hexes", 3, 4, { shape: "hex" }],
  ["diagonals", 3, 3, { diagonal: "always" }],
  ["joined edges", 3, 4, { wrap: "both" }],
  [
    "one-way steps",
    4,
    4,
    {
      oneWay: [
        [at(1, 1), at(1, 2)],
        [at(2, 1), at(1, 1)],
        [at(2, 3), at(2, 2)],
      ],
    },
  ],
])("any marks on %s are judged as trying every order would judge them", (_, rows, columns, options) => {
  const cells = Array.from({ length: rows * columns }, (_, cell) => at(Math.floor(cell / columns), cell % columns));
  const outcomes = new Set();
  forAll(
    fc.tuple(fc.shuffledSubarray(cells, { minLength: cells.length }), fc.nat(cells.length - 2)),
    ([[start, goal, ...rest], left]) => {
      const [maze, marks] = [room(rows, columns, start, goal, options), rest.slice(left >> 1)];
      const isRight = usesEachOnce(maze, start, new Set(marks.map(key)));
      outcomes.add(isRight);
      expect(judgeRoute(maze, drawn(maze, marks)).faults.length === 0).toBe(isRight);
    },
  );
  expect(outcomes.size).toBe(2);
});

test("wandering routes through open rooms are followed, and are wrong with a mark left out", () => {
  const maze = room(48, 48, at(3, 4), at(40, 37));
  const cellOf = (position) => cellAt(maze, position);
  forAll(
    fc.tuple(fc.array(fc.nat(11), { minLength: 1, maxLength: 40 }), fc.nat()),
    ([choices, pick]) => {
      const marks = wander(maze, choices);
      const [start, goal, between] = [cellOf(maze.start), cellOf(maze.goals[0]), Int32Array.from(marks, cellOf)];
      const route = hamiltonianPath(new InducedSubgraph(graphOf(maze.terrain), start, goal, between));
      expect(route.toSorted()).toEqual([start, goal, ...between].sort());
      expect(
        checkRoute(
          maze,
          route.map((cell) => positionOf(maze, cell)),
        ).legal,
      ).toBe(true);
      expect(judgeRoute(maze, drawn(maze, marks.toSpliced(pick % marks.length, 1))).faults).not.toEqual([]);
    },
    25,
  );
});

test("the stack's route through a large room is right, but not shortest", () => {
  const maze = room(150, 151, at(70, 3), at(80, 149));
  const drawing = toText(maze, { route: solve(maze, { algorithm: "stack" }) });
  expect(judgeRoute(maze, drawing).faults).toEqual([]);
  expect(judgeRoute(maze, drawing, { shortest: true }).faults).toMatchObject([{ code: "not-shortest" }]);
});

describe("in a large room that is marked all over", () => {
  const maze = room(120, 120, at(0, 0), at(119, 0));
  const cells = Array.from({ length: 120 * 120 }, (_, cell) => positionOf(maze, cell));
  const faultsWithout = (isUnmarked) =>
    judgeRoute(
      maze,
      drawn(
        maze,
        cells.filter((cell) => !isUnmarked(cell)),
      ),
    ).faults;

  test("a missing mark is found", () => {
    expect(faultsWithout(() => false)).toEqual([]);
    expect(faultsWithout((cell) => key(cell) === "61,47")).toMatchObject([{ code: "gap", at: at(61, 47) }]);
  });

  // The corner has as many squares of each colour, so a route needs a door of each. Holes restore the balance outside.
  test("a corner that no route can cover is found, though the colours balance over all", () => {
    const isRim = ({ row, column }) => Math.min(row, column) === 79;
    const unmarked = (doors, holes) => (cell) => (isRim(cell) ? !doors.includes(key(cell)) : holes.includes(key(cell)));
    expect(faultsWithout(unmarked(["79,90", "79,101"], ["20,21"]))).toEqual([]);
    expect(faultsWithout(unmarked(["79,90", "79,100"], ["20,21", "30,31", "40,41"]))).not.toEqual([]);
    expect(faultsWithout(unmarked(["79,90"], ["20,21", "30,31"]))).toMatchObject([{ code: "stray-mark" }]);
  });
});

describe("the search for a Hamiltonian path", () => {
  const maze = room(300, 300, at(31, 44), at(90, 46));
  const cells = Array.from({ length: 300 * 300 }, (_, cell) => positionOf(maze, cell));

  const pathThrough = (marks) => {
    const [start, goal] = [cellAt(maze, maze.start), cellAt(maze, maze.goals[0])];
    const between = Int32Array.from(marks, (mark) => cellAt(maze, mark)).filter(
      (cell) => ![start, goal].includes(cell),
    );
    return hamiltonianPath(new InducedSubgraph(graphOf(maze.terrain), start, goal, between));
  };

  test("a path through every cell is found within the search's limit", () => {
    const path = pathThrough(cells);
    expect(new Set(path).size).toBe(cells.length);
    const positions = path.map((cell) => positionOf(maze, cell));
    expect(checkRoute(maze, positions).legal).toBe(true);
  });

  test("two rooms that do not touch are proved to have no path", () => {
    expect(pathThrough(cells.filter(({ column }) => column !== 60 && column !== 61))).toBe("impossible");
  });
});

test("a gap in a route that touches itself is not taken for two dead ends", () => {
  const maze = room(4, 3, at(0, 0), at(0, 1));
  const marks = [at(1, 0), at(2, 0), at(3, 0), at(3, 2), at(2, 2), at(1, 2), at(0, 2)];
  expect(judgeRoute(maze, drawn(maze, marks)).faults).toMatchObject([{ code: "gap", at: { column: 1 } }]);
});
