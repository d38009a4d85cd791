import type { Direction } from "../core/direction.js";
import type { Geometry, Lattice, Point, Side } from "../core/lattice.js";
import type { Cell } from "../core/position.js";
import type { Shape } from "../core/terrain.js";
import { circleGeometry } from "./circle.js";
import { hexGeometry } from "./hex.js";
import { squareGeometry } from "./square.js";
import { triangleGeometry } from "./triangle.js";

const GEOMETRIES: Record<Shape, Geometry> = {
  square: squareGeometry,
  hex: hexGeometry,
  triangle: triangleGeometry,
  circle: circleGeometry,
};

/** The bottom right corner of the box that holds every cell; its top left is 0, 0. */
export function extentOf(lattice: Lattice): Point {
  return GEOMETRIES[lattice.shape].extent(lattice);
}

/** The line on one of `lattice.sides(cell)`. */
export function sideOf(lattice: Lattice, cell: Cell, direction: Direction): Side {
  return GEOMETRIES[lattice.shape].side(lattice, cell, direction);
}
