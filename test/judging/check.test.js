import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "../../src/index.js";
import { judgeRoute } from "../../src/judging/judge-route.js";
import { faultForJson } from "../../src/judging/verdict.js";
import { clew, example, write } from "../support/command.js";

const [MAZE1, A] = [example("maze1.txt"), example("a.txt")];
const SOLVED = clew([MAZE1, "--solve"]).stdout;
const TILES = write("tiles.txt", "#######\n#S..#.#\n#.#...#\n#...#E#\n#######\n");
const SHUT = write("shut.txt", "1 2\n0 0\n0 1\n77\n");

const brief = ({ code, at }) => (at ? `${code} ${at.row},${at.column}` : code);

/** Judges a route without the cost of starting the command. */
function routeFaults(file, answer) {
  return judgeRoute(parse(readFileSync(file)), answer)
    .faults.map(faultForJson)
    .map(brief);
}

function faults(maze, input, ...flags) {
  const { status, stdout, stderr } = clew(["check", maze, "-", "--json", ...flags], { input });
  expect(stderr).toBe("");
  const verdict = JSON.parse(stdout);
  expect([verdict.base, verdict.correct, status]).toEqual(verdict.faults.length ? [1, false, 1] : [1, true, 0]);
  return verdict.faults.map(brief);
}

describe("routes", () => {
  test.each([
    ["positions", "Path: (2,2) -> (2,1) -> (1,1) -> (1,2) -> (1,3)", []],
    ["positions with remarks", "Start: 2, 2\n2 2\n2 1\n1 1\n1 2\n1 3\nDone in 4 steps", []],
    ["solve's JSON", clew(["solve", MAZE1, "--json"]).stdout, []],
    ["words", "Moves: left, up, right, right", []],
    ["moves in a sentence", "The route is WNEE.", []],
    ["moves as they are made", "Moved left\nMoved up\n3. right\nStep 4: go right", []],
    ["a double-spaced drawing", SOLVED.replaceAll("\n", "\n\n"), []],
    ["a supposition", `Checking whether the maze is unsolvable...\n${SOLVED}`, []],
    ["positions in sentences", "Size 2, 3\nGo to (2,2)\nGo to (2,1)\nGo to (1,1)\nGo to (1,2)\nGo to (1,3)", []],
    [
      "objects",
      ["2, col=2", "2, col=1", "1, col=1", "1, col=2", "1, col=3"].map((at) => `Square(row=${at})`).join("\n"),
      [],
    ],
    ["a search's log", "Visiting 2,2\nVisiting 2,1\nVisiting 1,1\nVisiting 1,2\nVisiting 1,3", ["unreadable"]],
    ["constants", "[Direction.LEFT, Direction.UP, Direction.RIGHT, Direction.RIGHT]", []],
    ["moves with counts", "W N 2E", []],
    ["arrows", "<^>>", []],
    ["a heading", `Displaying maze without solution.\n${SOLVED}`, []],
    ["a menu on one line", `Print the maze without solution? Type 2 to print maze without solution\n${SOLVED}`, []],
    ["giving up after a heading", "Printing the maze without solution: it has no solution", ["wrong-verdict"]],
    ["a move through a wall", "NE", ["through-wall 1,2"]],
    ["a jump", "2,2\n2,1\n1,2\n1,3", ["gap 1,2"]],
    ["stopping short", "WNE", ["wrong-end 1,2"]],
    ["a missing mark", SOLVED.replace("*", " "), ["gap 1,1"]],
    ["marks through a wall", SOLVED.replace(/\*(?= {5}[*S])/g, " "), ["through-wall 1,2"]],
    ["a dead end", SOLVED.replace("S      ", "S     *"), ["stray-mark 2,3"]],
    ["a missing wall", SOLVED.replace("+     +-----", "+     +     "), ["wrong-maze 2,2"]],
    ["a misplaced finish", SOLVED.replace("*     F", "F     *"), ["wrong-end 1,2"]],
    ["another maze", clew([SHUT]).stdout, ["wrong-maze"]],
    ["giving up", "no SOLUTION", ["wrong-verdict"]],
    ["a walk far longer than any route", "999E999W".repeat(1000), ["unreadable"]],
    ["nothing", "", ["unreadable"]],
  ])("%s", (_, answer, expected) => expect(routeFaults(MAZE1, answer)).toEqual(expected));

  test("an answer may be UTF-16", () => expect(faults(MAZE1, Buffer.from(`\ufeff${SOLVED}`, "utf16le"))).toEqual([]));

  test("an unmarked maze claims nothing", () => {
    expect(routeFaults(SHUT, clew([SHUT]).stdout)).toEqual(["wrong-verdict"]);
    expect(routeFaults(SHUT, clew([SHUT, "--solve"]).stdout)).toEqual([]);
  });

  test.each([
    "It is un-solvable",
    "0 solutions",
    "We got stuck!",
    "You cannot finish this maze.",
    clew(["solve", SHUT, "--json"]).stdout,
  ])("%j claims no route", (claim) => {
    expect(routeFaults(SHUT, claim)).toEqual([]);
  });

  test("--from-xy counts a picture's pixels", () => {
    clew(["generate", "--rows", 4, "--seed", 1, "-o", "maze.png"]);
    const start = ["--from-xy", "60,60"];
    expect(faults("maze.png", clew(["solve", "maze.png", "--json", ...start]).stdout, ...start)).toEqual([]);
  });

  test("tiles may be drawn in the file's own characters", () => {
    expect(faults(TILES, "#######\n#Soo#.#\n#.#ooo#\n#...#E#\n#######\n", "--shortest")).toEqual([]);
    expect(faults(TILES, "#######\n#S****#\n# #  *#\n#   #F#\n#######\n")).toEqual(["through-wall 2,5"]);
    expect(faults(TILES, "DDRRURRD", "--shortest")).toEqual(["not-shortest"]);
  });

  test("a route to the nearest exit is not taken for a list of exits", () => {
    expect(faults(A, clew(["solve", A, "--from", "4,5"]).stdout, "--from", "4,5")).toEqual([]);
    expect(faults(A, "ENNEN", "--from", "4,5")).toEqual([]);
  });
});

