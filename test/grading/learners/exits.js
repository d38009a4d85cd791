// A learner's recursive solver, with a switch for each way of writing it and for each slip. It shares no code with Clew.
const STEPS = { U: [-1, 0], D: [1, 0], R: [0, 1], L: [0, -1], Q: [-1, -1], E: [-1, 1], Z: [1, -1], C: [1, 1] };
const EDGES = {
  U: (_, [row]) => row === 0,
  D: ({ rows }, [row]) => row === rows - 1,
  L: (_, [, column]) => column === 0,
  R: ({ columns }, [, column]) => column === columns - 1,
};

const edgesAt = (maze, at, edges = "UDLR") => [...edges].filter((edge) => EDGES[edge](maze, at)).length;
const isInside = ({ rows, columns }, [row, column]) => row >= 0 && column >= 0 && row < rows && column < columns;
const isFloor = (maze, at) => isInside(maze, at) && maze.tiles[at[0]][at[1]].toString() !== "#";
const wrap = ({ rows, columns }, [row, column]) => [(row + rows) % rows, (column + columns) % columns];

function read(file, { size = (pair) => pair, lines = (all) => all }) {
  const [header, ...rest] = file.split("\n");
  const [rows, columns] = size(header.split(" ").map(Number));
  return { rows, columns, tiles: lines(rest.slice(0, rows), columns) };
}

function explore(maze, start, habit) {
  const { order = "RUDL", key = String, deepest = Infinity, step = (_maze, _side, next) => next } = habit;
  const { times = (_, at) => Math.min(1, edgesAt(maze, at)), stops = () => false } = habit;
  const [seen, exits] = [new Set(), []];
  const visit = (at, depth) => {
    if (!at || !isFloor(maze, at) || depth > deepest) return;
    if (seen.has(key(at)) && !habit.countsAgain) return;
    for (let count = times(maze, at, depth); count > 0; count--) exits.push(at);
    if (seen.has(key(at))) return;
    seen.add(key(at));
    if (stops(maze, at, depth)) return;
    for (const side of order) visit(step(maze, side, [at[0] + STEPS[side][0], at[1] + STEPS[side][1]]), depth + 1);
  };
  visit(start, 0);
  return { exits, seen };
}

function result(maze, typed, habit) {
  const { start = (_, [row, column]) => [row - 1, column - 1], isValid = isFloor, found = (exits) => exits } = habit;
  const { spell = ([row, column]) => `${row + 1}, ${column + 1}`, count = (length) => length } = habit;
  const at = start(maze, typed);
  const refusal = isValid(maze, at) ? [] : [`Unable to start at invalid location ${typed.join(", ")}`];
  if (refusal.length > 0 && !habit.goesOn) return refusal;
  const exits = found(explore(maze, at, habit).exits, maze);
  const heading = exits.length ? `Found ${count(exits.length)} exits at the following positions:` : "Unsolvable!";
  return [...refusal, `Starting from ${typed.join(", ")}`, heading, ...exits.map(spell)];
}

/** What the learner's program prints. */
export function exitsProgram(habit, file, { input }) {
  const [path, row, column] = input.split("\n");
  const maze = read(file, habit);
  const { echo = (answer) => `You entered ${answer}\n`, gap = "\n", print = (text) => text } = habit;
  const lines = result(maze, [Number(row), Number(column)], habit);
  const shown = habit.shown?.(maze.tiles, lines) ?? maze.tiles;
  return print(
    `Please enter the maze filename: ${echo(path)}${gap}` +
      `Please enter the starting row (1..${maze.rows}): ${echo(row)}` +
      `Please enter the starting column (1..${maze.columns}): ${echo(column)}${gap}` +
      `${shown.join("\n")}\n${gap}${lines.join("\n")}\n`,
    maze,
  );
}

const rewords = (pattern, words) => ({ print: (text) => text.replace(pattern, words) });

