/** Chooses how a hierarchy answers queries: by hub labels where they fit, or else by a search that landmarks steer. */
import type { Endpoint, Hierarchy, PackedPath } from "./hierarchy.js";
import { HierarchyQuery } from "./hierarchy-query.js";
import { HubLabels } from "./hub-labels.js";
import { type Landmarks, selectLandmarks } from "./landmarks.js";

/** Labels need no search; landmarks only steer one. */
export type SpeedUp = HubLabels | Landmarks;

/** Limits on the labels, whose entries take 16 bytes each. */
const ENTRIES_PER_NODE = 128;
const ENTRIES_PER_CELL = 8;
const MOST_ENTRIES = 2_000_000;
const LANDMARKS = 8;
/** With fewer edges than this for each node, the hierarchy is nearly a tree, and landmarks would not pay. */
const TREE_LIKE_EDGES = 2.2;

/** Builds the labels or the landmarks of a hierarchy over a map of so many cells. */
export function buildSpeedUp(hierarchy: Hierarchy, cellCount: number): SpeedUp {
  const hasCore = hierarchy.isCore.includes(1);
  const isTreeLike = !hasCore && hierarchy.targets.length < hierarchy.count * TREE_LIKE_EDGES;
  const mostEntries = Math.min(hierarchy.count * ENTRIES_PER_NODE, cellCount * ENTRIES_PER_CELL, MOST_ENTRIES);
  const labels = hasCore ? undefined : HubLabels.build(hierarchy, mostEntries);
  return labels ?? selectLandmarks(hierarchy, isTreeLike ? 0 : LANDMARKS);
}

/** Makes the function that finds a shortest path between two endpoints, wherever they then stand. */
export function pathFinder(hierarchy: Hierarchy, speedUp: SpeedUp, start: Endpoint, goal: Endpoint): () => PackedPath {
  if (speedUp instanceof HubLabels) return () => speedUp.find(start, goal);
  const query = new HierarchyQuery(hierarchy, speedUp, start, goal);
  return () => query.run();
}
