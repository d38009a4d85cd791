// The grammars' packages run install scripts and hold native builds and C source. Clew ships only their WebAssembly.
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { licencesOf } from "./licences.js";

const FOLDER = "dist/grammars";
const files = [
  import.meta.resolve("web-tree-sitter/web-tree-sitter.wasm"),
  import.meta.resolve("tree-sitter-java/tree-sitter-java.wasm"),
  import.meta.resolve("tree-sitter-python/tree-sitter-python.wasm"),
  import.meta.resolve("@tree-sitter-grammars/tree-sitter-kotlin/tree-sitter-kotlin.wasm"),
].map((url) => fileURLToPath(url));

mkdirSync(FOLDER, { recursive: true });
for (const file of files) copyFileSync(file, join(FOLDER, basename(file)));
writeFileSync(join(FOLDER, "licences.txt"), licencesOf(files));
