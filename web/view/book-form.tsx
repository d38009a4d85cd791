import type { JSX } from "preact";
import { DIFFICULTY_LABELS, PAPER_LABELS } from "../model/control-labels.js";
import { recipe } from "../state/making.js";
import { book, bookIsForPrinter, bookUsesRecipe } from "../state/save-options.js";
import { saveBook } from "../state/saving.js";
import type { StoredBook } from "../storage/schema.js";
import { Button } from "./buttons.js";
import { NumberField, Select, Switch, TextField, unlessFaulty } from "./fields.js";

const LEVELS = { "": "Easy to hard", ...DIFFICULTY_LABELS };

/** A printable book of new mazes. */
export function BookForm(): JSX.Element {
  const { title = "", author = "" } = book.value;
  return (
    <section id="book">
      <h2>A book of mazes, with answers</h2>
      <TextField label="Title" value={title} onChange={(to): void => change({ title: to })} />
      <TextField
        label="Author"
        value={author}
        extras={{ placeholder: "None" }}
        onChange={(to): void => change({ author: to.trim() || undefined })}
      />
      <BookLayout />
      <Switch label="Use the style chosen in Make" state={bookUsesRecipe} />
      <Switch label="For a print-on-demand service" state={bookIsForPrinter} />
      {bookIsForPrinter.value && <p class="hint">Black and grey only, with no bookmarks or metadata.</p>}
      <Button icon="save" isPrimary onPress={(): void => unlessFaulty("book", makeBook)}>
        Make the book
      </Button>
    </section>
  );
}

function BookLayout(): JSX.Element {
  const { count, perPage, paper = "", difficulty = "", lineWidth, seed } = book.value;
  return (
    <>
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
      <div class="row">
        <NumberField
          label="Line width in points"
          takesFractions
          placeholder="Automatic"
          value={lineWidth}
          onChange={(to): void => change({ lineWidth: to })}
        />
        <NumberField
          label="Seed"
          least={0}
          placeholder="A new one"
          value={seed}
          onChange={(to): void => change({ seed: to })}
        />
      </div>
    </>
  );
}

function change(part: StoredBook): void {
  book.value = { ...book.value, ...part };
}

function makeBook(): void {
  const { shape, difficulty, algorithm, braid, mask } = recipe.value;
  const style = bookUsesRecipe.value ? { shape, algorithm: difficulty ? undefined : algorithm, braid, mask } : {};
  void saveBook({ ...book.value, ...style, print: bookIsForPrinter.value });
}
