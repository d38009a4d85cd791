import type { JSX } from "preact";
import { FILES, MADE, MAPS } from "../model/examples.js";
import { make } from "../state/making.js";
import { openExample } from "../state/open-file.js";
import { Button } from "./buttons.js";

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
