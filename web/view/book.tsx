import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Difficulty } from "../../src/generate/levels.js";
import { recipe } from "../state/making.js";
import { saveBook } from "../state/saving.js";
import type { Book } from "../worker/jobs/book.js";
import { Button } from "./buttons.js";
import { NumberField, Select, Switch, TextField } from "./fields.js";

const LEVELS: Record<Difficulty | "", string> = { "": "Easy to hard", easy: "Easy", medium: "Medium", hard: "Hard" };
const PAPERS = { a4: "A4", letter: "US Letter", "148x210mm": "A5", "6x9in": "6 × 9 in" };

const book = signal<Book>({ title: "My Book of Mazes", count: 24, perPage: 1, paper: "a4" });
const followsRecipe = signal(false);
const isForPrinter = signal(false);

/** A printable book of new mazes. */
export function BookForm(): JSX.Element {
  const { title = "", count, perPage, paper = "", difficulty = "", seed } = book.value;
  return (
    <section>
      <h2>A book of mazes, with answers</h2>
      <TextField label="Title" value={title} onChange={(to): void => change({ title: to })} />
      <div class="row">
        <NumberField label="Mazes" least={1} value={count} onChange={(to): void => change({ count: to })} />
        <NumberField label="On each page" least={1} value={perPage} onChange={(to): void => change({ perPage: to })} />
      </div>
      <div class="row">
        <Select
          label="Difficulty"
          options={LEVELS}
          value={difficulty}
          onChange={(to): void => change({ difficulty: to || undefined })}
        />
        <Select<string> label="Paper" options={PAPERS} value={paper} onChange={(to): void => change({ paper: to })} />
      </div>
      <NumberField
        label="Seed"
        least={0}
        placeholder="A new one for each book"
        value={seed}
        onChange={(to): void => change({ seed: to })}
      />
      <Switch label="Use the style chosen in Make" state={followsRecipe} />
      <Switch label="For a print-on-demand service" state={isForPrinter} />
      {isForPrinter.value && <p class="hint">Black and grey only, with no bookmarks or metadata.</p>}
      <Button icon="save" isPrimary onPress={makeBook}>
        Make the book
      </Button>
    </section>
  );
}

function change(part: Book): void {
  book.value = { ...book.value, ...part };
}

function makeBook(): void {
  const { shape, algorithm, braid, mask } = recipe.value;
  const style = followsRecipe.value ? { shape, algorithm, braid, mask } : {};
  void saveBook({ ...book.value, ...style, print: isForPrinter.value });
}
