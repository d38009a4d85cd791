import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the page work from any host's subfolder.
  base: "./",
  build: { outDir: "../dist/web", emptyOutDir: true, modulePreload: { polyfill: false }, chunkSizeWarningLimit: 1000 },
  // Only a module worker can load each job's code on first use.
  worker: { format: "es" },
});
