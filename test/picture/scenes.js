/**
 * Pictures of mazes as people make and photograph them, each from a seed and with its true route, and the verdict on
 * a reading of one. The maze is laid out on a page, in pixels; a view maps the page to the picture and back.
 */

import { create as createFont } from "fontkit";
import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { mersenne } from "pure-rand/generator/mersenne";
import sharp from "sharp";
import { COMFORTAA_BOLD } from "../../assets/comfortaa.js";
import { createLattice, extentOf, sideOf } from "../../src/grid/shapes/shapes.js";
import { generate, neighbours, solve } from "../../src/index.js";

const FONT = createFont(Buffer.from(COMFORTAA_BOLD, "base64"));

/** What a scene may be, with how often. The ends of "many openings" and "unmarked" are not obvious. */
const TRAITS = {
  medium: { drawing: 3, photo: 2 },
  walls: { square: 5, tiles: 2, "ruled tiles": 1.5, "ruled square": 1, hex: 2, triangle: 2, circle: 3 },
  colours: { "dark on light": 7, "light on dark": 2, "white on transparent": 1 },
  ends: { openings: 4, discs: 4, arrows: 3, words: 3, figures: 2, closed: 1.5, "many openings": 0.7, unmarked: 0.7 },
  route: { solvable: 9, "no route": 1 },
};

const PALETTES = {
  "dark on light": {
    inks: ["#000000", "#000000", "#1c2128", "#444444", "#14286e", "#5a3214", "#14532d", "#a0148c", "#1e5ab4"],
    papers: ["#ffffff", "#ffffff", "#ffffff", "#f4efe0", "#fff3b0", "#dcecf8", "#e4e4e4", "#fde2e4"],
  },
  "light on dark": {
    inks: ["#ffffff", "#ffffff", "#dcdcd2", "#ffe45c", "#7fe7f0"],
    papers: ["#000000", "#1e1e1e", "#14213d", "#2d3c37", "#4a3728"],
  },
  "white on transparent": { inks: ["#ffffff"], papers: ["none"] },
};
const [RED, GREEN, BLUE] = [
  ["#ff0000", "#d62828", "#e5483c"],
  ["#00c800", "#1fa345", "#4caf50"],
  ["#0000ff", "#2563eb", "#2090e0"],
];
const WORDS = [
  ["START", "FINISH"],
  ["Start", "End"],
  ["start", "finish"],
  ["IN", "OUT"],
  ["S", "F"],
];
const TITLES = ["Maze 12", "Find the way!", "Puzzle time", "Name: __________", "Level 3 (hard)"];
const FOOTERS = ["Free to print for the classroom", "Page 7", "20 by 20, made with a maze generator"];

/** Outlines that reach about one unit from their middle. */
const ARROWS = ["M-1 -.12H.2V-.5L1 0L.2 .5V.12H-1Z", "M-1 -.3H.1V-.7L1 0L.1 .7V.3H-1Z", "M-.6 -.6L.8 0L-.6 .6Z"];
const PERSON = "M0 -1a.3 .3 0 1 0 .01 0ZM-.7 -.3H.7V-.1H.22V.3L.55 1H.25L0 .45L-.25 1H-.55L-.22 .3V-.1H-.7Z";
const MOUSE = "M-.6 .6a.65 .65 0 0 1 1.2 -.4L1 .6ZM.35 -.55a.3 .3 0 1 0 .01 0ZM-.6 .6L-1 -.2L-.9 -.25L-.5 .5Z";
const STAR = "M0 -1L.24 -.32L.95 -.31L.38 .12L.59 .81L0 .4L-.59 .81L-.38 .12L-.95 -.31L-.24 -.32Z";
const HOUSE = "M0 -1L1 0H.7V.9H.2V.3H-.2V.9H-.7V0H-1Z";

/** How many cells from an end, or from the way between it and its label, a route may stop. */
const REACH = 1.5;
/** The straight pieces that stand for an arc. */
const ARC_PIECES = 6;

