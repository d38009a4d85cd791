import { readFileSync } from "node:fs";
import { defineConfig } from "vite";
import { licenceFile, section } from "../scripts/licences.js";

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
  plugins: [licenceFile("licences/page.txt")],
  worker: {
    // Only a module worker can load each job's code on first use.
    format: "es",
    plugins: () => [licenceFile("licences/worker.txt", section("Comfortaa", [readFileSync(FONT_LICENCE, "utf8")]))],
  },
});
