import { read } from "../../../src/formats/parse.js";
import { MazeError } from "../../../src/index.js";
import type { Origin } from "../../model/work.js";
import { withDefaultEnds } from "../default-ends.js";

/** More than the JSON of the largest maze that the page holds. */
const MOST_BYTES = 150_000_000;

/** Reads a maze that was packed for a link. */
export async function run(packed: string): Promise<Origin> {
  const json = await inflate(packed).catch(() => {
    throw new MazeError("syntax", "the maze in it is cut off or damaged; copy the link again, whole");
  });
  return withDefaultEnds("Shared maze", read(json, { inputFormat: "json" }), []);
}

async function inflate(packed: string): Promise<Uint8Array> {
  const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  const deflated = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))]);
  const inflated = deflated.stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit());
  return new Uint8Array(await new Response(inflated).arrayBuffer());
}

/** A short link can inflate to a thousand times its length. */
function limit(): TransformStream<Uint8Array, Uint8Array> {
  let length = 0;
  return new TransformStream({
    transform(chunk, output): void {
      length += chunk.length;
      if (length > MOST_BYTES) output.error();
      else output.enqueue(chunk);
    },
  });
}