const plus = (a, b, times = 1) => ({ x: a.x + times * b.x, y: a.y + times * b.y });
const distanceBetween = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const toward = (a, b) => ({ x: (b.x - a.x) / distanceBetween(a, b), y: (b.y - a.y) / distanceBetween(a, b) });
const dot = (a, b) => a.x * b.x + a.y * b.y;
const pathOf = (lines) => lines.map((line) => `M${line.map(({ x, y }) => `${x} ${y}`).join("L")}`).join("");
const piecesOf = (line) => line.slice(1).map((to, index) => ({ from: line[index], to }));
const least = (items, of) => items.reduce((best, item) => (of(item) < of(best) ? item : best));
const around = ({ x, y }, across, down = across) => [
  { x: x - across, y: y - down },
  { x: x + across, y: y + down },
];

/**
 * The picture for a seed. `fixed` sets any of its {@link TRAITS}. In the picture's pixels, `ends` are the start and
 * the goal, `taps` where a finger would land for each, `route` the true route or null, and `radius` how near an end
 * is near enough.
 */
export async function scene(seed, fixed = {}) {
  const random = randomFrom(seed);
  const traits = { ...Object.fromEntries(Object.entries(TRAITS).map(([k, v]) => [k, random.weighted(v)])), ...fixed };
  if (traits.medium === "photo" && traits.colours === "white on transparent") traits.colours = "light on dark";
  const plan = layOut(seed, traits, random);
  const page = await drawPage(plan, traits, random);
  const { pixels, view } = traits.medium === "photo" ? await photograph(page, random) : page;
  const pixelAt = (at) => {
    const { x, y } = view.toPicture(at);
    const within = (value, size) => Math.max(0, Math.min(size - 1, Math.floor(value)));
    return { x: within(x, pixels.width), y: within(y, pixels.height) };
  };
  const ends = plan.ends.map(({ at }) => pixelAt(at));
  const route = [ends[0], ...plan.route.map(pixelAt), ends[1]].filter(
    (at, i, all) => i === 0 || distanceBetween(at, all[i - 1]) > 0,
  );
  return {
    seed,
    traits,
    pixels,
    ends,
    taps: page.taps.map(pixelAt),
    route: traits.route === "solvable" ? route : null,
    radius: REACH * plan.cell,
    isObvious: !["many openings", "unmarked"].includes(traits.ends),
    truth: { walls: plan.walls, gates: plan.gates, toPage: view.toPage },
  };
}

function randomFrom(seed) {
  const generator = mersenne(seed);
  const between = (low, high) => low + (high - low) * uniformFloat32(generator);
  const weighted = (weights) => {
    const total = Object.values(weights).reduce((a, b) => a + b);
    let left = between(0, total);
    return Object.keys(weights).find((name) => {
      left -= weights[name];
      return left < 0;
    });
  };
  return {
    between,
    weighted,
    whole: (low, high) => Math.floor(between(low, high + 1)),
    chance: (share) => between(0, 1) < share,
    pick: (items) => items[Math.floor(between(0, items.length))],
  };
}

/** The maze on the page: its walls and ends, and the `gates`, or open sides, that its only route passes. */
function layOut(seed, traits, random) {
  const { cell, stroke, ...options } = chooseSize(traits, random);
  const maze = generate({ seed, ...options });
  const lattice = createLattice(maze);
  const scaled = (at) => plus({ x: 0, y: 0 }, at, cell);
  const centreOf = (index) => scaled(lattice.centre(index));
  const sides = sidesOf(maze, lattice, scaled);
  const size = scaled(extentOf(lattice));
  const outer = sides.filter((side) => side.beyond < 0);
  const { ends, decoys } = chooseEnds({ outer, size, centreOf, shape: maze.shape }, traits, random);

  const [from, to] = ends.map((end) => ({ row: lattice.rowOf(end.cell), column: end.cell % maze.columns }));
  const cells = solve(maze, { from, to }).path.map(({ row, column }) => row * maze.columns + column);
  const gates = piecesOf(cells).map(({ from, to }) =>
    sides.find((side) => side.cell === Math.max(from, to) && side.beyond === Math.min(from, to)),
  );
  const blocked = traits.route === "no route" ? gates[gates.length >> 1] : undefined;
  const doors = [...ends.map((end) => end.door), ...decoys];
  return {
    cell,
    stroke,
    size,
    ends,
    walls: sides.filter((side) => side === blocked || !(side.isOpen || doors.includes(side))).map(({ line }) => line),
    gates: gates.slice(1, -1).map(({ line }) => line),
    route: cells.flatMap((index, step) => [centreOf(index), ...(gates[step] ? [gates[step].middle] : [])]),
  };
}

