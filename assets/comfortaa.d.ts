/** A TrueType font in base 64. */
export const COMFORTAA_BOLD: string;
