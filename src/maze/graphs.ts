import { Graph } from "../core/graph.js";
import { type Terrain, TerrainCache } from "../core/terrain.js";
import { lattices } from "../shapes/shapes.js";
import { footings } from "./footing.js";
import { squareDirections } from "./square-directions.js";
import { StepRules } from "./step-rules.js";

/** The graph of each terrain. */
export const graphs = new TerrainCache((terrain) => new Graph(lattices.of(terrain), openDirections(terrain)));

function openDirections(terrain: Terrain): Uint8Array {
  const { shape, wrap, walls, diagonal } = terrain;
  if (shape !== "square" || wrap || (walls && diagonal !== "never")) return cellByCell(terrain);
  const open = squareDirections(footings.of(terrain), diagonal);
  if (walls) for (let cell = 0; cell < open.length; cell++) open[cell] &= ~walls[cell];
  return open;
}

function cellByCell(terrain: Terrain): Uint8Array {
  const rules = new StepRules(terrain);
  const open = new Uint8Array(terrain.rows * terrain.columns);
  for (let cell = 0; cell < open.length; cell++) open[cell] = rules.openDirections(cell);
  return open;
}