describe("exits", () => {
  test.each([
    ["1, 7\n3, 1", "4,5", []],
    ["Found 2 exits:\n1, 7\n1, 7", "4,5", ["wrong-count 1,7", "missed-exit 3,1"]],
    ["Reachable exits: (3,1), (1,7)", "4,5", []],
    ["Checking for an exit at 4, 4\nYou can exit at 3, 1\nFound a way out at (1, 7)", "4,5", []],
    ["Exit reached: (3, 1)\n1, 7\n3, 1", "4,5", []],
    ["Exit 1 lies at (3, 1)\n(1, 7) is not an exit", "4,5", ["missed-exit 1,7"]],
    ["Row: 3 | Col: 1\n(1;7)", "4,5", []],
    ["r3c1 r1c7", "4,5", []],
    ["1, 7\n3, 1\nNo more exits.", "4,5", []],
    ["Found 3 exits:\n1, 7\n3, 1", "4,5", ["wrong-count"]],
    ["1, 7\n3, 1\n4, 4", "4,5", ["false-exit 4,4"]],
    ["Unsolvable!", "4,5", ["wrong-verdict", "missed-exit 1,7", "missed-exit 3,1"]],
    ["Unable to start at invalid location 5, 10", "5,10", []],
    ["Unsolvable!", "1,1", ["wrong-verdict 1,1"]],
  ])("%j from %s", (answer, from, expected) => expect(faults(A, answer, "--from", from)).toEqual(expected));

  test("JSON with an empty list says that there is no exit", () => {
    expect(faults(TILES, clew(["exits", TILES, "--from", "2,2", "--json"]).stdout, "--from", "2,2")).toEqual([]);
  });

  test("with no start, they are not taken for a wrong route", () => {
    const run = clew(["check", A, "-"], { input: "Found 2 exits:\n3, 1\n1, 7" });
    expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining("--from") });
  });

  test("nor are they with no start and no count", () => {
    const { status, stderr } = clew(["check", A, "-"], { input: "1, 7\n3, 1\n" });
    expect([status, stderr]).toEqual([2, expect.stringContaining("--from 4,5")]);
  });

  test("may be listed for a maze that marks a goal, unless a route is asked for", () => {
    const [maze, answer] = [write("goal.txt", "#####\n S.E#\n#####\n"), "Starting from 2, 3\nFound 1 exit:\n2, 1\n"];
    expect(faults(maze, answer)).toEqual([]);
    expect(faults(maze, answer, "--to", "2,4")).not.toEqual([]);
  });

  test("a transcript names its own start", () => {
    expect(faults(A, clew(["exits"], { input: `${A}\n4\n5\n` }).stdout)).toEqual([]);
  });
});

