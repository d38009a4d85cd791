import type { Position } from "../grid/position.js";

/** What the stack solver prints above a maze that has no route. */
export const NO_SOLUTION = "This maze has no solution.";

/** What the recursive solver prints below the maze. */
export function exitLines(start: Position, exits: readonly Position[]): string[] {
  return ["", `Starting from ${asText(start)}`, countLine(exits.length), ...exits.map(asText)];
}

/** What it prints there for a start on a wall or off the maze, given the row and column as they were typed. */
export function invalidStartLines(row: number | bigint, column: number | bigint): string[] {
  return ["", `Unable to start at invalid location ${row}, ${column}`];
}

function countLine(count: number): string {
  if (count === 0) return "Unsolvable!";
  return count === 1 ? "Found 1 exit at the following position:" : `Found ${count} exits at the following positions:`;
}

function asText({ row, column }: Position): string {
  return `${row + 1}, ${column + 1}`;
}
