// The command is bundled as CommonJS, because loading it as ES modules takes four times as long as Node's own start.
// The library is not bundled, so that a game's bundler can leave out what it does not use.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { build } from "rolldown";
import { licenceFile } from "./licences.js";

/** The library's dependencies that every run needs. Its others load when they are used. What only the command uses is bundled. */
const BUNDLED = ["flatqueue", "ensure-string", "jsonc-parser"];
const { dependencies, optionalDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const isExternal = (id, importer) => {
  const [name] = id.split("/");
  if (LAZY_IMPORTS.some((lazy) => lazy.module === id && lazy.importer.test(importer))) return false;
  return (name in { ...dependencies, ...optionalDependencies } && !BUNDLED.includes(name)) || id.includes("/assets/");
};

/** Makes one importer load a slow module only when it first calls the function that it takes from there. */
function lazyImport({ importer, module, name }) {
  const stub = `\0lazy-${name}`;
  return {
    name: `lazy-${name}`,
    resolveId: (id, from) => (id === module && importer.test(from) ? stub : null),
    load: (id) => (id === stub ? `exports.${name} = (...args) => require("${module}").${name}(...args);` : null),
  };
}

const LAZY_IMPORTS = [
  // Commander needs it for a kind of subcommand that Clew does not have.
  { importer: /commander/, module: "node:child_process", name: "spawn" },
  // Only a compressed Tiled map needs it.
  { importer: /tile-layers\.ts$/, module: "fflate", name: "decompressSync" },
];

/** The command shares the library's copy of the PDF packages. */
const sharedPdfkit = {
  name: "shared-pdfkit",
  resolveId: (id) => (id === "./pdfkit.js" ? { id: "../draw/pdf/pdfkit.js", external: true } : null),
};

/** Node's own decoder takes Windows-1252 for Latin-1, and so turns characters such as • into control codes. */
const standardDecoder = {
  name: "standard-decoder",
  transform: {
    filter: { id: /node_modules.ensure-string/ },
    handler: (code) => `import { TextDecoder } from "@exodus/bytes/encoding-lite.js";\n${code}`,
  },
};

const ENTRIES = { clew: "launch", main: "main", "progress-worker": "terminal/progress-worker" };

// Each is built alone, so that no run has to load a chunk that two of them share.
for (const [name, file] of Object.entries(ENTRIES)) {
  await build({
    input: { [name]: `src/cli/${file}.ts` },
    platform: "node",
    // jsonc-parser's `main` is a UMD file, whose requires a bundler cannot follow.
    resolve: { mainFields: ["module", "main"] },
    external: isExternal,
    // web-tree-sitter has an `eval` for grammars that embed JavaScript, which Clew's do not.
    checks: { eval: false },
    plugins: [
      LAZY_IMPORTS.map(lazyImport),
      sharedPdfkit,
      standardDecoder,
      name === "main" && licenceFile("licences.txt"),
    ],
    output: {
      dir: "dist/cli",
      format: "cjs",
      entryFileNames: "[name].cjs",
      chunkFileNames: "[name].cjs",
      minify: true,
    },
  });
}

// launch.ts runs the main chunk as a bare script, in which import() cannot work.
if (/\bimport\(/.test(readFileSync("dist/cli/main.cjs", "utf8")))
  throw new Error("the main chunk may not use import()");

// Solving a maze once makes V8 compile the code that a run needs, which is then saved for launch.ts.
const CACHE = "dist/cli/main.cjs.cache";
const WARM_UP = `
  const { script } = require("./dist/cli/clew.cjs");
  process.on("exit", () => fs.writeFileSync("${CACHE}", script.createCachedData()));`;
rmSync(CACHE, { force: true });
execFileSync(process.execPath, ["-e", WARM_UP, "clew", "examples/maze1.txt", "--solve"]);
