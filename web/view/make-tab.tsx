import type { JSX } from "preact";
import type { GeneratorName } from "../../src/generate/generators.js";
import type { Difficulty } from "../../src/generate/levels.js";
import type { Shape } from "../../src/index.js";
import type { MaskName } from "../model/built-in-masks.js";
import { DIFFICULTY_LABELS } from "../model/control-labels.js";
import { capitalised } from "../model/wording.js";
import { changeRecipe, chooseMask, recipe, reseed, settings, suitsRecipe } from "../state/making.js";
import { showsRoute } from "../state/view-options.js";
import { Button, FileButton } from "./buttons.js";
import { NumberField, Segments, Select, ShareField, Switch } from "./fields.js";

const SHAPES: Record<Shape, string> = { square: "Square", hex: "Hex", triangle: "Triangle", circle: "Circle" };
const GENERATORS: Record<GeneratorName, string> = {
  backtracker: "Backtracker: long and winding",
  wilson: "Wilson: perfectly random",
  kruskal: "Kruskal: many short dead ends",
  prim: "Prim: branching outward",
  eller: "Eller: row by row",
  division: "Division: long straight walls",
};
const MASKS: Record<MaskName | "", string> = {
  "": "None",
  heart: "Heart",
  ring: "Ring",
  diamond: "Diamond",
  cross: "Cross",
};

/** A maze's recipe. Each change makes the maze again. */
export function MakeTab(): JSX.Element {
  const { shape, difficulty, seed } = recipe.value;
  return (
    <>
      <section>
        <div class="row">
          <NumberField
            label="Seed"
            least={0}
            value={seed}
            onChange={(to): void => (to === undefined ? reseed() : changeRecipe({ seed: to }))}
          />
          <Button icon="shuffle" isPrimary onPress={reseed}>
            New maze
          </Button>
        </div>
        <Segments
          label="Shape"
          options={SHAPES}
          value={shape}
          onChange={(to): void => changeRecipe({ shape: to })}
          hasIcons
        />
        <Size />
        <Select<Difficulty | "">
          label="Difficulty"
          options={{ "": "Any: choose an algorithm", ...DIFFICULTY_LABELS }}
          value={difficulty ?? ""}
          onChange={(to): void => changeRecipe({ difficulty: to || undefined })}
        />
        {!difficulty && <AlgorithmFields />}
        <Mask />
      </section>
      <section>
        <Switch label="Show the route" state={showsRoute} />
      </section>
    </>
  );
}

function AlgorithmFields(): JSX.Element {
  const { algorithm, braid } = recipe.value;
  return (
    <>
      <Select
        label="Algorithm"
        options={GENERATORS}
        value={algorithm}
        allows={(name): boolean => suitsRecipe(name, recipe.value)}
        onChange={(to): void => changeRecipe({ algorithm: to })}
      />
      <SubstituteGeneratorNote />
      <ShareField
        label="Braiding: dead ends made into loops"
        value={braid}
        onChange={(to): void => changeRecipe({ braid: to })}
      />
    </>
  );
}

function SubstituteGeneratorNote(): JSX.Element | null {
  const [chosen, used] = [settings, recipe].map(({ value }) => capitalised(value.algorithm));
  if (chosen === used) return null;
  return (
    <p class="hint">
      {chosen} needs square cells and no mask. Until then, {used} is used.
    </p>
  );
}

function Size(): JSX.Element {
  const { shape, rows, columns } = recipe.value;
  const isCircle = shape === "circle";
  return (
    <div class="row">
      <NumberField
        label={isCircle ? "Rings" : "Rows"}
        least={1}
        value={rows}
        onChange={(to): void => changeRecipe({ rows: to ?? rows })}
      />
      {!isCircle && (
        <NumberField
          label="Columns"
          least={1}
          placeholder="To suit"
          value={columns}
          onChange={(to): void => changeRecipe({ columns: to })}
        />
      )}
    </div>
  );
}

function Mask(): JSX.Element {
  const { mask = "" } = recipe.value;
  const isOwn = mask instanceof File;
  return (
    <div class="row">
      <Select<MaskName | "" | "own">
        label="Mask"
        options={isOwn ? { ...MASKS, own: mask.name } : MASKS}
        value={isOwn ? "own" : mask}
        onChange={(name): void => changeRecipe({ mask: name === "own" ? recipe.value.mask : name || undefined })}
      />
      <FileButton label="Your own mask" onFile={chooseMask} />
    </div>
  );
}
