import { defineConfig } from "vitest/config";

export default defineConfig({
  // Tests that start the command many times are slow on a busy machine, not wrong.
  test: { include: ["test/**/*.test.js"], testTimeout: 120_000, hookTimeout: 120_000 },
});
