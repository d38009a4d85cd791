import { withoutDefaultEnds } from "../model/chosen-ends.js";
import { missingEnd } from "../model/picture-ends.js";
import { fileName, mazeFileName, type SaveFormat } from "../model/save-formats.js";
import type { Book } from "../worker/jobs/book.js";
import type { Saved } from "../worker/jobs/save.js";
import { work } from "./history.js";
import { attempt, type Notice, showNotes, withdraw } from "./notice.js";
import { saver } from "./runners.js";
import { sheet } from "./save-options.js";
import { searchKind } from "./shown-search.js";
import { picture, showsRoute } from "./view-options.js";

/** Milliseconds that a browser is given to take a download. */
const DOWNLOAD_LIFETIME = 60_000;
/** Enough that no two of a publisher's books will share one. */
const BOOK_SEEDS = 1_000_000_000;

/** Downloads the maze on the page. */
export async function save(format: SaveFormat): Promise<void> {
  if (!work.value) return;
  const { origin } = work.value;
  const name = mazeFileName(origin.name, format, showsRoute.value && !missingEnd(work.value.maze));
  const saving = {
    maze: format === "like" ? withoutDefaultEnds(work.value) : work.value.maze,
    format,
    showsRoute: showsRoute.value,
    searchKind: searchKind.value,
    picture: picture.value,
    opening: origin.opening,
    sheet: sheet.value,
  };
  await attempt(`Could not save ${name}`, async (earlier) =>
    download(name, await saver.run("save", saving, `Making ${name}`), earlier),
  );
}

/** Downloads a book of new mazes, and names its seed. Unless one is given, each book has its own. */
export async function saveBook(book: Book): Promise<void> {
  const seed = book.seed ?? Math.floor(Math.random() * BOOK_SEEDS);
  await attempt("Could not make the book", async (earlier) => {
    const { content, warnings } = await saver.run("book", { ...book, seed }, "Making the book");
    const reminder = `made from seed ${seed}; the same seed and settings make the same book`;
    download(fileName(book.title ?? "", "pdf"), { content, warnings: [...warnings, reminder] }, earlier);
  });
}

function download(name: string, { content, warnings }: Saved, earlier: readonly Notice[]): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME);
  // A file with nothing to report must not clear what was said of the one before it.
  if (warnings.length > 0) showNotes(name, warnings, earlier);
  else withdraw(name, earlier);
}
