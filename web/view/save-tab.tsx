import type { JSX } from "preact";
import { hasThinWalls } from "../../src/draw/scene/scene.js";
import { FORMAT_LABELS, PAPER_LABELS } from "../model/control-labels.js";
import type { SavedTextFormat } from "../model/save-formats.js";
import { copyLink } from "../state/address.js";
import { maze, origin } from "../state/history.js";
import { sheet, textFormat } from "../state/save-options.js";
import { save } from "../state/saving.js";
import { savedSearch } from "../state/shown-search.js";
import { picture, showsRoute } from "../state/view-options.js";
import type { StoredSheet } from "../storage/schema.js";
import type { SearchKind } from "../worker/search-requests.js";
import { BookForm } from "./book-form.js";
import { Button } from "./buttons.js";
import { NumberField, Select, Switch, setterOf, TextField, unlessFaulty } from "./fields.js";
import { SEARCH_NAMES } from "./search-names.js";
import { SubstituteSearchNote } from "./search-state.js";

const PICTURES = [
  { format: "png", use: "to share" },
  { format: "svg", use: "to edit" },
  { format: "pdf", use: "to print" },
  { format: "gif", use: "to watch" },
] as const;

const ANSWERS = { "": "A best route", ...SEARCH_NAMES, exits: "The exits in reach" };

/** The ways to save or share a maze. */
export function SaveTab(): JSX.Element {
  return (
    <>
      <Pictures />
      <TextFile />
      <BookForm />
    </>
  );
}

function Pictures(): JSX.Element {
  return (
    <section id="pictures">
      <div class="tiles">
        {PICTURES.map(({ format, use }) => (
          <Button key={format} onPress={(): void => unlessFaulty("pictures", () => save(format))}>
            {format.toUpperCase()} <small>{use}</small>
          </Button>
        ))}
      </div>
      <Select<SearchKind | "">
        label="Answer"
        options={ANSWERS}
        value={savedSearch.value ?? ""}
        onChange={(to): void => setterOf(savedSearch)(to || undefined)}
      />
      <SubstituteSearchNote />
      <Switch label={savedSearch.value === "exits" ? "Show the exits" : "Show the route"} state={showsRoute} />
      {!picture.value && <SheetFields />}
    </section>
  );
}

/** A maze that is saved over its own picture keeps that picture's lines and margins, so it has none of these. */
function SheetFields(): JSX.Element {
  const { title = "", paper = "", lineWidth } = sheet.value;
  const change = (part: StoredSheet): void => setterOf(sheet)({ ...sheet.value, ...part });
  return (
    <>
      <TextField
        label="Title, for a PDF or an SVG"
        value={title}
        extras={{ placeholder: "None" }}
        onChange={(to): void => change({ title: to.trim() || undefined })}
      />
      <div class="row">
        <Select<string>
          label="Paper, for a PDF"
          options={{ "": "Automatic", ...PAPER_LABELS }}
          value={paper}
          onChange={(to): void => change({ paper: to || undefined })}
        />
        {maze.value && hasThinWalls(maze.value.terrain) && (
          <NumberField
            label="Line width"
            takesFractions
            placeholder="Automatic"
            value={lineWidth}
            onChange={(to): void => change({ lineWidth: to })}
          />
        )}
      </div>
    </>
  );
}

function TextFile(): JSX.Element {
  const textFile = origin.value?.picture ? undefined : origin.value?.opening?.file;
  const canHold = (format: SavedTextFormat): boolean =>
    format === "like" ? textFile !== undefined : format === "json" || maze.value?.shape === "square";
  const format = canHold(textFormat.value) ? textFormat.value : "json";
  return (
    <section>
      <div class="row snug">
        <Select<SavedTextFormat>
          label="Text format"
          options={{ ...(textFile && { like: `The same as ${textFile.name}` }), ...FORMAT_LABELS }}
          value={format}
          allows={canHold}
          onChange={setterOf(textFormat)}
        />
        <Button icon="save" onPress={(): Promise<void> => save(format)}>
          Download
        </Button>
      </div>
      <Button icon="link" onPress={copyLink}>
        Copy a link to this maze
      </Button>
    </section>
  );
}
