/**
 * The light and dark palettes, and the linear interpolation of colours that makes their ramps.
 */

/** A colour as `#rrggbb`. */
export type Colour = string;

/** Every colour in a drawing. */
export interface Palette {
  readonly background: Colour;
  readonly wall: Colour;
  /** The faint line across the exits of a tile maze. */
  readonly border: Colour;
  readonly route: Colour;
  /** The floor that a large unit sweeps along its route. */
  readonly swept: Colour;
  readonly start: Colour;
  readonly goal: Colour;
  /** Cells that a search has entered, or that carving has yet to reach. */
  readonly entered: Colour;
  /** Cells that a search has backed out of. */
  readonly abandoned: Colour;
  /** Where a search or carving is at work. */
  readonly active: Colour;
  /** Jump points, and the leaps between them. */
  readonly leap: Colour;
  /** Floor that costs more than the cheapest, up to the dearest. */
  readonly costs: readonly Colour[];
  /** The same floor once entered, and once backed out of. */
  readonly enteredCosts: readonly Colour[];
  readonly abandonedCosts: readonly Colour[];
  /** A heat map, from near to far. */
  readonly heat: readonly Colour[];
}

const COST_SHADES = 8;
const HEAT_SHADES = 48;

/** For paper and files. No meaning rests on hue alone: the ends differ in shape, and each ramp runs one way in lightness. */
export const LIGHT: Palette = {
  background: "#ffffff",
  wall: "#1c2128",
  border: "#d8dce2",
  route: "#1f62e0",
  swept: "#dbe8fd",
  start: "#12a53c",
  goal: "#e0201c",
  entered: "#cfe2fb",
  abandoned: "#e4e1dc",
  active: "#ffc53d",
  leap: "#9a4fd6",
  costs: ramp(["#f6eedd", "#cdb88f"], COST_SHADES),
  enteredCosts: ramp(["#c0d6f3", "#7f9fca"], COST_SHADES),
  abandonedCosts: ramp(["#d8d5d0", "#a3a19e"], COST_SHADES),
  heat: ramp(["#fffbd6", "#ffdf8e", "#fdb68a", "#e895ae", "#ab8fd0"], HEAT_SHADES),
};

/** For a dark screen. */
export const DARK: Palette = {
  background: "#12161c",
  wall: "#d5dbe3",
  border: "#39414c",
  route: "#5aa2ff",
  swept: "#1b2f4d",
  start: "#3ddc6c",
  goal: "#ff5c54",
  entered: "#1f3a60",
  abandoned: "#30333a",
  active: "#d99a14",
  leap: "#c08cf5",
  costs: ramp(["#26231c", "#64522c"], COST_SHADES),
  enteredCosts: ramp(["#27446b", "#4b6a94"], COST_SHADES),
  abandonedCosts: ramp(["#3a3d44", "#64676d"], COST_SHADES),
  heat: ramp(["#8a6d1c", "#8a482c", "#702c4e", "#42265e", "#1c1f42"], HEAT_SHADES),
};

/** For black ink alone. A route is told from the walls by its lightness, and the ends from each other by their shapes. */
export const GREYSCALE: Palette = {
  ...LIGHT,
  wall: "#000000",
  border: "#dddddd",
  route: "#999999",
  swept: "#e6e6e6",
  start: "#000000",
  goal: "#000000",
  costs: /* @__PURE__ */ ramp(["#eeeeee", "#b8b8b8"], COST_SHADES),
  heat: /* @__PURE__ */ ramp(["#f8f8f8", "#b0b0b0"], HEAT_SHADES),
};

/** A colour's red, green and blue, each from 0 to 255. */
export function channelsOf(colour: Colour): number[] {
  return Array.from(colour.matchAll(/\w\w/g), ([digits]) => Number.parseInt(digits, 16));
}

/** The channels a `share` of the way from one colour's to another's. */
export function mix(from: readonly number[], to: readonly number[], share: number): number[] {
  return from.map((channel, index) => Math.round(channel + (to[index] - channel) * share));
}

function ramp(stops: readonly Colour[], length: number): Colour[] {
  return Array.from({ length }, (_, shade) => {
    const along = (shade / (length - 1)) * (stops.length - 1);
    const stop = Math.min(Math.floor(along), stops.length - 2);
    const channels = mix(channelsOf(stops[stop]), channelsOf(stops[stop + 1]), along - stop);
    return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
  });
}
