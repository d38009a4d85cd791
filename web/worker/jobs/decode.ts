import type { Size } from "../../../src/grid/position.js";
import { MazeError } from "../../../src/index.js";
import { checkAnswerSize, decodeAnswer } from "../../../src/judging/answers/text.js";

/** Reads a file of a program's output, for a maze of some size. */
export async function run({ file, size }: { file: File; size: Size }): Promise<{ text: string }> {
  checkAnswerSize(file.size, size);
  const text = decodeAnswer(new Uint8Array(await file.arrayBuffer()), size);
  if (text.includes("\0")) throw new MazeError("syntax", "this file is not text; give what the program printed");
  return { text };
}
