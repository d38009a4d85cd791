import type { JSX, TargetedInputEvent } from "preact";
import { counted } from "../../src/grid/words.js";
import { named } from "../../src/judging/verdict.js";
import { capitalised } from "../model/wording.js";
import {
  base,
  chooseFault,
  chosenFault,
  endsRequest,
  failure,
  judgement,
  shownFaults,
  shownMaze,
  unusedStart,
  wantsExactText,
  wantsShortest,
} from "../state/checking.js";
import { openOutput, output, replaceOutput, typeOutput } from "../state/program-output.js";
import { chosenGoal, chosenStart, clearEnds } from "../state/typed-ends.js";
import type { Judgement } from "../worker/jobs/check.js";
import { Button, FileButton } from "./buttons.js";
import { CountingHint, EndFields } from "./end-fields.js";
import { Select, Switch, setterOf } from "./fields.js";

const BASES = { "1": "1: the top left is 1, 1", "0": "0: the top left is 0, 0" };
const PROMPT = "Paste or drop your program's output: a marked maze, positions, moves or exits.";
/** In characters. A browser takes seconds to lay out much more. */
const LONGEST_SHOWN = 200_000;

/** A program's output, and the verdict on it. */
export function CheckTab(): JSX.Element {
  return (
    <>
      <OutputBox />
      {(judgement.value || failure.value) && (
        <section class="findings" aria-label="Findings">
          {judgement.value ? <Findings {...judgement.value} /> : <p>{failure}.</p>}
        </section>
      )}
      <Ends />
      <section>
        <Select label="Your program's lists count from" options={BASES} value={base.value} onChange={setterOf(base)} />
        <Switch label="Only a shortest route" state={wantsShortest} />
        <Switch label="The exercise's exact drawing and words" state={wantsExactText} />
      </section>
    </>
  );
}

/** The ends to judge by. Those that the maze gives are shown faintly. */
function Ends(): JSX.Element {
  const [found, chosen] = [judgement.value, chosenStart.value];
  const { start, goals = [] } = shownMaze.value ?? {};
  return (
    <section aria-label="Ends">
      {endsRequest.value && (
        <p class="remark">
          {capitalised(endsRequest.value)}. Type a start for a list of exits, or a start and a goal for a route.
        </p>
      )}
      <EndFields
        end="start"
        at={chosen}
        fallback={found?.exitsFrom ?? start}
        isUnused={unusedStart.value !== undefined}
      />
      <EndFields end="goal" at={chosenGoal.value} fallback={goals.length === 1 ? goals[0] : undefined} />
      <CountingHint />
      {(chosen || chosenGoal.value) && <Button onPress={clearEnds}>Clear my start and goal</Button>}
    </section>
  );
}

function OutputBox(): JSX.Element {
  const { length } = output.value;
  const isShown = length <= LONGEST_SHOWN;
  return (
    <section class="output-box">
      <textarea
        aria-label="Your program's output"
        placeholder={isShown ? PROMPT : `${counted(length, "character")}: too many to show here, but all are checked.`}
        value={isShown ? output.value : ""}
        readOnly={!isShown}
        spellcheck={false}
        autocapitalize="off"
        autocorrect="off"
        onInput={takeInput}
      />
      <div class="row">
        <FileButton label="From a file" onFile={openOutput} />
        <Button onPress={(): void => replaceOutput("")}>Clear</Button>
      </div>
    </section>
  );
}

/** A paste is a step of its own to undo, and is never joined to the typing round it. */
function takeInput({ currentTarget, inputType }: TargetedInputEvent<HTMLTextAreaElement>): void {
  (inputType?.startsWith("insertFrom") ? replaceOutput : typeOutput)(currentTarget.value);
}

/** What the user may not expect of a verdict. */
function VerdictRemarks({ ownStart, isRightFromZero }: Judgement): JSX.Element {
  const chosen = unusedStart.value;
  return (
    <>
      {chosen && (
        <p class="remark">
          The output names its own start{ownStart && `, ${named(ownStart)}`}, so your start, {named(chosen)}, is not
          used.
        </p>
      )}
      {isRightFromZero && (
        <>
          <p class="remark">This answer is right if your program counts rows and columns from 0.</p>
          <Button onPress={(): void => setterOf(base)("0")}>Count from 0</Button>
        </>
      )}
    </>
  );
}

function Findings(found: Judgement): JSX.Element {
  const untold = found.faults.length - shownFaults.value.length;
  return (
    <>
      <h2>{found.faults.length === 0 ? "No faults" : counted(found.faults.length, "fault")}</h2>
      <VerdictRemarks {...found} />
      {found.faults.length > 0 && (
        <ol class="faults">
          {shownFaults.value.map(({ message, at }, index) => (
            <li key={index}>
              {at ? (
                <button
                  type="button"
                  aria-current={index === chosenFault.value}
                  onClick={(): void => chooseFault(index)}
                >
                  {message}
                </button>
              ) : (
                <p>{message}</p>
              )}
            </li>
          ))}
        </ol>
      )}
      {untold > 0 && <p>And {counted(untold, "more fault")}.</p>}
      <p class="hint">
        Checked as {questionOf(found)}. {found.marks.cells.length > 0 && "Your answer is drawn in blue. "}
        {base.value === "0" && "Your 0, 0 is row 1, column 1 here."}
      </p>
    </>
  );
}

function questionOf({ exitsFrom, ends: { start, goals = [] } }: Judgement): string {
  if (exitsFrom) return `the exits from ${named(exitsFrom)}`;
  const end = goals.length === 1 ? named(goals[0]) : goals.length > 1 ? `any of ${goals.length} places` : "an exit";
  return start ? `a route from ${named(start)} to ${end}` : "a route";
}
