import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FORMATS } from "../../src/formats/formats.js";
import { read } from "../../src/formats/parse.js";
import { Source } from "../../src/formats/text/source.js";
import { generate, neighbours, parse, solve } from "../../src/index.js";
import { at, faultOf, passagesOf } from "./support.js";

const SEEDED = { seed: 14, numRuns: 300 };
const lines = (...rows) => `${rows.join("\n")}\n`;
const range = (count) => Array.from({ length: count }, (_, index) => index);

/** Whether there is a wall above, or to the left of, each cell, asked through the public calls. */
function wallsOf(maze) {
  const isCell = ({ row, column }) => row >= 0 && column >= 0 && row < maze.rows && column < maze.columns;
  const isWall = (one, other) =>
    isCell(one) && isCell(other)
      ? !neighbours(maze, one).some(({ row, column }) => row === other.row && column === other.column)
      : isCell(one) || isCell(other);
  return {
    above: (row, column) => isWall(at(row - 1, column), at(row, column)),
    left: (row, column) => isWall(at(row, column - 1), at(row, column)),
  };
}

/** Draws with a character at each post. `pen.post` is given its arms: north 1, east 2, south 4 and west 8. */
function withPosts(maze, pen, width, height, markAt) {
  const { above, left } = wallsOf(maze);
  const across = (post, between) =>
    range(maze.columns + 1)
      .map((column) => post(column) + (column < maze.columns ? between(column) : ""))
      .join("");
  return range(maze.rows + 1).flatMap((row) => [
    across(
      (column) =>
        pen.post(left(row - 1, column) + 2 * above(row, column) + 4 * left(row, column) + 8 * above(row, column - 1)),
      (column) => (above(row, column) ? pen.dash : " ").repeat(width),
    ),
    ...range(row < maze.rows ? height : 0).map((line) =>
      across(
        (column) => (left(row, column) ? pen.bar : " "),
        (column) => (line === 0 ? markAt(row, column) : "").padEnd(width),
      ),
    ),
  ]);
}

function withUnderscores(maze, post, width, height, markAt) {
  const { above, left } = wallsOf(maze);
  const rows = range(maze.rows).flatMap((row) =>
    range(height).map((line) => {
      const isLast = line === height - 1;
      const cell = (column) =>
        (left(row, column) ? "|" : isLast ? post : " ") +
        (line === 0 ? markAt(row, column) : "").padEnd(width, isLast && above(row + 1, column) ? "_" : " ");
      return `${range(maze.columns).map(cell).join("")}|`;
    }),
  );
  return [
    ` ${range(maze.columns)
      .map(() => "_".repeat(width))
      .join(post)}`,
    ...rows,
  ];
}

const boxPen = (posts) => ({ post: (arms) => posts[arms], dash: posts[10], bar: posts[5] });
const BOX_PENS = [" ╵╶└╷│┌├╴┘─┴┐┤┬┼", " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋", " ╵╶╰╷│╭├╴╯─┴╮┤┬┼"].map(boxPen);
const DOUBLE_PEN = boxPen(" ║═╚║║╔╠═╝═╩╗╣╦╬");
const POST_PENS = ["+-|", "o-|", "*-|", "#-|", ".-|", "O=|", "+─│", "•━┃"].map(([post, dash, bar]) => ({
  post: () => post,
  dash,
  bar,
}));

const between = (min, max) => fc.integer({ min, max });
const mazes = fc.record({ rows: between(5, 9), columns: between(5, 9), seed: fc.nat(9999) }).map(generate);
const surroundings = fc.record({
  title: fc.constantFrom([], ["My maze"], ["Level 3", "=======", ""], ["# Maze", "by: nobody", "", "2024"], ["12 7"]),
  footer: fc.constantFrom([], ["", "Good luck!"], ["Steps: 12", "-----"], ["42"]),
  indent: fc.constantFrom("", "  ", "\t"),
  end: fc.constantFrom("\n", "\r\n"),
});
const legends = fc.constantFrom("SF", "sg", "AB", "ox", "@$", "12", "ST", "MC");

function readsBack(maze, draw, { title, footer, indent, end }, [start, goal] = []) {
  const ends = [at(0, 1), at(maze.rows - 1, 2)];
  const markAt = (row, column) =>
    [start, goal][ends.findIndex((one) => one.row === row && one.column === column)] ?? "";
  const found = read([...title, ...draw(markAt).map((line) => indent + line), ...footer].join(end));
  expect(found.format).toBe("drawing");
  expect(passagesOf(found.maze)).toEqual(passagesOf(maze));
  if (start) expect([found.start, found.goal, found.maze.start, ...found.maze.goals]).toEqual([start, goal, ...ends]);
}

