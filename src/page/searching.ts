/** Recorded searches, for the page to replay step by step. */

export { unmetDemand } from "../queries/algorithms.js";
export { exploreAll } from "../queries/find-exits.js";
export { findOtherExits, openingAt } from "../queries/other-exits.js";
export { poseProblem } from "../queries/query.js";
export { type RecordedSearch, Recording, recordExits, recordSearch } from "../queries/trace.js";
