import type { JSX } from "preact";
import hills from "../examples/hills.json?raw";
import openGround from "../examples/open-ground.json?raw";
import { PLAIN, type Recipe, WELCOME } from "../model/recipe.js";
import { make } from "../state/making.js";
import { openExample } from "../state/opening.js";
import { Button } from "./buttons.js";

const MADE: Readonly<Record<string, Recipe>> = {
  Rings: WELCOME,
  Honeycomb: { ...PLAIN, shape: "hex", rows: 22, seed: 3 },
  Heart: { ...PLAIN, rows: 34, mask: "heart", seed: 14 },
  Loops: { ...PLAIN, shape: "triangle", rows: 16, braid: 0.6, seed: 5 },
  Enormous: { ...PLAIN, algorithm: "kruskal", rows: 1000, seed: 1 },
};

const MAPS = { "Open ground": openGround, Hills: hills };

const FILES = import.meta.glob<string>("../../examples/*.txt", { query: "?raw", import: "default", eager: true });

/** Mazes to try: some made on the spot, and the package's own files. */
export function Examples(): JSX.Element {
  return (
    <section>
      <h2>Try an example</h2>
      <div class="chips">
        {Object.entries(MADE).map(([name, recipe]) => (
          <Button key={name} onPress={(): Promise<void> => make(recipe)}>
            {name}
          </Button>
        ))}
        {Object.entries(MAPS).map(fileButton)}
      </div>
      <div class="chips files">{Object.entries(FILES).map(fileButton)}</div>
      <p class="hint">Or drop or paste your own, as text or as a picture. It never leaves your device.</p>
    </section>
  );
}

function fileButton([path, text]: [string, string]): JSX.Element {
  const name = path.slice(path.lastIndexOf("/") + 1);
  return (
    <Button key={name} onPress={(): Promise<void> => openExample(name, text)}>
      {name}
    </Button>
  );
}