describe("a random maze reads back", () => {
  test("in posts or box lines, with cells of any size", () => {
    const pens = fc.constantFrom(...POST_PENS, ...BOX_PENS, DOUBLE_PEN);
    const check = (maze, pen, width, height, around, legend) =>
      readsBack(maze, (markAt) => withPosts(maze, pen, width, height, markAt), around, legend);
    fc.assert(fc.property(mazes, pens, between(1, 5), between(1, 3), surroundings, legends, check), SEEDED);
  });

  test("in box lines with no room inside the cells", () => {
    const check = (maze, pen, width, around) => readsBack(maze, () => withPosts(maze, pen, width, 0), around);
    fc.assert(fc.property(mazes, fc.constantFrom(...BOX_PENS), between(0, 3), surroundings, check), SEEDED);
  });

  test("in dashes and bars with no posts, or with a wall's own character where walls meet", () => {
    const posts = fc.constantFrom(
      () => " ",
      (arms) => (arms & 10 ? "-" : arms ? "|" : " "),
    );
    const check = (maze, post, width, height, around, legend) =>
      readsBack(
        maze,
        (markAt) => withPosts(maze, { post, dash: "-", bar: "|" }, width, height, markAt),
        around,
        legend,
      );
    fc.assert(fc.property(mazes, posts, between(1, 5), between(1, 3), surroundings, legends, check), SEEDED);
  });

  test("in underscores and bars", () => {
    const check = (maze, post, width, height, around, legend) =>
      readsBack(
        maze,
        (markAt) => withUnderscores(maze, post, width, height, markAt),
        around,
        width * height > 1 ? legend : [],
      );
    const posts = fc.constantFrom(" ", "_", ".");
    fc.assert(fc.property(mazes, posts, between(1, 4), between(1, 3), surroundings, legends, check), SEEDED);
  });
});

test("posts may be dots and colons, and bars the letter I", () => {
  const maze = parse(lines("AMAZING", ".  .--.", "I     I", ":--:  .", "I     I", ":  :--."));
  expect(solve(maze).path).toEqual([at(0, 0), at(0, 1), at(1, 1), at(1, 0)]);
});

test("underscores give the pitch where the only bars are the border", () => {
  const maze = parse(lines(" _ _ _", "|  _ _|", "|_ _ _|"));
  expect(solve(maze, { from: at(0, 2), to: at(1, 2) }).steps).toBe(5);
});

describe("the ends of a drawing", () => {
  const marked = (cells) => lines("+-+-+-+", `|${[...cells].join(" ")}|`, "+-+-+-+");

  test.each(["K Q", "E X"])("%s is a question, and each reading answers it", (cells) => {
    const { code, readings } = faultOf(() => parse(marked(cells)));
    expect(code).toBe("ambiguous");
    const starts = readings.map(({ options }) => read(marked(cells), options).maze.start.column);
    expect(starts.sort()).toEqual([0, 2]);
  });

  test("options overrule custom, and may name any character", () => {
    const { maze, warnings } = read(marked("S?*"), { start: "*", goal: "?" });
    expect([maze.start, maze.goals, warnings.length]).toEqual([at(0, 2), [at(0, 1)], 1]);
    expect(faultOf(() => read(marked("S F"), { goal: "Z" })).code).toBe("invalid-option");
  });

  test("a mark that hides the wall below it gives a warning", () => {
    expect(read(lines(" _ _ _", "|S _  |", "|_|F _|")).warnings).toMatchObject([{ place: { line: 2, column: 2 } }]);
  });

  test("a hidden wall is the true one, or the drawing is refused", () => {
    const check = (maze, start, goal) => {
      const markAt = (row, column) => (row === 0 && column === start ? "S" : row === 2 && column === goal ? "F" : "");
      const text = lines(...withUnderscores(maze, " ", 1, 1, markAt));
      let found;
      try {
        found = parse(text);
      } catch (error) {
        return void expect([error.code, error.place.line]).toEqual(["ambiguous", 4]);
      }
      expect(passagesOf(found)).toEqual(passagesOf(maze));
    };
    fc.assert(fc.property(mazes, between(0, 4), between(0, 4), check), SEEDED);
  });

  test("a drawn route hides walls as a mark does", () => {
    const { maze, warnings } = read(lines(" _ _ _", "|*   _|", "|_ _ _|"));
    expect([solve(maze, { from: at(0, 0), to: at(1, 0) }).steps, warnings.length]).toEqual([3, 1]);
  });

  test("a mark may be written over the border", () => {
    const maze = parse(lines("+--+S-+", "|     |", "+E-+--+"));
    expect([maze.start, maze.goals]).toEqual([at(0, 1), [at(0, 0)]]);
  });

  test.each(
    [
      ["      +--+--+", "OUT <-      |", "      +--+  +", "      |      <- IN", "      +--+--+"],
      ["Exit", "+  +--+", "|     |", "+--+  +", "|     |", "+--+  +", "     ^", "   Start"],
      ["   +--+--+", " 1       |", "   +--+  +", " 2 |       Entrance", "   +--+--+"],
      ["     _______SIGNED", "Exit|___    |", "    |_______|Start"],
      ["     ___ ___", "End  ___    |", "    |___ ___  Start"],
      ["  ╶───────┐", "E         │", "  ┌───╴   ╵", "  │         S", "  └───────╴"],
    ].map((rows) => lines(...rows)),
  )("words beside the gaps name the ends: %j", (text) => {
    const { start, goals } = parse(text);
    expect([start, goals]).toEqual([at(1, 1), [at(0, 0)]]);
  });

  test("a trimmed file of underscores keeps its top border shut", () => {
    expect(read("_____\n|_  | |\n|___  |").ends).toBe("custom");
  });
});

