// The candidates for what each symbol of a grid means.

import { MazeError, quote } from "../../grid/errors.js";
import type { ReadOptions } from "../format.js";
import {
  BINARY_CUSTOM,
  CUB3D,
  ENTERS_AT_E,
  GAMES,
  ITEMS,
  isUsualPair,
  MANY_GOALS,
  markPoints,
  type Role,
  USUAL_MARKS,
  wallLikeness,
} from "./custom.js";
import { legendIn, type Note } from "./notes.js";
import { type Charge, CLEAR_LEAD, POINTS, ranked } from "./score.js";
import type { Table } from "./table.js";

/** The symbols in each role. The first of the wall and of the floor are the main ones. */
export interface Legend extends Readonly<Record<Role, readonly string[]>> {
  /** Those whose role nothing shows. */
  readonly others: readonly string[];
  readonly charges: readonly Charge[];
}

type Marks = Pick<Legend, "start" | "goal" | "charges">;
type Given = Partial<Record<Role, readonly string[]>>;

/** A symbol in more of the cells than this is terrain, and not an item or a mark. */
const MOST_ITEM_SHARE = 0.15;
/** So few of a symbol are rare in any grid. */
const FEW = 3;
const MOST_MARKS_TRIED = 6;
const LINE_DRAWING = /^[-+|─-╿]$/;
const ROLES = ["wall", "floor", "start", "goal"] as const;

/** The symbols that an option names: one value, values parted by commas, or characters. */
export function symbolsNamed({ symbols }: Table, names: string): string[] {
  const values = names.split(",");
  const isList = symbols.some((symbol) => [...symbol].length > 1 && values.includes(symbol));
  return symbols.filter((symbol) => (isList ? values : [...names]).includes(symbol));
}

/** Symbols, as an option names them. */
export function spelled(symbols: readonly string[]): string {
  return symbols.join(symbols.some((symbol) => [...symbol].length > 1) ? "," : "");
}

/** Every likely legend. The options outrank a game's own legend, which outranks the notes, which outrank custom. */
export function legendsOf(table: Table, notes: readonly Note[], options: ReadOptions): Legend[] {
  const sorted = table.symbols.toSorted().join("");
  const game = notes.some(({ text }) => CUB3D.note.test(text))
    ? CUB3D
    : GAMES.find(({ symbols }) => symbols.test(sorted));
  const named = (names: Partial<Record<Role, string | undefined>>): Given =>
    Object.fromEntries(
      ROLES.flatMap((role) => (names[role] === undefined ? [] : [[role, symbolsNamed(table, names[role])]])),
    );
  const [own, said] = [named(options), legendIn(notes, table.symbols)];
  const taken = Object.values(own).flat();
  const inGame = Object.entries(named(game ?? {})).map(([role, symbols]) => [role, without(symbols, taken)]);
  const given: Given = { ...Object.fromEntries(inGame), ...(own.floor && { wall: undefined }), ...own };
  for (const [symbol, role] of said) {
    if (
      taken.includes(symbol) ||
      (role === "start" && table.count(symbol) > 1) ||
      (role === "goal" && !isRare(table, symbol))
    )
      said.delete(symbol);
  }
  const absent = ROLES.filter((role) => own[role]?.length === 0).map((role) => lacks(role, options[role] as string));
  const entersAtE = notes.some(({ text }) => ENTERS_AT_E.test(text));
  return markChoices(table, given, said, entersAtE).flatMap((marks) =>
    terrainChoices(table, given, said, marks).map((legend) => ({ ...legend, charges: [...absent, ...legend.charges] })),
  );
}

function lacks(option: Role, names: string): Charge {
  const reason = [{ option }, ` names ${quote(names)}, which this maze does not have`];
  return { points: POINTS.againstLegend, fault: new MazeError("invalid-option", reason) };
}

function without(symbols: readonly string[], ...taken: (readonly string[] | undefined)[]): string[] {
  return symbols.filter((symbol) => !taken.some((list) => list?.includes(symbol)));
}

function isRare(table: Table, symbol: string): boolean {
  return table.count(symbol) <= Math.max(FEW, MOST_ITEM_SHARE * table.codes.length);
}

