/**
 * The one owner of all that is derived from a terrain: its lattice, clearance and graph, whatever tables a search
 * wants, and the searches' scratch memory. Each is built on first use and lives as long as the terrain.
 * A terrain stays plain data that can be posted to a worker, so its search space is kept beside it, not in it.
 */
import type { BitGrid } from "./bit-grid.js";
import { findClearance } from "./clearance.js";
import { buildGraph, type Graph, StepRules } from "./graph.js";
import type { Cell } from "./position.js";
import type { Lattice } from "./shapes/lattice.js";
import { createLattice } from "./shapes/shapes.js";
import { isSet, type Link, type Terrain } from "./terrain.js";

/** The links out of each cell that has any, the cheapest first. */
export type LinksByCell = ReadonlyMap<Cell, readonly Link[]>;

/** Builds one kind of derived data. The function is also the key under which its result is kept. */
export type Derivation<Value> = (space: SearchSpace) => Value;

/** A terrain, with all that has been derived from it so far. */
export class SearchSpace {
  readonly terrain: Terrain;
  readonly lattice: Lattice;
  /** Where the unit can stand. */
  readonly clearance: BitGrid;
  readonly rules: StepRules;
  /** The links that the unit can take. Missing where the terrain has none. */
  linksFrom: LinksByCell | undefined;
  /** What has been derived so far. An edit patches these values, or deletes them. */
  readonly derived = new Map<Derivation<unknown>, unknown>();
  /** For a value that an edit has deleted, a quicker way to get it back than deriving it afresh. */
  readonly repairs = new Map<Derivation<unknown>, Derivation<unknown>>();
  #graph: Graph | undefined;

  constructor(terrain: Terrain) {
    this.terrain = terrain;
    this.lattice = createLattice(terrain);
    this.clearance = findClearance(terrain);
    this.rules = new StepRules(terrain, this.lattice, this.clearance);
    this.linksFrom = openLinks(this);
  }

  get graph(): Graph {
    this.#graph ??= this.get(deriveGraph);
    return this.#graph;
  }

  /** What a derivation gives for this terrain, built now if need be. */
  get<Value>(derivation: Derivation<Value>): Value {
    const known = this.peek(derivation);
    if (known !== undefined) return known;
    const value = (this.repairs.get(derivation) ?? derivation)(this);
    this.derived.set(derivation, value);
    return value as Value;
  }

  /** The same, but only if it has been built. */
  peek<Value>(derivation: Derivation<Value>): Value | undefined {
    return this.derived.get(derivation) as Value | undefined;
  }
}

/** The derivation of {@link SearchSpace.graph}. */
export function deriveGraph({ rules }: SearchSpace): Graph {
  return buildGraph(rules);
}

/** The links that have room for the unit at both ends. */
export function openLinks({ terrain: { links }, clearance }: SearchSpace): LinksByCell | undefined {
  return links && groupLinks(links.filter(({ from, to }) => isSet(clearance, from) && isSet(clearance, to)));
}

/** Sorts links by the cell that they leave. */
export function groupLinks(links: readonly Link[]): LinksByCell {
  const groups = new Map<Cell, Link[]>();
  for (const link of links.toSorted((one, other) => one.cost - other.cost))
    groups.get(link.from)?.push(link) ?? groups.set(link.from, [link]);
  return groups;
}

const spaces = new WeakMap<Terrain, SearchSpace>();

/** The search space of a terrain. */
export function spaceOf(terrain: Terrain): SearchSpace {
  return spaces.get(terrain) ?? (spaces.set(terrain, new SearchSpace(terrain)).get(terrain) as SearchSpace);
}

/** Which of a terrain's cells adjoin. */
export function latticeOf(terrain: Terrain): Lattice {
  return spaceOf(terrain).lattice;
}

/** Where a terrain's unit can stand. */
export function clearanceOf(terrain: Terrain): BitGrid {
  return spaceOf(terrain).clearance;
}

/** The steps that a terrain allows. */
export function graphOf(terrain: Terrain): Graph {
  return spaceOf(terrain).graph;
}
