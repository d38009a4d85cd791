// A slow, plain model of grid() and solve(), written from the documentation. It shares no code with the library.

const STRAIGHT = [
  [-1, 0],
  [1, 0],
  [0, 1],
  [0, -1],
];
const SLANTED = [
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
];
const SLACK = 1e-9;

export const key = ({ row, column }) => `${row},${column}`;

export class NaiveMap {
  constructor(rows, options = {}) {
    Object.assign(
      this,
      { diagonal: "never", diagonalCost: Math.SQRT2, unitSize: 1, thinWalls: [], oneWay: [], links: [] },
      options,
    );
    this.rows = rows;
    this.options = options;
    this.height = rows.length;
    this.width = rows[0].length;
    this.wrapsRows = this.wrap === "rows" || this.wrap === "both";
    this.wrapsColumns = this.wrap === "columns" || this.wrap === "both";
    const closed = [...this.thinWalls, ...[...this.thinWalls, ...this.oneWay].map(([a, b]) => [b, a])];
    this.closed = new Set(closed.map(([a, b]) => `${key(a)}>${key(b)}`));
  }

  all() {
    return this.rows.flatMap((line, row) => [...line].map((_, column) => ({ row, column })));
  }

  cost({ row, column }) {
    const tile = this.rows[row]?.[column];
    if (this.costs) return this.costs[tile] ?? Infinity;
    return tile === undefined || tile === "#" ? Infinity : 1;
  }

  fits({ row, column }) {
    const span = [...Array(this.unitSize).keys()];
    return span.every((down) =>
      span.every((right) => this.cost({ row: row + down, column: column + right }) < Infinity),
    );
  }

  moved({ row, column }, down, right) {
    const joins = (size) => this.shape === "hex" || size > (this.diagonal === "never" ? 2 : 1);
    const to = {
      row: this.wrapsRows && joins(this.height) ? (row + down + this.height) % this.height : row + down,
      column: this.wrapsColumns && joins(this.width) ? (column + right + this.width) % this.width : column + right,
    };
    return this.rows[to.row]?.[to.column] === undefined ? undefined : to;
  }

  /** The cells one step away if there were no walls. */
  around(at) {
    const shapes =
      this.shape === "hex"
        ? [[0, 1], [0, -1], ...SLANTED]
        : [...STRAIGHT, ...(this.diagonal === "never" ? [] : SLANTED)];
    return shapes.flatMap(([down, right]) => {
      const shift = this.shape === "hex" && down !== 0 ? (at.row % 2) - (right < 0 ? 1 : 0) : right;
      const to = this.moved(at, down, shift);
      return to && key(to) !== key(at) ? [{ to, down, right, heading: `${down},${right}` }] : [];
    });
  }

  isClosed(from, to) {
    return this.closed.has(`${key(from)}>${key(to)}`);
  }

  /** The legal steps and links from a cell, with their costs. A link has no heading. */
  steps(at) {
    if (!this.fits(at)) return [];
    return [...this.stepsOnFoot(at), ...this.links.filter(({ from, to }) => key(from) === key(at) && this.fits(to))];
  }

  /** The positions from which the unit covers a cell. */
  over(cell) {
    const covers = (first, index) => index >= first && index < first + this.unitSize;
    return this.all().filter(({ row, column }) => covers(row, cell.row) && covers(column, cell.column));
  }

  stepsOnFoot(at) {
    return this.around(at).flatMap((step) => {
      if (!this.fits(step.to) || this.isClosed(at, step.to)) return [];
      if (this.shape === "hex" || step.down === 0 || step.right === 0) return [{ ...step, cost: this.cost(step.to) }];
      const ways = [this.moved(at, step.down, 0), this.moved(at, 0, step.right)].filter(
        (side) =>
          (this.diagonal === "always" || this.fits(side)) && !this.isClosed(at, side) && !this.isClosed(side, step.to),
      );
      return ways.length >= (this.diagonal === "around-corners" ? 2 : 1)
        ? [{ ...step, cost: this.cost(step.to) * this.diagonalCost }]
        : [];
    });
  }

