export { toBook } from "./book/book.js";
export type { BookOptions } from "./book/book-options.js";
export { type PdfOptions, toPdf } from "./draw/pdf/pdf.js";