describe("explanations", () => {
  const told = (maze, input, ...flags) => clew(["check", maze, "-", ...flags], { input }).stdout;

  test("draw the place", () => {
    expect(told(A, "Found 1 exit:\n1, 7", "--from", "4,5")).toContain("# # #   #\n? # # ###\n# # S   #\n");
  });

  test("say how they count", () => {
    expect(told(MAZE1, "NE")).toContain("count from 1");
    const text = told(MAZE1, "2,2 2,1 1,1 1,2 1,3", "--base", 0);
    expect(text).toContain("one too high: the top left is 0, 0");
    expect(text).toContain("its 0, 0 is row 1, column 1");
    expect(told(A, "1, 7\n3, 1", "--from", "4,5", "--base", 0)).toContain("the top left is 0, 0");
  });

  test("offer --base 0 only where it makes the answer right", () => {
    expect(told(MAZE1, "1,1 1,0 0,0 0,1 0,2")).toContain("--base 0");
    expect(told(A, "0, 6\n2, 0", "--from", "4,5")).toContain("--base 0");
    expect(told(MAZE1, "1,1 0,1 0,2")).not.toContain("--base 0");
  });

  test("name a pattern", () => {
    expect(told(A, "0, 6\n2, 0", "--from", "4,5")).toContain("one too low");
    expect(told(A, "7, 1\n1, 3", "--from", "4,5")).toContain("swapped");
    expect(told(MAZE1, "1,1 1,0 0,0 0,1 0,2")).toContain("one too low");
    expect(told(MAZE1, "1,3 1,2 1,1 2,1 2,2")).toContain("backwards");
  });
});

test("an answer past the limit for its maze is refused", () => {
  const statusAt = (bytes) => clew(["check", MAZE1, write("long.txt", "WNEE\n".padEnd(bytes))]);
  expect(statusAt(1_000_600).status).toBe(0);
  expect(statusAt(1_000_601)).toMatchObject({ status: 2, stderr: expect.stringContaining("1,000,600 bytes") });
});

test("a tangle that is undecided is an error, not a right answer", () => {
  // Three rooms meet at only two tiles, so no route covers them all, but there are too many ways to try.
  const rooms = [
    "S............#.............",
    "............#.#............",
    "...........##.##...........",
    "..........##...##..........",
    "..........#.....#..........",
    "..........#.....#..........",
    "..........#.....#..........",
    "..........##...##..........",
    "...........##.##...........",
    "............#.#............",
    "F............#.............",
  ];
  const maze = write("rooms.txt", rooms.join("\n"));
  const input = rooms.join("\n").replaceAll(".", "*");
  expect(clew(["check", maze, "-", "--diagonal", "always"], { input })).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("too tangled"),
  });
});

test("a missing answer is an error, not a wrong answer", () => {
  expect(clew(["check", MAZE1, "none.txt"])).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/^none.txt: /),
  });
});