  /** For each reachable cell, the least cost, and the fewest turns at that cost. It relaxes until nothing changes. */
  explore(starts, { avoid = [], turnCost = 0, stepsOnly = false, budget = Infinity } = {}) {
    const isLeft = (cells) => cells.some((at) => starts.some((start) => key(at) === key(start)));
    const avoided = new Map();
    for (const { at, cost } of avoid.map((entry) => (entry.at ? entry : { at: entry, cost: Infinity }))) {
      const cells = this.over(at);
      if (!isLeft(cells)) for (const cell of cells) avoided.set(key(cell), cost + (avoided.get(key(cell)) ?? 0));
    }
    const [states, cells] = [new Map(), new Map()];
    const isBetter = (a, b) => !b || a.cost < b.cost - SLACK || (a.cost < b.cost + SLACK && a.turns < b.turns);
    const queue = starts.map((at) => ({ at, cost: 0, turns: 0 }));
    for (const state of queue) {
      if (isBetter(state, cells.get(key(state.at)))) cells.set(key(state.at), state);
      for (const { to, heading, cost } of this.steps(state.at)) {
        const turn = state.heading && heading && state.heading !== heading ? 1 : 0;
        const next = {
          at: to,
          heading,
          cost: state.cost + (stepsOnly ? 1 : cost + turn * turnCost) + (avoided.get(key(to)) ?? 0),
          turns: state.turns + turn,
        };
        const name = `${key(to)} ${heading}`;
        if (next.cost === Infinity || next.cost > budget + SLACK || !isBetter(next, states.get(name))) continue;
        states.set(name, next);
        queue.push(next);
      }
    }
    return cells;
  }

  /** The keys of the cells at most some steps from a goal, walls ignored. */
  near(goals, within = 0) {
    let ring = goals;
    const found = new Set(goals.map(key));
    for (let step = 0; step < within; step++) {
      ring = ring
        .flatMap((at) => this.around(at).map(({ to }) => to))
        .filter((to) => !found.has(key(to)) && found.add(key(to)));
    }
    return found;
  }

  straightLine(a, b) {
    const x = (at) => at.column + (this.shape === "hex" ? (at.row % 2) / 2 : 0);
    const short = (apart, size, wraps) => (wraps ? Math.min(Math.abs(apart), size - Math.abs(apart)) : apart);
    const rowHeight = this.shape === "hex" ? Math.sqrt(3) / 2 : 1;
    return Math.hypot(
      short(x(a) - x(b), this.width, this.wrapsColumns),
      short(a.row - b.row, this.height, this.wrapsRows) * rowHeight,
    );
  }

  /** What solve() must give: the cost, turns and possible ends of a best route, or undefined. */
  best(query) {
    const goals = [query.to].flat().flatMap((goal) => (query.within ? this.over(goal) : goal));
    const reached = [...this.explore([query.from], query).values()];
    const targets = this.near(goals, query.within);
    let ends = reached.filter(({ at }) => targets.has(key(at)));
    const arrived = ends.length > 0;
    if (!arrived && query.closest) {
      const covering = [query.to].flat().flatMap((goal) => this.over(goal));
      const gap = ({ at }) => Math.min(...covering.map((goal) => this.straightLine(at, goal)));
      const least = Math.min(...reached.map(gap));
      ends = reached.filter((state) => gap(state) < least + SLACK);
    }
    if (ends.length === 0) return undefined;
    const cost = Math.min(...ends.map((state) => state.cost));
    const turns = Math.min(...ends.filter((state) => state.cost < cost + SLACK).map((state) => state.turns));
    return { cost, turns, arrived, ends: ends.map(({ at }) => key(at)) };
  }

  /** Walks a path, and returns what its steps cost: NaN if one is illegal. */
  walk(path) {
    const costs = path.slice(1).map((to, index) => {
      const ways = this.steps(path[index]).filter((step) => key(step.to) === key(to));
      return ways.length > 0 ? Math.min(...ways.map(({ cost }) => cost)) : Number.NaN;
    });
    return costs.reduce((sum, cost) => sum + cost, 0);
  }
}