function chooseSize({ walls, medium }, random) {
  const isPhoto = medium === "photo";
  const isTiled = walls.endsWith("tiles");
  const shape = isTiled || walls.endsWith("square") ? "square" : walls;
  const cell = isTiled ? 4 * random.whole(isPhoto ? 6 : 4, 11) : random.whole(isPhoto ? 19 : 13, 34);
  const stroke = isTiled ? cell / 2 : Math.max(isPhoto ? 2 : 1, Math.round(cell * random.between(0.04, 0.24)));
  const across = () => Math.round(random.between(isPhoto ? 290 : 340, isPhoto ? 390 : 480) / cell);
  if (shape === "circle") return { cell, stroke, shape, rows: Math.max(5, across() >> 1) };
  const rows = shape === "triangle" ? Math.round(across() / 1.5) : across();
  return { cell, stroke, shape, rows, columns: across() };
}

/** Every side of every cell, once. */
function sidesOf(maze, lattice, scaled) {
  const cells = Array.from({ length: maze.rows * maze.columns }, (_, cell) => cell);
  return cells.flatMap((cell) => {
    const at = { row: lattice.rowOf(cell), column: cell % maze.columns };
    if (!lattice.contains(at.row, at.column)) return [];
    const joined = neighbours(maze, at).map(({ row, column }) => row * maze.columns + column);
    return lattice.sides(cell).flatMap((direction) => {
      const beyond = lattice.neighbour(cell, direction);
      if (beyond > cell) return [];
      const line = flatten(sideOf(lattice, cell, direction)).map(scaled);
      return [{ cell, beyond, line, middle: line[line.length >> 1], isOpen: joined.includes(beyond) }];
    });
  });
}

/** A side as an odd number of points, so that one is its middle. */
function flatten({ from, to, around: centre }) {
  const along = (share) => plus(from, plus(to, from, -1), share);
  if (!centre) return [from, along(0.5), to];
  const onArc = (_, piece) => plus(centre, toward(centre, along(piece / ARC_PIECES)), distanceBetween(centre, from));
  return Array.from({ length: ARC_PIECES + 1 }, onArc);
}

/** Two ends on opposite edges, or one in the middle of a round maze. An end with a `door` has a way `out` of it. */
function chooseEnds({ outer, size, centreOf, shape }, traits, random) {
  const middle = { x: size.x / 2, y: size.y / 2 };
  const doorFacing = (quarter) => {
    const way = { x: Math.round(Math.sin((quarter * Math.PI) / 2)), y: -Math.round(Math.cos((quarter * Math.PI) / 2)) };
    const along = random.chance(0.4) ? random.pick([-0.48, 0.48]) : random.between(-0.45, 0.45);
    const aim = plus(middle, { x: size.x * (way.x / 2 + along * way.y), y: size.y * (way.y / 2 + along * way.x) });
    const facing = outer.filter((side) => dot(toward(centreOf(side.cell), side.middle), way) > 0.6);
    const door = least(facing, (side) => distanceBetween(side.middle, aim));
    return { cell: door.cell, at: door.middle, door, out: shape === "circle" ? toward(middle, door.middle) : way };
  };
  const first = random.pick([0, 0, 0, 3, 3, 2, 1]);
  const isWalledIn = traits.ends === "unmarked" || (traits.ends === "discs" && random.chance(0.7));
  const ends = [first, first + 2]
    .map(doorFacing)
    .map((end) => (isWalledIn ? { cell: end.cell, at: centreOf(end.cell) } : end))
    .map((end) => ({ ...end, inside: centreOf(end.cell) }));
  if (shape === "circle" && random.chance(0.4)) ends[1] = { cell: 0, at: middle, inside: middle };
  const decoys = traits.ends === "many openings" ? [first + 1, first + 3].map((turn) => doorFacing(turn).door) : [];
  return { ends, decoys };
}