/** Marks are symbols that occur once, one symbol that occurs twice, or letters that are known to mark many goals. */
function markChoices(table: Table, given: Given, said: ReadonlyMap<string, Role>, entersAtE: boolean): Marks[] {
  const free = without(table.symbols, ...Object.values(given)).filter(
    (symbol) =>
      isRare(table, symbol) &&
      (said.has(symbol) || /^(?:[^ .]|-?\d+)$/u.test(symbol)) &&
      !["wall", "floor"].includes(said.get(symbol) as Role),
  );
  const isSpare = (symbol: string): boolean =>
    table.symbols.indexOf(symbol) > 1 || USUAL_MARKS.test(symbol) || wallLikeness(symbol) === 0;
  const lone = free.filter(
    (symbol) => table.count(symbol) === 1 && isSpare(symbol) && !/^[01]$/.test(table.symbols.length < 4 ? symbol : ""),
  );
  const each = (symbols: readonly string[]): string[][] => [[], ...symbols.map((symbol) => [symbol])];
  const letters = free.filter((symbol) => /^[EFG]$/i.test(symbol));
  const starts = given.start
    ? [given.start]
    : each([...new Set([...lone, ...free.filter((symbol) => /^s$/i.test(symbol))])]);
  const many = free.filter((symbol) => (MANY_GOALS.test(symbol) && isSpare(symbol)) || said.get(symbol) === "goal");
  const goals = given.goal
    ? [given.goal]
    : [...each([...new Set([...lone, ...many])]), ...(letters.length > 1 ? [letters] : [])];
  const [, , third] = table.symbols;
  const isTwice =
    table.symbols.length === FEW && table.count(third) === 2 && free.includes(third) && !/[01]/.test(third);
  const twice = isTwice && !given.start && !given.goal ? [third] : [];
  const pairs = [
    ...starts.flatMap((start) =>
      goals
        .filter((goal) => goal === given.goal || without(goal, start).length === goal.length)
        .map((goal) => ({ start, goal })),
    ),
    ...twice.map((symbol) => ({ start: [symbol], goal: [symbol] })),
  ];
  const charged = pairs.map((marks) => ({
    ...marks,
    charges: markCharges(table, marks, { given, said, entersAtE, lone: [...lone, ...twice] }),
  }));
  return ranked(charged).slice(0, MOST_MARKS_TRIED);
}

function markCharges(
  table: Table,
  { start, goal }: Omit<Marks, "charges">,
  {
    given,
    said,
    entersAtE,
    lone,
  }: { given: Given; said: ReadonlyMap<string, Role>; entersAtE: boolean; lone: string[] },
): Charge[] {
  const roleOf = (symbol: string): Role | undefined =>
    start.includes(symbol) ? "start" : goal.includes(symbol) ? "goal" : undefined;
  const broken = [...said].filter(([symbol, role]) => (role === "start" || role === "goal") && roleOf(symbol) !== role);
  const isStated = Boolean(given.start ?? given.goal) || [...start, ...goal].some((symbol) => said.has(symbol));
  const isEAndS = entersAtE && /^(?:ES|SE)$/i.test(start[0] + goal[0]);
  const custom = markPoints(...((isEAndS ? [goal[0], start[0]] : [start[0], goal[0]]) as [string, string]));
  const isSure = isStated || start.length === 0 || goal.length === 0 || (!isEAndS && isUsualPair(start[0], goal[0]));
  const which =
    start[0] === goal[0]
      ? `the first ${quote(start[0])} is taken as the start`
      : `${quote(start[0])} is taken as the start and ${quote(goal[0])} as the goal`;
  const unused = [
    ...without(lone, start, goal),
    ...without(table.symbols, start, goal, given.wall, given.floor).filter(
      (symbol) => USUAL_MARKS.test(symbol) && isRare(table, symbol),
    ),
  ].filter((symbol, at, all) => all.indexOf(symbol) === at);
  const missing = Number(start.length === 0) + Number(goal.length === 0);
  const goals = goal.reduce((sum, symbol) => sum + table.count(symbol), 0);
  return [
    {
      points: custom + POINTS.againstLegend * broken.length,
      warning: isSure
        ? undefined
        : { reason: [`${which}; to change that, give `, { option: start[0] === goal[0] ? "from" : "start" }] },
    },
    {
      points:
        POINTS.unusedMark *
        (Math.min(missing, unused.length) + unused.filter((symbol) => /^[SEFG]$/.test(symbol)).length / 2),
    },
    { points: goals > 1 && start[0] !== goal[0] && !given.goal ? POINTS.severalGoals * goal.length : 0 },
    { points: start[0] !== goal[0] && table.count(start[0]) > 1 ? POINTS.secondStart : 0 },
  ];
}

