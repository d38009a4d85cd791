/** Where a file that ships with the package is, given its path from the package's root. */
export function packageFile(path: string): URL {
  return new URL(`../../${path}`, import.meta.url);
}