/** Each draws what shows the ends, and gives for each end some `svg`, the corners of its `box` and the `tap` on it. */
const MARKERS = {
  discs({ ends, cell, stroke }, _, random) {
    const colours = random.pick([
      [GREEN, RED],
      [RED, BLUE],
    ]);
    const radius = (cell - stroke) * random.between(0.28, 0.45);
    return ends.map(({ inside }, index) => ({
      svg: `<circle cx="${inside.x}" cy="${inside.y}" r="${radius}" fill="${random.pick(colours[index])}"/>`,
      box: [],
      tap: plus(inside, { x: random.between(-0.5, 0.5), y: random.between(-0.5, 0.5) }, radius),
    }));
  },

  arrows(plan, colours, random) {
    const [arrow, radius] = [random.pick(ARROWS), random.between(9, 17)];
    return plan.ends.map((end, index) => {
      if (!end.door) return outline(STAR, end.at, plan.cell / 2, colours[index]);
      const degrees = (Math.atan2(end.out.y, end.out.x) * 180) / Math.PI + (index === 0 ? 180 : 0);
      return outline(arrow, beside(end, plan, radius, random), radius, colours[index], degrees);
    });
  },

  words(plan, colours, random) {
    const [words, height] = [random.pick(WORDS), random.between(13, 20)];
    return plan.ends.map((end, index) => {
      const width = widthOf(words[index]);
      if (!end.door) return text(words[index], end.at, Math.min(height, (1.4 * plan.cell) / width), colours[index]);
      const half = (height * (Math.abs(end.out.x) * width + Math.abs(end.out.y))) / 2;
      return text(words[index], beside(end, plan, half, random), height, colours[index]);
    });
  },

  figures(plan, colours, random) {
    const [figures, radius] = [[random.pick([PERSON, MOUSE]), random.pick([STAR, HOUSE])], random.between(13, 24)];
    const tints = random.chance(0.5) ? colours : ["#b4783c", "#f0a000"];
    return plan.ends.map((end, index) =>
      end.door
        ? outline(figures[index], beside(end, plan, 1.15 * radius, random), radius, tints[index])
        : outline(figures[index], end.at, plan.cell / 2, tints[index]),
    );
  },

  closed(plan, colours, random) {
    const marks = MARKERS[random.pick(["arrows", "words"])](plan, colours, random);
    const style = `fill="none" stroke-width="${Math.max(1, Math.min(2, plan.stroke / 3))}" opacity="0.6"`;
    const entranceLine = `<path d="${pathOf([plan.ends[0].door.line])}" stroke="${colours[0]}" ${style}/>`;
    return [{ ...marks[0], svg: marks[0].svg + entranceLine }, marks[1]];
  },
};

function unmarked({ ends, stroke }, _, random) {
  return ends.map(({ at, out }) => ({
    svg: "",
    box: [],
    tap: out ? plus(at, out, stroke / 2 + random.between(0, 6)) : at,
  }));
}

/** The middle of something that stands outside a door, clear of the walls even where they zigzag. */
function beside({ at, out }, { size, stroke }, half, random) {
  const toEdge = { "0,-1": at.y, "0,1": size.y - at.y, "-1,0": at.x, "1,0": size.x - at.x }[`${out.x},${out.y}`] ?? 0;
  return plus(at, out, toEdge + stroke / 2 + half + random.between(2, 8));
}

function outline(path, at, radius, colour, degrees = 0) {
  const transform = `translate(${at.x} ${at.y}) rotate(${degrees}) scale(${radius})`;
  return { svg: `<path d="${path}" transform="${transform}" fill="${colour}"/>`, box: around(at, radius), tap: at };
}

const widthOf = (words) => FONT.layout(words).advanceWidth / FONT.unitsPerEm;

/** Words as outlines, since a machine's own fonts would change the picture. */
function text(words, at, height, colour) {
  const { glyphs, advanceWidth } = FONT.layout(words);
  const scale = height / FONT.unitsPerEm;
  let left = -advanceWidth / 2;
  const letters = glyphs.map((glyph) => {
    left += glyph.advanceWidth;
    return glyph.path.translate(left - glyph.advanceWidth, -FONT.capHeight / 2).toSVG();
  });
  const transform = `translate(${at.x} ${at.y}) scale(${scale} ${-scale})`;
  const svg = `<path d="${letters.join("")}" transform="${transform}" fill="${colour}"/>`;
  return { svg, box: around(at, (scale * advanceWidth) / 2, height / 2), tap: at };
}

