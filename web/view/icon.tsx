import type { JSX } from "preact";

/** Outlines on a grid of 24 by 24. */
const PATHS = {
  open: "M12 15V4M7.5 8.5 12 4l4.5 4.5M5 15v3a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-3",
  save: "M12 4v11M7.5 10.5 12 15l4.5-4.5M5 15v3a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-3",
  link: "M10 14a4 4 0 0 0 5.7 0l3-3A4 4 0 0 0 13 5.3l-1 1M14 10a4 4 0 0 0-5.7 0l-3 3A4 4 0 0 0 11 18.7l1-1",
  theme: "M12 4a8 8 0 1 0 8 8 6 6 0 0 1-8-8Z",
  move: "M12 3v18M3 12h18M9.5 5.5 12 3l2.5 2.5M9.5 18.5 12 21l2.5-2.5M5.5 9.5 3 12l2.5 2.5M18.5 9.5 21 12l-2.5 2.5",
  draw: "m4 20 1-4.5L16 4.5a2.1 2.1 0 0 1 3 0l.5.5a2.1 2.1 0 0 1 0 3L8.5 19ZM14 6.5l3.5 3.5",
  erase: "M20 20H8.5l-4-4a2 2 0 0 1 0-2.8l8.7-8.7a2 2 0 0 1 2.8 0L20 8.5a2 2 0 0 1 0 2.8L11.5 20M8.5 9.5l6.5 6.5",
  undo: "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  close: "m6 6 12 12M18 6 6 18",
  play: "M8 5v14l11-7Z",
  pause: "M8.5 5v14M15.5 5v14",
  back: "m14.5 6-6 6 6 6",
  forward: "m9.5 6 6 6-6 6",
  rewind: "M6 6v12M17 6l-6 6 6 6",
  finish: "M18 6v12M7 6l6 6-6 6",
  shuffle: "M20 12a8 8 0 1 1-2.5-5.8L20 8.5M20 4v4.5h-4.5",
  square: "M5 5h14v14H5Z",
  hex: "m12 3.5 7.5 4.3v8.4L12 20.5l-7.5-4.3V7.8Z",
  triangle: "m12 4.5 8.5 14.5h-17Z",
  circle: "M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0",
};

/** The name of an icon. */
export type IconName = keyof typeof PATHS;

/** A small picture beside or in place of a word. Whatever holds it gives the name. */
export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
