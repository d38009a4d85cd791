// Whatever a reader passes over or a writer closes is mentioned.
import fc from "fast-check";
import { expect, test } from "vitest";
import { generate, parse, serialize } from "../../src/index.js";
import { forAll } from "../support/property.js";

function warningsOf(work) {
  const warnings = [];
  const result = work({ onWarning: (message) => warnings.push(message) });
  return { result, warnings: warnings.join("\n") };
}

const ROOM = ["#######", "#S    #", "# ### #", "#    F#", "#######"];
const DOORS = ["0,1", "0,5", "1,0", "3,0", "1,6", "3,6", "4,1", "4,3"];
const withDoors = (doors) =>
  ROOM.map((line, row) => [...line].map((tile, column) => (doors.includes(`${row},${column}`) ? "." : tile)).join(""))
    .join("\n")
    .replaceAll(" ", ".");

/** The floor on the border of a maze that is written as tiles. */
function doorsOf(maze) {
  const rows = serialize(maze, "movingai").trimEnd().split("\n").slice(4);
  const sides = rows.slice(1, -1).map((row) => row[0] + row.at(-1));
  return [rows[0], rows.at(-1), ...sides].join("").replaceAll("@", "").length;
}

test.each(["walls", "walls-left", "pyamaze", "num", "drawing", "tiles", "matrix", "json"])(
  "%s warns if and only if it closes an exit",
  (format) => {
    forAll(fc.subarray(DOORS), (doors) => {
      const { result, warnings } = warningsOf((options) => serialize(parse(withDoors(doors)), format, options));
      expect(/closes .*exit/.test(warnings)).toBe(doorsOf(parse(result)) < doors.length);
    });
  },
);

test("tiles with no outer wall lose their exits as thin walls", () => {
  const maze = parse("S..\n##.\nF..");
  expect(warningsOf((options) => serialize(maze, "drawing", options)).warnings).toMatch(/closes 7 exits/);
});

test("an opening into a cell that a mask leaves out is closed with a warning", () => {
  const maze = generate({ mask: ["#####", "#...#", "#...#", "#####"], seed: 1 });
  expect(warningsOf((options) => serialize(maze, "tiles", options)).warnings).toMatch(/closes 2 exits/);
});

test.each(["walls", "drawing", "tiles", "json"])("a second fenced maze after one in %s is mentioned", (format) => {
  const [first, second] = [3, 4].map((rows) => serialize(generate({ rows, seed: 1 }), format));
  const fenced = (text) => `Try this:\n\`\`\`\n${text}\`\`\`\n`;
  const { result, warnings } = warningsOf((options) => parse(fenced(first) + fenced(second), options));
  expect(result.rows).toBe(parse(first).rows);
  expect(warnings).toMatch(new RegExp(`line ${first.split("\n").length + 4}.*another maze`));
  expect(warningsOf((options) => parse(fenced(first), options)).warnings).toBe("");
});

test.each([
  ["0 1", "2 2", true],
  ["0 2", "2 0", true],
  ["0 0", "2 2", false],
])("a square walls file from %s to %s warns if the order changes its ends", (start, finish, isChanged) => {
  const text = `3 3\n${start}\n${finish}\n__7\n**|\n**|\n`;
  expect(/order/.test(warningsOf((options) => parse(text, options)).warnings)).toBe(isChanged);
  expect(warningsOf((options) => parse(text, { ...options, order: "rows-first" })).warnings).toBe("");
});
