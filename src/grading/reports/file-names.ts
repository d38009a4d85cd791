// Names for files that are named after students or cases.

/** Most disks allow 255 bytes, and the name gets an ending and perhaps a number. */
const LONGEST_STEM = 200;
/** What some system forbids in a name, or a terminal would obey. */
const UNSAFE = /[\p{Cc}\u2028-\u202e\u2066-\u2069/\\:*?"<>|]/gu;

/** A name for each that any disk can hold, and that differs from the others. */
export function distinctFileStems(names: readonly string[]): string[] {
  const safe = names.map((name) => name.replace(UNSAFE, "_"));
  return distinct(
    safe.map((name) => name.slice(0, new TextEncoder().encodeInto(name, new Uint8Array(LONGEST_STEM)).read)),
  );
}

/** Numbers any name that an earlier one has, even in other capitals. */
export function distinct(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let unique = name;
    for (let count = 2; taken.has(unique.normalize().toLowerCase()); count++) unique = `${name} (${count})`;
    taken.add(unique.normalize().toLowerCase());
    return unique;
  });
}