/** Ways of writing a right program. */
export const RIGHT = {
  sorted: { found: (exits) => exits.toSorted() },
  "no echo": { echo: () => "" },
  "no echo and no blank lines": { echo: () => "", gap: "" },
  "a bare echo": { echo: (answer) => `\n${answer}\n` },
  "no prompts": rewords(/^Please.*\n/gm, ""),
  CRLF: rewords(/\n/g, "\r\n"),
  "trimmed lines": rewords(/ +$/gm, ""),
  "trailing blanks": rewords(/\n/g, "  \n"),
  "a singular": rewords("1 exits at the following positions", "1 exit at the following position"),
  "a plural in brackets": rewords(" exits at", " exit(s) at"),
  brackets: { spell: ([row, column]) => `  (${row + 1},${column + 1})` },
  "numbered exits": { spell: ([row, column], index) => `Exit ${index + 1}: row ${row + 1}, column ${column + 1}` },
  "a numbered list": { spell: ([row, column], index) => `${index + 1}. ${row + 1} ${column + 1}` },
  "one line": rewords(/\n(?=\d+, )/g, "; "),
  "the count last": rewords(/Found (\d+).*\n([\s\S]*)/, "$2Number of exits: $1\n"),
  "no exits": rewords("Unsolvable!", "No exits found."),
  "zero exits": rewords("Unsolvable!", "Found 0 exits at the following positions:"),
  "no solution": rewords("Unsolvable!", "This maze has no solution"),
  "another refusal": rewords(/Unable to start.*/, "Invalid starting position!"),
  chatter: {
    print: (text, { rows, columns }) =>
      `########\n# Maze #\n########\n${rows} ${columns}\n${text.replace(/^Starting.*\n/m, "$&Visiting 2, 2\n")}` +
      "Searched 12 tiles in 1,204 ms\nGoodbye!\n",
  },
};

function slipsToward(side) {
  const only = (change) => ({ step: (maze, way, next) => (way === side ? change(maze, next) : next) });
  const isPast = (maze, at) =>
    !isInside(maze, at) && EDGES[side](maze, [at[0] - STEPS[side][0], at[1] - STEPS[side][1]]);
  const back = ([row, column]) => [row - STEPS[side][0], column - STEPS[side][1]];
  return {
    "never goes": only(() => undefined),
    "stops short of the border": only((maze, next) => !EDGES[side](maze, next) && next),
    "wraps round": only(wrap),
    "walks out of the array": only((maze, next) => (isInside(maze, next) ? next : maze.tiles[-1][-1])),
    "sees no exit there": { times: (maze, at) => Math.min(1, edgesAt(maze, at, "UDLR".replace(side, ""))) },
    "sees an exit one tile early": {
      times: (maze, at) =>
        Math.min(1, edgesAt(maze, at) + edgesAt(maze, [at[0] + STEPS[side][0], at[1] + STEPS[side][1]], side)),
    },
    "stops at an exit there": { stops: (maze, at) => EDGES[side](maze, at) },
    "refuses a start on the border": { isValid: (maze, at) => isFloor(maze, at) && !EDGES[side](maze, at) },
    "accepts a start past the border": { isValid: (maze, at) => isFloor(maze, at) || isPast(maze, at) },
    "wraps a start past the border": {
      start: (maze, [row, column]) => moved(maze, [row - 1, column - 1], isPast, wrap),
    },
    "clamps a start past the border": {
      start: (maze, [row, column]) => moved(maze, [row - 1, column - 1], isPast, (_, at) => back(at)),
    },
  };
}

function moved(maze, at, when, how) {
  return when(maze, at) ? how(maze, at) : at;
}

const corner = (edges, count) => ({
  times: (maze, at) => (edgesAt(maze, at, edges) === 2 ? count : Math.min(1, edgesAt(maze, at))),
});
const gaps = (maze) =>
  maze.tiles
    .flatMap((line, row) => [...line].map((_, column) => [row, column]))
    .filter((at) => isFloor(maze, at) && edgesAt(maze, at));

