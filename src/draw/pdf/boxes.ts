import type { Box } from "../layer.js";

/** A box's top strip of some height, and the rest. */
export function splitTop(box: Box, height: number): [top: Box, rest: Box] {
  return [
    { ...box, height },
    { ...box, y: box.y + height, height: box.height - height },
  ];
}

/** A box with a border taken off all round. */
export function inset({ x, y, width, height }: Box, border: number): Box {
  return { x: x + border, y: y + border, width: width - 2 * border, height: height - 2 * border };
}

/** Divides a box into `count` equal ones, in reading order, that best hold something `aspect` times as wide as tall. */
export function divide(box: Box, count: number, gap: number, aspect: number): Box[] {
  const grids = Array.from({ length: count }, (_, index) => {
    const [columns, rows] = [index + 1, Math.ceil(count / (index + 1))];
    return { columns, width: (box.width + gap) / columns - gap, height: (box.height + gap) / rows - gap };
  });
  const room = ({ width, height }: (typeof grids)[number]): number => Math.min(width / aspect, height);
  const { columns, width, height } = grids.reduce((best, grid) => (room(grid) > room(best) ? grid : best));
  return Array.from({ length: count }, (_, index) => ({
    x: box.x + (index % columns) * (width + gap),
    y: box.y + Math.floor(index / columns) * (height + gap),
    width,
    height,
  }));
}
