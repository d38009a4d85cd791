import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Cell } from "../../src/grid/position.js";
import { grouped } from "../../src/grid/words.js";

/** In CSS pixels. */
const ROW_HEIGHT = 24;
/** More than the box can show at once. Only these are on the page. */
const ROWS_MADE = 16;
/** A browser limits an element's height, so scrolling a deeper stack skips some entries. */
const MOST_ROWS_SCROLLED = 500_000;

/** A search's stack from the top down, which scrolls through any depth. */
export function StackList({ cells, entry }: { cells: Int32Array; entry: (cell: Cell) => string }): JSX.Element {
  const [scrolled, setScrolled] = useState(0);
  const rows = Math.min(cells.length, MOST_ROWS_SCROLLED);
  const lastFirstRow = Math.max(0, rows - ROWS_MADE);
  const firstRow = Math.min(Math.floor(scrolled / ROW_HEIGHT), lastFirstRow);
  const passedOver = firstRow && Math.round((firstRow / lastFirstRow) * (cells.length - rows));
  const depths = Array.from(
    { length: Math.min(rows, ROWS_MADE) },
    (_, row) => cells.length - firstRow - passedOver - row,
  );
  return (
    <div class="stack" onScroll={({ currentTarget }): void => setScrolled(Math.max(0, currentTarget.scrollTop))}>
      <ol
        aria-label="The stack, from the top"
        style={{
          "--row": `${ROW_HEIGHT}px`,
          height: `${rows * ROW_HEIGHT}px`,
          paddingTop: `${firstRow * ROW_HEIGHT}px`,
        }}
      >
        {depths.map((depth) => (
          <li key={depth} data-depth={grouped(depth)} aria-current={depth === cells.length}>
            {entry(cells[depth - 1])}
          </li>
        ))}
      </ol>
      {rows === 0 && <p class="hint">empty</p>}
    </div>
  );
}
