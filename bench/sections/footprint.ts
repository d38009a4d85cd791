import { gzipSync } from "node:zlib";
import { build } from "vite";
import { CLEW, ROOT, runNode } from "../command.js";
import { timeInTurn } from "../measure.js";
import { figure, printTable, ratio } from "../table.js";

const ROUNDS = 41;
const BYTES_PER_KILOBYTE = 1000;

/** What Clew costs before it does anything: the command's start-up, and the bytes that a game ships. */
export async function footprint(): Promise<void> {
  const [node, clew] = timeInTurn(
    [(): unknown => runNode(["-e", "0"]), (): unknown => runNode([CLEW, "examples/maze1.txt", "--solve"])],
    ROUNDS,
  );
  printTable("Start-up", [
    ["", "ms", "against Node"],
    ["node -e 0", figure(node), ""],
    ["clew maze1.txt --solve", figure(clew), ratio(clew / node)],
  ]);
  const rows = [];
  for (const names of ["grid, solve", "grid, prepare"])
    rows.push([`import { ${names} }`, (await bundledKilobytes(names)).toFixed(2)]);
  printTable("Bundled by Vite", [["", "kB, minified and gzipped"], ...rows]);
}

async function bundledKilobytes(names: string): Promise<number> {
  const source = `import { ${names} } from "${ROOT}dist/index.js"; globalThis.clew = { ${names} };`;
  const result = await build({
    configFile: false,
    logLevel: "silent",
    plugins: [
      { name: "game", resolveId: (id) => (id === "game" ? id : null), load: (id) => (id === "game" ? source : null) },
    ],
    build: { write: false, modulePreload: false, rolldownOptions: { input: "game" } },
  });
  if (!("output" in result)) throw new Error("Vite made no bundle");
  return gzipSync(result.output[0].code).length / BYTES_PER_KILOBYTE;
}
