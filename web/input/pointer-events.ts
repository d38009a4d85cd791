import { batch } from "@preact/signals";
import { distance } from "../../src/draw/vector-path.js";
import type { Point } from "../../src/grid/shapes/lattice.js";
import { toPlane } from "../model/camera.js";
import { clamp } from "../model/plane.js";
import { spotUnder } from "../model/wall-editing.js";
import { maze } from "../state/history.js";
import { camera, pan, viewport, zoom } from "../state/pan-and-zoom.js";
import { isPointerDown, wantedEnd } from "../state/rereading.js";
import { strokeUnderWay } from "../state/undo.js";
import { setCursor, tool } from "../state/view-options.js";
import { beginGesture, endUnder, type Gesture, PANNING } from "./gestures.js";

/** A wheel doubles the zoom in this many pixels of scrolling. A trackpad's pinch comes as a wheel with Control held. */
const DOUBLING = { wheel: 300, pinch: 70 };
const PIXELS_PER_LINE = 33;
/** A pointer that strays further than this, in CSS pixels, is not tapping. */
const TAP_SLOP = 8;

/** Turns the mouse, a pen or fingers on the canvas into gestures. Two fingers always pan and zoom. */
export class Pointers {
  readonly #canvas: HTMLCanvasElement;
  readonly #down = new Map<number, Point>();
  #gesture: Gesture = PANNING;
  /** Where the pointer went down, for as long as it may be a tap. */
  #tapped: Point | undefined;

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
  }

  /** Listens until the signal is aborted. */
  listen(signal: AbortSignal): void {
    const canvas = this.#canvas;
    canvas.addEventListener("pointerdown", (event) => this.#press(event), { signal });
    canvas.addEventListener("pointermove", (event) => this.#move(event), { signal });
    canvas.addEventListener("lostpointercapture", (event) => this.#release(event), { signal });
    canvas.addEventListener("pointerup", () => this.#tapped && this.#gesture.tap?.(this.#tapped), { signal });
    canvas.addEventListener("pointerleave", () => setCursor(undefined), { signal });
    canvas.addEventListener("wheel", (event) => this.#scroll(event), { signal, passive: false });
  }

  #press(event: PointerEvent): void {
    if (event.button > 1) return;
    const at = this.#pixelOf(event);
    // One finger of a pinch lands first, so whatever it drew is undone.
    if (this.#down.size > 0) this.#gesture.revision?.abandon();
    this.#gesture = this.#down.size > 0 || event.button === 1 || event.shiftKey ? PANNING : beginGesture(at);
    this.#down.set(event.pointerId, at);
    this.#tapped = at;
    isPointerDown.value = true;
    strokeUnderWay.value = this.#gesture.revision;
    this.#canvas.setPointerCapture(event.pointerId);
    setCursor(undefined);
  }

  #release({ pointerId }: PointerEvent): void {
    this.#down.delete(pointerId);
    this.#tapped = undefined;
    strokeUnderWay.value = undefined;
    isPointerDown.value = this.#down.size > 0;
  }

  #move(event: PointerEvent): void {
    const [from, to] = [this.#down.get(event.pointerId), this.#pixelOf(event)];
    if (!from) {
      this.#hover(to);
      return;
    }
    const other = [...this.#down.values()].find((point) => point !== from);
    this.#down.set(event.pointerId, to);
    if (this.#tapped && distance(this.#tapped, to) > TAP_SLOP * viewport.value.density) this.#tapped = undefined;
    if (other) pinch(other, from, to);
    else this.#gesture.move(from, to);
  }

  #hover(at: Point): void {
    const isMoving = tool.value === "move";
    const overFloor = isMoving && !wantedEnd.value ? "grab" : "crosshair";
    this.#canvas.style.cursor = isMoving && endUnder(at) ? "move" : overFloor;
    if (!isMoving && maze.value) setCursor(spotUnder(maze.value, toPlane(camera.value, at)));
  }

  #scroll(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE);
    zoom(2 ** clamp(-pixels / (event.ctrlKey ? DOUBLING.pinch : DOUBLING.wheel), -1, 1), this.#pixelOf(event));
  }

  #pixelOf({ clientX, clientY }: MouseEvent): Point {
    const [{ left, top }, { density }] = [this.#canvas.getBoundingClientRect(), viewport.value];
    return { x: (clientX - left) * density, y: (clientY - top) * density };
  }
}

function pinch(still: Point, from: Point, to: Point): void {
  batch(() => {
    pan({ x: (to.x - from.x) / 2, y: (to.y - from.y) / 2 });
    const between = { x: (still.x + to.x) / 2, y: (still.y + to.y) / 2 };
    zoom(distance(still, to) / Math.max(1, distance(still, from)), between);
  });
}