/** One of the commonest symbols is the main wall, or none is. The others are all floor, all wall, or as they look. */
function terrainChoices(table: Table, given: Given, said: ReadonlyMap<string, Role>, marks: Marks): Legend[] {
  const rest = without(table.symbols, marks.start, marks.goal);
  const named = given.wall ?? (given.floor && without(rest, given.floor));
  if (named) return [{ ...marks, wall: named, floor: without(rest, named), others: [] }];
  const inner = rest.filter(
    (symbol) => !isOuterWall(table, symbol) || rest.filter((other) => table.count(other) > 1).length <= 2,
  );
  const mains = inner
    .filter((symbol) => !(USUAL_MARKS.test(symbol) && isRare(table, symbol)))
    .filter(
      (symbol, index) =>
        index < 2 || (index === 2 && !isRare(table, symbol)) || Math.abs(wallLikeness(symbol)) >= BINARY_CUSTOM,
    );
  const pairs = [...mains, undefined].flatMap((wall) => {
    const floors = without(mains, [wall as string]);
    const floor =
      floors.find((symbol) => /^[ .]$/.test(symbol) && !(symbol === " " && floors.includes("0"))) ?? floors[0];
    return wall === undefined && floor === undefined && rest.length > 0
      ? []
      : [{ wall: wall === undefined ? [] : [wall], floor: floor === undefined ? [] : [floor] }];
  });
  return pairs.flatMap((main) => {
    const spare = without(inner, main.wall, main.floor);
    const isDrawn = (symbol: string): boolean => LINE_DRAWING.test(symbol) && LINE_DRAWING.test(main.wall[0] ?? "");
    const known = spare.filter((symbol) => said.get(symbol) === "wall" || isDrawn(symbol));
    const others = without(spare, known).filter((symbol) => !said.has(symbol));
    const choices = [[], others, ...(others.length <= FEW ? others.map((symbol) => [symbol]) : [])];
    return [...new Map(choices.map((blocked) => [spelled(blocked), blocked])).values()].map((blocked) => {
      const wall = [...main.wall, ...without(rest, inner), ...known, ...blocked];
      const legend = { ...marks, wall, floor: [...main.floor, ...without(spare, wall)], others };
      return { ...legend, charges: [...marks.charges, ...terrainCharges(table, legend, main.wall[0], said)] };
    });
  });
}

/** A symbol that is most of the border, and nowhere else. */
function isOuterWall(table: Table, symbol: string): boolean {
  const count = table.count(symbol);
  return (
    wallLikeness(symbol) >= 0 &&
    table.rows > 2 &&
    count > table.rows + table.columns &&
    table.onBorder.get(symbol) === count
  );
}

function terrainCharges(
  table: Table,
  { wall, floor, start, goal, others }: Legend,
  mainWall = "",
  said: ReadonlyMap<string, Role>,
): Charge[] {
  const [mainFloor = ""] = floor;
  const hasOwnCode = [...start, ...goal, ...others].some((symbol) => /\d/.test(symbol));
  const asWall = (symbol: string): number =>
    Math.max(0, -wallLikeness(symbol)) * Number(!(LINE_DRAWING.test(symbol) && wall.includes("|")));
  const asFloor = (symbol: string): number => Math.max(0, wallLikeness(symbol));
  const custom =
    mainWall + mainFloor === "01" ? (hasOwnCode ? 1 : BINARY_CUSTOM) : asWall(mainWall) + asFloor(mainFloor);
  const broken = [...said].filter(
    ([symbol, role]) => (role === "wall" && !wall.includes(symbol)) || (role === "floor" && wall.includes(symbol)),
  );
  const remedy = ["; to change that, name the walls with ", { option: "wall" }];
  const isUsual = wall.length === 0 || said.has(mainWall) || /[#X*█%@1]/.test(mainWall) || wall.includes("|");
  const charges: Charge[] = [
    {
      points: said.has(mainWall) || said.has(mainFloor) ? 0 : custom,
      warning: isUsual ? undefined : { reason: [`${quote(mainWall)} is taken as the wall`, ...remedy] },
    },
    { points: POINTS.againstLegend * broken.length },
    { points: mainWall === "" ? POINTS.otherSymbol * Number(wallLikeness(mainFloor) >= 0) * CLEAR_LEAD : 0 },
    {
      points:
        (mainWall === "" && floor.length > 1 && !floor.every((symbol) => " .-".includes(symbol)) ? POINTS.noWall : 0) +
        (floor.length === 0 && wallLikeness(mainWall) <= 0 && table.symbols.some((symbol) => !USUAL_MARKS.test(symbol))
          ? POINTS.noFloor
          : 0),
    },
  ];
  for (const [index, symbol] of others.entries()) {
    const isWall = wall.includes(symbol);
    const isItem = ITEMS.test(symbol) && isRare(table, symbol) && !table.onBorder.has(symbol);
    const isLone = table.count(symbol) === 1 && !table.onBorder.has(symbol) && [...symbol].length === 1;
    const points = isWall
      ? asWall(symbol) + (isItem || isLone ? POINTS.itemAsWall : POINTS.prose)
      : isItem
        ? 0
        : asFloor(symbol);
    const reason = [`${quote(symbol)} is taken as ${isWall ? "wall" : "floor"}`, ...remedy];
    const warning = index < FEW && !/^[ .]$/.test(symbol) ? { reason, place: table.firstPlaceOf(symbol) } : undefined;
    charges.push({ points: points + (index < FEW ? POINTS.otherSymbol : 0), warning });
  }
  return charges;
}
