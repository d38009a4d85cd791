import { badField } from "../json-layers.js";

/** An object in a Tiled file. Nothing in it is trusted until it has been checked. */
export type Fields = Readonly<Record<string, unknown>>;

/** Returns a field that must be a list of objects. */
export function objectList(name: string, value: unknown): Fields[] {
  if (Array.isArray(value) && value.every((item) => typeof item === "object" && item !== null)) return value;
  throw badField(name, value, "a list of objects");
}

/** Returns a field that must be a whole number. */
export function wholeNumber(name: string, value: unknown, least: number): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= least) return value;
  throw badField(name, value, `a whole number of ${least} or more`);
}