/** Slips, each of which must cost marks. */
export const WRONG = {
  ...Object.fromEntries(
    [..."UDLR"].flatMap((side) => Object.entries(slipsToward(side)).map(([name, slip]) => [`${side}: ${name}`, slip])),
  ),
  ...Object.fromEntries([..."QEZC"].map((side) => [`steps diagonally ${side}`, { order: `RUDL${side}` }])),
  ...Object.fromEntries(
    ["UL", "UR", "DL", "DR"].flatMap((edges) => [
      [`counts the ${edges} corner twice`, corner(edges, 2)],
      [`misses the ${edges} corner`, corner(edges, 0)],
    ]),
  ),
  "runs on into the next row": {
    step: (maze, _, [row, column]) => (column === maze.columns ? [row + 1, 0] : [row, column]),
  },
  "runs back into the row before": {
    step: (maze, _, [row, column]) => (column < 0 ? [row - 1, maze.columns - 1] : [row, column]),
  },
  "swaps the size": { size: (pair) => pair.toReversed() },
  "assumes a square": { size: ([rows]) => [rows, rows] },
  "reads one digit of the size": { size: (pair) => pair.map((part) => +`${part}`[0]) },
  "trims rows": { lines: (all, columns) => all.map((line) => line.trim().padEnd(columns)) },
  "trims the ends of rows": { lines: (all, columns) => all.map((line) => line.trimEnd().padEnd(columns, "#")) },
  "skips a blank row": { lines: (all) => all.filter((line) => line.trim()) },
  "takes the start as counted from 0": { start: (_, typed) => typed },
  "swaps the start": { start: (_, [row, column]) => [column - 1, row - 1] },
  "reads one digit of the start": { start: (_, typed) => typed.map((part) => `${part}`[0] - 1) },
  "starts in walls": { isValid: isInside },
  "starts in the outer wall": {
    isValid: (maze, at) => isFloor(maze, at) || (isInside(maze, at) && edgesAt(maze, at) > 0),
  },
  "checks the row against the columns": { isValid: (maze, at) => isFloor(maze, at) && at[0] < maze.columns },
  "checks the column against the rows": { isValid: (maze, at) => isFloor(maze, at) && at[1] < maze.rows },
  "goes on after refusing": { goesOn: true },
  "stops at every exit": { stops: (maze, at, depth) => depth > 0 && edgesAt(maze, at) > 0 },
  "stops if the start is an exit": { stops: (maze, at, depth) => depth === 0 && edgesAt(maze, at) > 0 },
  "never counts the start": { times: (maze, at, depth) => Math.min(1, depth, edgesAt(maze, at)) },
  "counts an exit at each visit": { countsAgain: true },
  "joins row and column into one key": { key: ([row, column]) => `${row}${column}` },
  "gives up 250 tiles deep": { deepest: 250 },
  "lists only the first exit": { found: (exits) => exits.slice(0, 1) },
  "has room for 50 exits": { found: (exits) => exits.slice(0, 50) },
  "lists every gap": { found: (_, maze) => gaps(maze) },
  "lists every gap if there is one exit": { found: (exits, maze) => (exits.length ? gaps(maze) : []) },
  "counts from 0": { spell: (at) => at.join(", ") },
  "lists columns first": { spell: ([row, column]) => `${column + 1}, ${row + 1}` },
  miscounts: { count: (length) => length + 1 },
  "is silent with no exit": rewords("Unsolvable!", ""),
  "always says unsolvable": rewords(/$/, "Unsolvable!"),
  "calls a bad start unsolvable": rewords(/Unable.*/, "Unsolvable!"),
  "tells the start from 0": rewords(/from (\d+), (\d+)/, (_, row, column) => `from ${row - 1}, ${column - 1}`),
  "tells a bad start from 0": rewords(
    /location (\d+), (\d+)/,
    (_, row, column) => `location ${row - 1}, ${column - 1}`,
  ),
  "never prints the maze": { shown: () => [] },
  "prints no maze for a bad start": { shown: (tiles, [first]) => (first.startsWith("Unable") ? [] : tiles) },
  "prints its trail": { shown: (tiles) => tiles.map((line) => line.replaceAll(" ", ".").replace("#.", "#v")) },
  "prints its trail as dots": { shown: (tiles) => tiles.map((line) => line.replaceAll(" ", ".")) },
  "loses the last row in print": { shown: (tiles) => tiles.slice(0, -1) },
  "loses the last column in print": { shown: (tiles) => tiles.map((line) => line.slice(0, -1)) },
};
