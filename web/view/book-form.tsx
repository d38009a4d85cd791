import type { JSX } from "preact";
import type { Difficulty } from "../../src/generate/levels.js";
import { PAPER_LABELS } from "../model/labels.js";
import { recipe } from "../state/making.js";
import { book, bookIsForPrinter, bookUsesRecipe } from "../state/save-options.js";
import { saveBook } from "../state/saving.js";
import type { StoredBook } from "../storage/schema.js";
import { Button } from "./buttons.js";
import { NumberField, Select, Switch, TextField, unlessFaulty } from "./fields.js";

const LEVELS: Record<Difficulty | "", string> = { "": "Easy to hard", easy: "Easy", medium: "Medium", hard: "Hard" };

/** A printable book of new mazes. */
export function BookForm(): JSX.Element {
  const { title = "", count, perPage, paper = "", difficulty = "", seed } = book.value;
  return (
    <section id="book">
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
        <Select<string>
          label="Paper"
          options={PAPER_LABELS}
          value={paper}
          onChange={(to): void => change({ paper: to })}
        />
      </div>
      <NumberField
        label="Seed"
        least={0}
        placeholder="A new one for each book"
        value={seed}
        onChange={(to): void => change({ seed: to })}
      />
      <Switch label="Use the style chosen in Make" state={bookUsesRecipe} />
      <Switch label="For a print-on-demand service" state={bookIsForPrinter} />
      {bookIsForPrinter.value && <p class="hint">Black and grey only, with no bookmarks or metadata.</p>}
      <Button icon="save" isPrimary onPress={(): void => unlessFaulty("book", makeBook)}>
        Make the book
      </Button>
    </section>
  );
}

function change(part: StoredBook): void {
  book.value = { ...book.value, ...part };
}

function makeBook(): void {
  const { shape, algorithm, braid, mask } = recipe.value;
  const style = bookUsesRecipe.value ? { shape, algorithm, braid, mask } : {};
  void saveBook({ ...book.value, ...style, print: bookIsForPrinter.value });
}
