import { MazeError, quote } from "../core/errors.js";
import { checkChoice, checkNumber, checkWholeNumber } from "../core/options.js";
import { DIAGONAL_RULES, type Terrain, WRAPS } from "../core/terrain.js";

/** Returns a terrain if its movement rules are valid, alone and together. */
export function checkRules(terrain: Terrain): Terrain {
  const { shape, diagonal, wrap, unitSize } = terrain;
  checkChoice("diagonal", diagonal, DIAGONAL_RULES);
  checkNumber("diagonalCost", terrain.diagonalCost, 1, 2);
  checkWholeNumber("unitSize", unitSize, 1, Math.min(terrain.rows, terrain.columns));
  if (wrap !== undefined) checkChoice("wrap", wrap, WRAPS);

  if (shape !== "square" && diagonal !== "never")
    refuse(`diagonal ${quote(diagonal)} needs square cells, not ${shape}`);
  if (shape !== "square" && unitSize > 1) refuse(`unitSize ${unitSize} needs square cells, not ${shape}`);
  if (unitSize > 1 && (wrap || terrain.walls))
    refuse(`unitSize ${unitSize} does not work with wrap, thinWalls or oneWay`);
  if (wrap && shape !== "square" && shape !== "hex") refuse(`wrap ${quote(wrap)} needs square or hex cells`);
  if (shape === "hex" && wrap && wrap !== "columns" && terrain.rows % 2 === 1) {
    refuse(`wrap ${quote(wrap)} needs an even number of hex rows, not ${terrain.rows}`);
  }
  return terrain;
}

function refuse(reason: string): never {
  throw new MazeError("invalid-option", reason);
}
