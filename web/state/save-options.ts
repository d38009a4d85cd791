/** What the controls in Save are set to. */

import { signal } from "@preact/signals";
import type { SavedTextFormat } from "../model/save-formats.js";
import type { StoredBook, StoredSheet } from "../storage/schema.js";

/** How a saved picture is drawn. The title is for a PDF or an SVG, and the paper for a PDF. */
export const sheet = signal<StoredSheet>({});
/** The format that the user chose for a text file. */
export const textFormat = signal<SavedTextFormat>("json");
/** The book's own fields. */
export const book = signal<StoredBook>({ title: "My Book of Mazes", count: 24, perPage: 1, paper: "a4" });
/** Whether the book's mazes take the shape, algorithm and mask that are chosen in Make. */
export const bookUsesRecipe = signal(false);
/** Whether the book is for a print-on-demand service. */
export const bookIsForPrinter = signal(false);
