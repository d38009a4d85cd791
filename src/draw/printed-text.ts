/**
 * Checks a title or a name that is to be set in a picture or a book.
 */

import { badOption } from "../grid/options.js";

const LONGEST_TEXT = 120;
/** Control characters, halves of surrogate pairs and non-characters, which XML cannot hold and no font shows. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/u;

/** Returns the value of a text option on one line, and refuses one that cannot be printed. */
export function checkPrintedText(option: string, value: string): string {
  if (typeof value !== "string" || value.trim() === "" || value.length > LONGEST_TEXT) {
    throw badOption(option, value, `text of 1 to ${LONGEST_TEXT} characters`);
  }
  // Some keyboards type an accent apart from its letter, and fonts draw the two best as one.
  const text = value.normalize().trim().replace(/\s+/g, " ");
  if (UNPRINTABLE.test(text)) throw badOption(option, value, "text with no control characters");
  return text;
}
