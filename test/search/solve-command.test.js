import { readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { clew, example, write } from "../support/command.js";

const room = write("room.txt", "#####\n#S  #\n#   #\n#  E#\n#####\n");
const json = (...args) => JSON.parse(clew(["solve", ...args, "--json"]).stdout);

test("draws a shortest route, then one summary line", () => {
  const { status, stdout } = clew(["solve", "room.txt", "--diagonal", "around-corners"]);
  expect([status, stdout]).toEqual([
    0,
    "#####\n#S  #\n# * #\n#  F#\n#####\nroom.txt: 2 steps from 2,2 to 4,4, cost 2.828\n",
  ]);
});

test("--json gives the whole answer, counted from 1", () => {
  const path = [
    [2, 2],
    [2, 1],
    [1, 1],
    [1, 2],
    [1, 3],
  ].map(([row, column]) => ({ row, column }));
  const file = example("maze1.txt");
  expect(json(file)).toEqual({
    file,
    format: "walls",
    rows: 2,
    columns: 3,
    base: 1,
    solvable: true,
    steps: 4,
    cost: 4,
    path,
    warnings: [],
  });
  expect(json(example("l.txt"), "--from", "2,2")).toMatchObject({
    solvable: false,
    steps: null,
    cost: null,
    path: null,
  });
});

test("flags move the ends, and the nearest goal wins", () => {
  expect(json(room, "--from-xy", "3,1", "--to", "4,2", "--to", "3,4").path).toEqual([
    { row: 2, column: 4 },
    { row: 3, column: 4 },
  ]);
  expect(json(example("a.txt"), "--from", "4,5").path.at(-1)).toEqual({ row: 1, column: 7 });
  expect(json(room, "--algorithm", "recursive").steps).toBe(4);
});

test("one bad file does not stop the rest, and the highest status wins", () => {
  const { status, stdout } = clew(["solve", "gone.txt", room, "--json"]);
  expect([
    status,
    ...stdout
      .trim()
      .split("\n")
      .map((line) => Object.keys(JSON.parse(line))[1]),
  ]).toEqual([2, "error", "format"]);
  expect(clew(["solve", write("shut.txt", "#####\n#S#E#\n#####\n"), room]).status).toBe(1);
});

test("-o replaces a file whole, or leaves it alone", () => {
  const output = write("out/route.txt", "precious");
  expect(clew(["solve", room, "--from", "1,1", "-o", output]).status).toBe(2);
  expect(clew(["solve", room, room, "-o", output]).stderr).toMatch(/-o takes one input/);
  expect(readFileSync(output, "utf8")).toBe("precious");
  clew(["solve", room, "-o", output]);
  expect([readFileSync(output, "utf8"), readdirSync(dirname(output))]).toEqual([
    clew(["solve", room]).stdout,
    ["route.txt"],
  ]);
});

test.each([
  ["tiles", "#   ###\n#     #\n#####  \n#######\n", "1,3", { row: 3, column: 7 }],
  ["thin walls", "+  +  +--+\n|        |\n+--+--+  +\n|        |\n+  +--+--+\n", "1,1", { row: 2, column: 1 }],
])("among %s, the opening that the start stands in is not its exit", (_, text, from, exit) => {
  expect(json(write("wide.txt", text), "--from", from).path.at(-1)).toEqual(exit);
});

test("a start in the only opening needs a goal, though it is still an exit to list", () => {
  const file = write("one.txt", "#  ##\n#   #\n#####\n");
  expect(clew(["solve", file, "--from", "1,2"])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/only opening.*--to/),
  });
  expect(clew(["exits", file, "--from", "1,2"]).stdout).toMatch(/Found 2 exits/);
});

test.each(["+-+-+-+\n|  K   \n+-+-+-+\n", "+-+-+-+\n|K   Q|\n+-+-+-+\n"])(
  "each reading that is offered for %j works",
  (text) => {
    const file = write("asks.txt", text);
    const { readings } = json(file);
    expect(readings.length).toBeGreaterThan(1);
    for (const { flags } of readings) expect(json(file, ...flags).solvable).toBe(true);
  },
);

test("a Windows-1252 file keeps the characters that Latin-1 lacks", () => {
  const file = write("dots.txt", Buffer.from("#####\n#S#E#\n# # #\n#   #\n#####\n".replaceAll("#", "\x95"), "latin1"));
  expect(json(file, "--wall", "•")).toMatchObject({ steps: 6, warnings: [] });
});
