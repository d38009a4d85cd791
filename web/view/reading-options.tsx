import type { JSX } from "preact";
import type { ReadOptions } from "../../src/formats/format.js";
import {
  CONTROLS,
  DIAGONAL_LABELS,
  FORMAT_LABELS,
  HEADER_BASE_LABELS,
  ORDER_LABELS,
  READING_HEADING,
  SHADE_LABELS,
} from "../model/control-labels.js";
import type { Opening } from "../model/opening.js";
import { origin } from "../state/history.js";
import { dismiss } from "../state/notice.js";
import { dropQuestion, fileBeingRead, open, question } from "../state/open-file.js";
import { Button } from "./buttons.js";
import { NumberField, Select, TextField } from "./fields.js";

const AUTOMATIC = { "": "Automatic" };
const THRESHOLDS = { least: 1, most: 99 };

/** The ways to read a file that gave no maze. They replace those of the open maze, until the file is forgotten. */
export function RefusedFile(): JSX.Element | null {
  const { opening, kind, choices } = question.value ?? {};
  if (!opening || kind === "unreadable" || choices?.length || opening.file === origin.value?.opening?.file) return null;
  const giveUp = (): void => {
    dropQuestion();
    dismiss();
  };
  // An empty list of goals tells the reader that there is a maze, without choosing an end.
  const showAnyway = (): Promise<void> => open({ ...opening, asPicture: { ...opening.asPicture, to: [] } });
  return (
    <section>
      <h2>{opening.file.name} is not open</h2>
      <div class="row">
        {kind === "picture" && <Button onPress={showAnyway}>Show it anyway</Button>}
        <Button onPress={giveUp}>Forget this file</Button>
      </div>
      <Fields opening={opening} isPicture={kind === "picture"} />
    </section>
  );
}

/** The ways to read the open maze's file. After a reading that failed they show its options, to be corrected. */
export function ReadingOptions(): JSX.Element | null {
  const { opening, picture } = origin.value ?? {};
  const asked = question.value;
  const isOwn = asked?.opening.file === opening?.file;
  if (!opening || (asked && !isOwn && asked.kind !== "unreadable")) return null;
  return <Fields opening={asked && isOwn ? asked.opening : opening} isPicture={picture !== undefined} />;
}

function Fields({ opening, isPicture }: { opening: Opening; isPicture: boolean }): JSX.Element {
  const latest = fileBeingRead.value?.file === opening.file ? fileBeingRead.value : opening;
  return (
    <details>
      <summary>{READING_HEADING}</summary>
      <section>{isPicture ? <PictureFields {...latest} /> : <TextFields {...latest} />}</section>
    </details>
  );
}

function TextFields({ file, asText = {} }: Opening): JSX.Element {
  const field = (name: keyof ReadOptions): { label: string; value: string; onChange: (text: string) => void } => ({
    label: CONTROLS[name],
    value: String(asText[name] ?? ""),
    onChange: (text): void => {
      const value = name === "headerBase" ? Number(text) : text;
      void open({ file, asText: { ...asText, [name]: text === "" ? undefined : value } });
    },
  });
  const extras = { placeholder: "Automatic", autocapitalize: "off", autocorrect: "off" };
  return (
    <>
      <div class="row">
        <TextField {...field("wall")} extras={extras} />
        <TextField {...field("floor")} extras={extras} />
      </div>
      <div class="row">
        <TextField {...field("start")} extras={extras} />
        <TextField {...field("goal")} extras={extras} />
      </div>
      <div class="row">
        <Select {...field("order")} options={{ ...AUTOMATIC, ...ORDER_LABELS }} />
        <Select {...field("headerBase")} options={{ ...AUTOMATIC, ...HEADER_BASE_LABELS }} />
      </div>
      <div class="row">
        <Select {...field("inputFormat")} options={{ ...AUTOMATIC, ...FORMAT_LABELS }} />
        <Select {...field("diagonal")} options={{ ...AUTOMATIC, ...DIAGONAL_LABELS }} />
      </div>
    </>
  );
}

function PictureFields({ file, asPicture = {} }: Opening): JSX.Element {
  const reread = (change: typeof asPicture): Promise<void> => open({ file, asPicture: { ...asPicture, ...change } });
  return (
    <div class="row">
      <Select
        label={CONTROLS.shade}
        options={{ ...AUTOMATIC, ...SHADE_LABELS }}
        value={asPicture.wall ?? ""}
        onChange={(wall): Promise<void> => reread({ wall: wall || undefined })}
      />
      <NumberField
        label={`${CONTROLS.threshold}, ${THRESHOLDS.least} to ${THRESHOLDS.most}`}
        least={THRESHOLDS.least}
        placeholder="Automatic"
        value={asPicture.threshold}
        onChange={(threshold): Promise<void> => reread({ threshold })}
      />
    </div>
  );
}
