// `npm run test:quick`: the library's tests that need no build and no browser, with fewer random cases.
import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { defineConfig } from "vitest/config";
import whole from "./vitest.config.js";

const needsBuild = (file) => readFileSync(file, "utf8").includes("support/command.js");

export default defineConfig({
  test: {
    ...whole.test,
    include: globSync("test/{draw,formats,generate,judging,search}/*.test.js").filter((file) => !needsBuild(file)),
    // These check that their random cases met every outcome, which a few cases do not.
    exclude: ["test/judging/marks.test.js", "test/search/every-option.test.js"],
    env: { EFFORT: "0.02" },
    // Loading and warming the library once, and not for each file, saves most of the time.
    isolate: false,
  },
});