describe("what is not one drawing", () => {
  test.each([
    lines("+-----+", "|S # #|", "|  #  |", "|    E|", "+-----+"),
    lines("┌─────┐", "│S  │ │", "│ │   │", "│ └── │", "│    E│", "└─────┘"),
  ])("tiles in a frame are left to other readers: %j", (text) => {
    expect(FORMATS.drawing.detect(new Source(text), {})).toBe(false);
  });

  test.each([
    lines(
      "+----+---+--+",
      "|S   |      |",
      "| -+ | +--- |",
      "|  |   |    |",
      "|- +---+ ---|",
      "|     |    E|",
      "+-----+-----+",
    ),
    lines("+----+------+", "| id | name |", "+----+------+"),
    lines("+----+----+", "| 12 | 34 |", "+----+----+", "| 56 | 78 |", "+----+----+"),
    lines("┌──────┬─────┐", "│ Milk │ two │", "├──────┼─────┤", "│ Eggs │ six │", "└──────┴─────┘"),
    lines("--------------", "| Milk | two |", "|------|-----|", "| Eggs | six |", "--------------"),
    lines("| Milk | two |", "|------|-----|", "| Eggs | six |"),
    lines("-------", "|S # #|", "|  #  |", "|    E|", "-------"),
  ])("so are freehand art and tables: %j", (text) => {
    expect(FORMATS.drawing.detect(new Source(text), {})).toBe(false);
  });

  test("of two drawings the first is read, with a warning", () => {
    const pens = fc.constantFrom(POST_PENS[0], BOX_PENS[0], { post: () => " ", dash: "-", bar: "|" }, undefined);
    const check = (first, second, pen, gap) => {
      const draw = (maze) => (pen ? withPosts(maze, pen, 2, 1, () => "") : withUnderscores(maze, " ", 1, 1, () => ""));
      const { maze, warnings } = read(lines(...draw(first), ...gap, ...draw(second)));
      expect(passagesOf(maze)).toEqual(passagesOf(first));
      expect(warnings).toMatchObject([{ place: { line: draw(first).length + gap.length + 1 } }]);
    };
    fc.assert(
      fc.property(mazes, mazes, pens, fc.constantFrom([""], ["Maze two"], ["", "Solution:", ""]), check),
      SEEDED,
    );
  });

  test("line characters can be named as tiles, as the error says", () => {
    const text = lines("+-----+", "|S  | |", "| --+ |", "|    E|", "+-----+");
    expect(faultOf(() => parse(text)).message).toContain('wall: "+-|"');
    expect(solve(parse(text, { wall: "+-|" })).steps).toBe(6);
  });

  test.each([
    [lines("┌─┬─┐", "│ ╵ │", "Next", "│ ╷ │", "└─┴─┘"), /^line 3: .*inside the drawing/],
    [
      lines("+--+--+--+", "|S    |  |", "+--+  +  +", "|   |    |", "+  +--+  +", "|  |    F|", "+--+--+--+"),
      /^line 4, column 5: /,
    ],
    [
      lines(" --- --- ---", "|S      |   |", " ---", "|      |    |", "     ---", "|       |  F|", " --- --- ---"),
      /^line 4, column 8: /,
    ],
    [lines(" _ _", "|_  |", "| | |"), /^line 3: .*no bottom border/],
  ])("%j is refused", (text, message) => expect(faultOf(() => parse(text)).message).toMatch(message));
});
