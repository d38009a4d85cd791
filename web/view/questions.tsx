/** What the page asks where a file does not settle its maze. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { type PicturePlacement, placementOf } from "../../src/picture/build/placement.js";
import { READING_HEADING } from "../model/control-labels.js";
import type { EndPair, Opening, ReadingChoice } from "../model/opening.js";
import { capitalised } from "../model/wording.js";
import { origin } from "../state/history.js";
import { dropQuestion, open, question } from "../state/open-file.js";
import { wantedEnd } from "../state/rereading.js";
import { Button } from "./buttons.js";

/** The radius of a mark on a small picture, as a share of its longer side. */
const MARK_RADIUS = 0.045;

/** The readings of a text that has several, to choose from. */
export function ReadingsDialog(): JSX.Element | null {
  const { opening, choices = [] } = question.value ?? {};
  if (!opening || choices.length === 0) return null;
  return (
    <dialog class="readings" ref={showModal} aria-labelledby="readings" onClose={dropQuestion}>
      <h2 id="readings">How should {opening.file.name} be read?</h2>
      <p class="hint">The file does not settle it. You can change your mind under “{READING_HEADING}” in Solve.</p>
      <div class="choices">
        {choices.map((choice) => (
          <TextChoice key={choice.description} choice={choice} file={opening.file} />
        ))}
      </div>
      <Button onPress={dropQuestion}>Cancel</Button>
    </dialog>
  );
}

/** How to choose the ends of a picture that shows none, and the likeliest pairs. */
export function EndsQuestion(): JSX.Element | null {
  const { maze, picture, opening, pairs = [], doubt } = origin.value ?? {};
  const placement = maze && placementOf(maze);
  if (!wantedEnd.value || !placement || !picture || !opening) return null;
  return (
    <section>
      <h2>Where are the ends?</h2>
      <p class="hint">
        Tap the <b class="key start">start</b> on the picture, then the <b class="key goal">goal</b>
        {pairs.length > 0 ? ", or take a pair below." : "."}
      </p>
      {pairs.length > 0 && (
        <div class="choices">
          {pairs.map((pair) => (
            <PairChoice key={JSON.stringify(pair)} {...{ pair, picture, placement, opening }} />
          ))}
        </div>
      )}
      <p class="hint">
        {capitalised(doubt ?? "the picture does not show them")}. By keyboard, move over the maze with the arrows, and
        press S and G. If this is not a maze, Undo brings back the last one.
      </p>
    </section>
  );
}

function TextChoice({ choice, file }: { choice: ReadingChoice; file: File }): JSX.Element {
  const choose = (): void => {
    dropQuestion();
    void open({ file, asText: choice.asText });
  };
  return (
    <ChoiceButton words={choice.description} onPress={choose}>
      <img src={useAddress(choice.preview)} alt="" />
    </ChoiceButton>
  );
}

function PairChoice(props: {
  pair: EndPair;
  picture: Blob;
  placement: PicturePlacement;
  opening: Opening;
}): JSX.Element {
  const { pair, picture, placement, opening } = props;
  const [{ from, to }, { width, height }] = [pair, placement];
  const radius = MARK_RADIUS * Math.max(width, height);
  const reach = radius * Math.SQRT2;
  const choose = (): Promise<void> => open({ ...opening, asPicture: { ...opening.asPicture, from, to } });
  return (
    <ChoiceButton words={capitalised(pair.description)} onPress={choose}>
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        <rect width={width} height={height} fill="white" />
        <image href={useAddress(picture)} width={width} height={height} />
        <circle class="start" cx={from.x} cy={from.y} r={radius} />
        <path class="goal" d={`M${to.x} ${to.y - reach}l${reach} ${reach} ${-reach} ${reach} ${-reach} ${-reach}z`} />
      </svg>
    </ChoiceButton>
  );
}

function ChoiceButton(props: { words: string; onPress: () => void; children: ComponentChildren }): JSX.Element {
  return (
    <button type="button" class="choice" onClick={(): void => props.onPress()}>
      {props.children}
      <span>{props.words}</span>
    </button>
  );
}

/** An address for a picture, for as long as it is shown. */
function useAddress(picture: Blob): string {
  const address = useMemo(() => URL.createObjectURL(picture), [picture]);
  useEffect(() => (): void => URL.revokeObjectURL(address), [address]);
  return address;
}

function showModal(dialog: HTMLDialogElement | null): void {
  dialog?.showModal();
}
