import { existsSync } from "node:fs";
import { createInterface, type Interface } from "node:readline";
import { quote } from "../../grid/errors.js";
import { grouped, plainText } from "../../grid/words.js";
import { noteInput } from "../input/load.js";
import { Failure, printFailure } from "./failure.js";
import { standardOutput } from "./terminal.js";

const WHOLE_NUMBER = /^[+-]?\d+$/;
/** A file's name, then at most the two numbers that answer the next questions. */
const NAME_AND_NUMBERS = /^(.*?\S)((?:[\s,]+[+-]?\d+){0,2})$/;
/** Far more than a file name and two numbers need. It stops input that never ends. */
const MOST_BYTES = 100_000;

/** Asks the exits exercise's questions. Piped answers are echoed as if typed, but a bad one is not asked for again. */
export class Dialog {
  readonly #reader: Interface = createInterface({ input: process.stdin, terminal: false });
  readonly #lines = this.#reader[Symbol.asyncIterator]();
  /** Answers that came on the same line as an earlier one. */
  #typedAhead: string[] = [];
  #bytes = 0;

  constructor() {
    noteInput("-");
    process.stdin.on("data", (chunk: Buffer) => {
      this.#bytes += chunk.length;
      if (this.#bytes > MOST_BYTES) this.close();
    });
  }

  /** Asks for a file until `open` accepts one. */
  async askForFile<Opened>(question: string, open: (file: string) => Promise<Opened>): Promise<Opened> {
    return await this.#ask(question, splitFileLine, async (file) => ({ value: await open(file), shown: file }));
  }

  /** Asks for a whole number. It may be far too large, so it is kept exact. */
  async askForNumber(question: string): Promise<bigint> {
    return await this.#ask(question, splitNumbers, async (answer) => {
      if (!WHOLE_NUMBER.test(answer)) throw new Failure(`${quote(answer)} is not a whole number; give one such as 1`);
      return { value: BigInt(answer), shown: String(BigInt(answer)) };
    });
  }

  /** Stops reading standard input. */
  close(): void {
    this.#reader.close();
    process.stdin.destroy();
  }

  async #ask<Value>(
    question: string,
    split: (line: string) => string[],
    accept: (answer: string) => Promise<{ value: Value; shown: string }>,
  ): Promise<Value> {
    for (;;) {
      standardOutput.write(`Please enter the ${question}: `);
      const answer = await this.#nextAnswer(question, split);
      if (answer === "") continue;
      try {
        const { value, shown } = await accept(answer);
        standardOutput.write(`You entered ${plainText(shown)}\n`);
        return value;
      } catch (error) {
        if (!process.stdin.isTTY) throw error;
        printFailure(error);
        this.#typedAhead = [];
      }
    }
  }

  /** The next answer, or "" where someone at a terminal only pressed Enter. */
  async #nextAnswer(question: string, split: (line: string) => string[]): Promise<string> {
    const isEchoedByTerminal = process.stdin.isTTY && this.#typedAhead.length === 0;
    while (this.#typedAhead.length === 0) {
      const { done, value } = await this.#lines.next();
      if (done) {
        standardOutput.write("\n");
        const ending = this.#bytes > MOST_BYTES ? `ran past ${grouped(MOST_BYTES)} bytes` : "ended";
        throw new Failure(`The input ${ending} before the ${question} was given.`);
      }
      this.#typedAhead = split(value.trim());
      if (process.stdin.isTTY) break;
    }
    const answer = this.#typedAhead.shift() ?? "";
    if (!isEchoedByTerminal) standardOutput.write(`${plainText(answer)}\n`);
    return answer;
  }
}

function splitNumbers(line: string): string[] {
  return line.split(/[\s,]+/).filter(Boolean);
}

function splitFileLine(line: string): string[] {
  if (existsSync(line)) return [line];
  const [firstWord, ...rest] = splitNumbers(line);
  const [, name = "", numbers = ""] = NAME_AND_NUMBERS.exec(line) ?? [];
  if (!existsSync(name) && firstWord && existsSync(firstWord)) return [firstWord, ...rest];
  return name ? [name, ...splitNumbers(numbers)] : [];
}