function boxOf(points, margin = 0) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [xs, ys].map((values) => Math.floor(Math.min(...values) - margin));
  const [right, bottom] = [xs, ys].map((values) => Math.ceil(Math.max(...values) + margin));
  const corners = [left, right].flatMap((x) => [top, bottom].map((y) => ({ x, y })));
  return { left, top, right, bottom, width: right - left, height: bottom - top, corners };
}

const rectangle = ({ left, top, width, height }, style) =>
  `<rect x="${left}" y="${top}" width="${width}" height="${height}" ${style}/>`;

/** The page's pixels, which for a photo may include a mat. `content` is the box that a photo must show. */
async function drawPage(plan, traits, random) {
  const isPhoto = traits.medium === "photo";
  const [ink, paper] = [random.pick(PALETTES[traits.colours].inks), random.pick(PALETTES[traits.colours].papers)];
  const colours = random.pick([[ink, ink], [ink, ink], [GREEN, RED].map(random.pick), [RED[1], RED[1]]]);
  const marks = (MARKERS[traits.ends] ?? unmarked)(plan, colours, random);
  const body = boxOf([
    ...boxOf([{ x: 0, y: 0 }, plan.size], plan.stroke / 2).corners,
    ...marks.flatMap(({ box }) => box),
  ]);
  const captions = captionsFor(body, ink, random);
  const content = boxOf([...body.corners, ...captions.flatMap(({ box }) => box)]);
  const sheet = boxOf(content.corners, !isPhoto && random.chance(0.15) ? 0 : random.between(10, 40));
  const whole = boxOf(sheet.corners, isPhoto && random.chance(0.35) ? random.between(15, 45) : 0);
  const entranceLine = /square|tiles/.test(traits.walls) ? "square" : "round";
  // A line of odd width is crisp only if it runs through the middles of pixels.
  const corner = plus({ x: whole.left, y: whole.top }, { x: 1, y: 1 }, -(plan.stroke % 2) / 2);
  const svg = [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${corner.x} ${corner.y} ${whole.width} ${whole.height}">`,
    rectangle(boxOf(whole.corners, 1), `fill="${isPhoto ? random.pick(["#141414", "#1f4d3a", "#78787d"]) : paper}"`),
    rectangle(sheet, `fill="${paper}"`),
    traits.walls.startsWith("ruled") ? ruling(plan, traits, random) : "",
    `<path d="${pathOf(plan.walls)}" fill="none" stroke="${ink}" stroke-width="${plan.stroke}" stroke-linecap="${entranceLine}"/>`,
    traits.walls === "ruled tiles" && random.chance(0.6) ? ruling(plan, traits, random) : "",
    ...[...marks, ...captions].map((drawn) => drawn.svg),
    specks(sheet, ink, random),
    "</svg>",
  ];
  const view = { toPicture: (at) => plus(at, corner, -1), toPage: (at) => plus(at, corner) };
  return { pixels: await pixelsOf(sharp(Buffer.from(svg.join("")))), view, content, taps: marks.map(({ tap }) => tap) };
}

function captionsFor({ left, right, top, bottom }, ink, random) {
  const [x, gap] = [(left + right) / 2, random.between(18, 32)];
  const title = text(random.pick(TITLES), { x, y: top - gap }, random.between(16, 28), ink);
  const footer = text(random.pick(FOOTERS), { x, y: bottom + gap / 2 }, random.between(9, 13), ink);
  return [title, footer].filter(() => random.chance(0.35));
}

/** Grey lines round every cell or tile. */
function ruling({ cell, stroke, size }, { walls }, random) {
  const [step, first] = walls === "ruled tiles" ? [stroke, -stroke / 2] : [cell, 0];
  const places = (length) =>
    Array.from({ length: (length - 2 * first) / step + 1 }, (_, index) => first + index * step);
  const shift = stroke % 2 === 0 ? 0.5 : 0;
  const lines = [
    ...places(size.x).map((x) => `M${x + shift} ${first}V${size.y - first}`),
    ...places(size.y).map((y) => `M${first} ${y + shift}H${size.x - first}`),
  ];
  return `<path d="${lines.join("")}" stroke="#808080" opacity="${random.between(0.2, first ? 0.6 : 0.35)}"/>`;
}

