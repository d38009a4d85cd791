import { toBook } from "../../../src/draw/pdf/book.js";
import type { BookOptions } from "../../../src/draw/pdf/book-options.js";
import type { Recipe } from "../../model/recipe.js";
import type { Report } from "../protocol.js";
import { maskOf } from "./make.js";
import type { Saved } from "./save.js";

/** What book to make. */
export type Book = Omit<BookOptions, "mask" | "onProgress" | "onWarning"> & Pick<Recipe, "mask">;

/** Makes a PDF book of mazes. */
export async function run(book: Book, onProgress: Report): Promise<Saved> {
  return { content: new Blob([await toBook({ ...book, mask: await maskOf(book), onProgress })]), warnings: [] };
}
