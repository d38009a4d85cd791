import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type Plugin } from "vite";

const PACKAGE_FOLDER = /^[^\0]*node_modules\/(?:@[^/]+\/)?[^/]+/;
const FONT_LICENCE = new URL("../assets/comfortaa-licence.txt", import.meta.url);

export default defineConfig({
  // Relative addresses let the page work from any host's subfolder.
  base: "./",
  build: {
    rolldownOptions: { checks: { bundlerTimings: false } },
    outDir: "../dist/web",
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 1000,
  },
  plugins: [licences("licences/page.txt")],
  worker: {
    // Only a module worker can load each job's code on first use.
    format: "es",
    plugins: (): Plugin[] => [licences("licences/worker.txt", `Comfortaa\n\n${readFileSync(FONT_LICENCE, "utf8")}`)],
  },
});

/** Ships the licence of every package in a bundle. Vite's own option for this leaves out the worker's. */
function licences(fileName: string, ...others: string[]): Plugin {
  return {
    name: "licences",
    generateBundle(_, bundle): void {
      const modules = Object.values(bundle).flatMap((part) => (part.type === "chunk" ? part.moduleIds : []));
      const folders = new Set(modules.flatMap((id) => PACKAGE_FOLDER.exec(id.replaceAll("\\", "/"))?.[0] ?? []));
      this.emitFile({
        type: "asset",
        fileName,
        source: [...[...folders].sort().map(noticeOf), ...others].join("\n\n"),
      });
    },
  };
}

function noticeOf(folder: string): string {
  const { name, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `${name}\n\n${file ? readFileSync(join(folder, file), "utf8") : license}`;
}
