import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.js"],
    // Tests that start the command many times are slow on a busy machine, not wrong.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