function specks({ left, top, right, bottom }, ink, random) {
  const speck = () =>
    `<circle cx="${random.between(left, right)}" cy="${random.between(top, bottom)}" r="${random.between(0.5, 1.4)}"/>`;
  const count = random.chance(0.3) ? random.whole(5, 40) : 0;
  return `<g fill="${ink}" opacity="0.7">${Array.from({ length: count }, speck).join("")}</g>`;
}

async function pixelsOf(image) {
  const { data, info } = await image.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data: new Uint8ClampedArray(data) };
}

/** The page on a table, seen at an angle in uneven light, through a soft lens, and saved as a JPEG. */
async function photograph(page, random) {
  const { view, width, height } = camera(page.content, random);
  const lit = expose(page, view, { width, height }, random);
  const file = await sharp(lit, { raw: { width, height, channels: 3 } })
    .blur(random.between(0.4, 1.1))
    .jpeg({ quality: random.whole(55, 90) })
    .toBuffer();
  return { pixels: await pixelsOf(sharp(file)), view };
}

/** A turn and a perspective, framed so that all of `content` shows. */
function camera(content, random) {
  const middle = { x: content.left + content.width / 2, y: content.top + content.height / 2 };
  const turn = random.pick([0.04, 0.12, 0.3]) * random.between(-1, 1);
  const tilt = { x: random.between(-0.25, 0.25) / content.width, y: random.between(-0.3, 0.3) / content.height };
  const [sin, cos] = [Math.sin(turn), Math.cos(turn)];
  const project = (at) => {
    const { x, y } = plus(at, middle, -1);
    const turned = { x: x * cos - y * sin, y: x * sin + y * cos };
    return plus({ x: 0, y: 0 }, turned, 1 / (1 + dot(tilt, turned)));
  };
  const { left, top, width, height } = boxOf(content.corners.map(project), random.between(15, 75));
  const toPage = (at) => {
    const [x, y] = [at.x + left, at.y + top];
    const depth = 1 - tilt.x * x - tilt.y * y;
    return { x: middle.x + (x * cos + y * sin) / depth, y: middle.y + (y * cos - x * sin) / depth };
  };
  return { view: { toPage, toPicture: (at) => plus(project(at), { x: left, y: top }, -1) }, width, height };
}

/** The share of light at each pixel: a slope, darker corners, and sometimes a shadow with a soft or hard edge. */
function lighting({ width, height }, random) {
  const [angle, edge] = [random.between(0, 2 * Math.PI), random.between(-0.3, 0.3)];
  const [sin, cos, hardness] = [Math.sin(angle), Math.cos(angle), random.between(5, 50)];
  const [level, slope, vignette] = [random.between(0.8, 1.05), random.between(-0.35, 0.35), random.between(0, 0.5)];
  const shadow = random.chance(0.5) ? random.between(0.15, 0.45) : 0;
  return (x, y) => {
    const [u, v] = [x / width - 0.5, y / height - 0.5];
    const past = hardness * (u * cos + v * sin - edge + 0.4 * u * v);
    const shaded = (1 + past / Math.sqrt(1 + past * past)) / 2;
    return level * (1 + slope * (u * sin - v * cos)) * (1 - vignette * (u * u + v * v)) * (1 - shadow * shaded);
  };
}

function expose(page, view, size, random) {
  const { width, height, data } = page.pixels;
  const table = random.pick([
    [150, 105, 65],
    [205, 170, 125],
    [70, 45, 30],
    [225, 225, 220],
    [60, 62, 70],
    [90, 120, 160],
  ]);
  const cast = [1, random.between(0.93, 1), random.between(0.8, 1.05)];
  const noise = Float32Array.from({ length: 4096 }, () => random.between(-1, 1) + random.between(-1, 1));
  const [lightAt, grain, streaks] = [lighting(size, random), random.between(1, 8), random.between(0, 0.15)];
  const origin = page.view.toPage({ x: 0.5, y: 0.5 });
  const bytes = new Uint8ClampedArray(3 * size.width * size.height);
  for (let row = 0, out = 0; row < size.height; row++) {
    const offset = random.whole(0, noise.length);
    for (let column = 0; column < size.width; column++) {
      const on = view.toPage({ x: column + 0.5, y: row + 0.5 });
      const x = on.x - origin.x;
      const y = on.y - origin.y;
      const isOnPage = x >= 0 && y >= 0 && x < width - 1 && y < height - 1;
      const light = lightAt(column, row) * (isOnPage ? 1 : 1 + streaks * noise[(y >> 2) & (noise.length - 1)]);
      const speckle = grain * noise[(offset + column) % noise.length];
      for (let channel = 0; channel < 3; channel++) {
        const shade = isOnPage ? interpolate(data, width, x, y, channel) : table[channel];
        // Flare keeps the darkest ink from being black.
        bytes[out++] = (20 + 0.9 * shade) * light * cast[channel] + speckle;
      }
    }
  }
  return bytes;
}

