// Names for files that are named after students or cases.

/** Most disks allow 255 bytes, and the name gets an ending and perhaps a number. */
const LONGEST_STEM = 200;
/** What some system forbids in a name, or a terminal would obey. */
const UNSAFE = /[\p{Cc}\u2028-\u202e\u2066-\u2069/\\:*?"<>|]/gu;

/** A name for each that any disk can hold, and that differs from the others even where capitals do not count. */
export function distinctFileStems(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    const safe = name.replace(UNSAFE, "_");
    const stem = safe.slice(0, new TextEncoder().encodeInto(safe, new Uint8Array(LONGEST_STEM)).read);
    let unique = stem;
    for (let count = 2; taken.has(unique.normalize().toLowerCase()); count++) unique = `${stem} (${count})`;
    taken.add(unique.normalize().toLowerCase());
    return unique;
  });
}
