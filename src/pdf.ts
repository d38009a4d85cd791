export { toBook } from "./draw/pdf/book.js";
export type { BookOptions } from "./draw/pdf/book-options.js";
export { type PdfOptions, toPdf } from "./draw/pdf/sheet.js";