function interpolate(data, width, x, y, channel) {
  const above = 4 * ((y | 0) * width + (x | 0)) + channel;
  const below = above + 4 * width;
  const top = data[above] + (data[above + 4] - data[above]) * (x - (x | 0));
  const bottom = data[below] + (data[below + 4] - data[below]) * (x - (x | 0));
  return top + (bottom - top) * (y - (y | 0));
}

/** The options for each way in which a person may ask for a scene's route. */
export const MODES = {
  unaided: () => ({}),
  given: ({ ends: [from, to] }) => ({ from, to }),
  tapped: ({ taps: [from, to] }) => ({ from, to }),
};

/**
 * The verdict on a reading in one of the {@link MODES}: "right", "asked", "refused" or "WRONG", the last two with a
 * `cause`. "asked" comes with `isFirstRight`, which says whether the first pair offered gives the right answer.
 * `clew` holds the `fromPixels`, `readPicture`, `solve` and `routePixels` under test.
 */
export function judge(shown, mode, clew) {
  const result = judgeWith(shown, MODES[mode](shown), clew);
  if (result.verdict !== "asked") return result;
  const [first] = clew.readPicture(shown.pixels, MODES[mode](shown)).alternatives;
  const { from, to } = first?.options ?? {};
  const isOffered = Boolean(from && to) && joinsEnds(shown, from, [to].flat()[0]);
  return { ...result, isFirstRight: isOffered && judgeWith(shown, first.options, clew).verdict === "right" };
}

function judgeWith(shown, options, { fromPixels, solve, routePixels }) {
  const warnings = [];
  try {
    const maze = fromPixels(shown.pixels, { ...options, onWarning: (warning) => warnings.push(warning) });
    if (!maze.start || maze.goals.length === 0) return { verdict: "asked", warnings };
    const route = solve(maze);
    const line = route ? routePixels(maze, route) : null;
    const cause = faultOf(shown, line);
    return { verdict: cause ? "WRONG" : "right", cause, line, warnings };
  } catch (error) {
    if (error.name !== "MazeError") throw error;
    return { verdict: "refused", cause: error.message, warnings };
  }
}

/** What is wrong with a line of pixels as a scene's answer, if anything. A null line says that there is no route. */
export function faultOf(shown, line) {
  if (!line) return shown.route ? "false no route" : undefined;
  if (!joinsEnds(shown, line[0], line.at(-1))) return "wrong ends";
  const { walls, gates, toPage } = shown.truth;
  const steps = piecesOf(line.map((at) => toPage(plus(at, { x: 0.5, y: 0.5 }))));
  const isCrossed = (side) => piecesOf(side).some((piece) => steps.some((step) => crosses(step, piece)));
  if (walls.some(isCrossed)) return "through a wall";
  return gates.every(isCrossed) ? undefined : "round the outside";
}

function joinsEnds({ ends, taps, radius }, first, last) {
  const isAt = (at, end) =>
    distanceBetween(at, ends[end]) + distanceBetween(at, taps[end]) <=
    distanceBetween(ends[end], taps[end]) + 2 * radius;
  return (isAt(first, 0) && isAt(last, 1)) || (isAt(first, 1) && isAt(last, 0));
}

function crosses(a, b) {
  const isLeft = ({ from, to }, at) => (to.x - from.x) * (at.y - from.y) > (to.y - from.y) * (at.x - from.x);
  return isLeft(a, b.from) !== isLeft(a, b.to) && isLeft(b, a.from) !== isLeft(b, a.to);
}
