import type { Algorithm } from "../../src/index.js";

/** What each search is called. */
export const SEARCH_NAMES: Record<Algorithm, string> = {
  stack: "Depth-first, with a stack",
  recursive: "Depth-first, by recursion",
  "breadth-first": "Breadth-first",
  dijkstra: "Dijkstra",
  "a-star": "A*",
  "jump-point": "Jump point",
};

/** Each search in a sentence or two. */
export const SEARCH_IDEAS: Record<Algorithm | "exits", string> = {
  stack:
    "Walks on until it is stuck, then pops cells off its stack to back up. It finds a route, but not always the shortest.",
  recursive:
    "Calls itself for each open neighbour, and returns from a dead end. The unfinished calls are the route so far.",
  "breadth-first":
    "Spreads out one step at a time in every direction, so the first route that it finds has the fewest steps.",
  dijkstra:
    "Always goes on from the cell that was cheapest to reach, so it finds the cheapest route over uneven ground.",
  "a-star": "Adds a guess of the distance still to go, so it leans toward the goal and still finds the cheapest route.",
  "jump-point": "A* that leaps along straight lines, and stops only at corners where a best route could turn.",
  exits: "Recursion visits all that the start can reach, and notes each way out. Drag the start to try another place.",
};
