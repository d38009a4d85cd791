// The build finds a bundle's packages from its modules. These tests find them from imports and manifests.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../support/command.js";

const contentOf = (...path) => readFileSync(join(ROOT, ...path), "utf8");
const manifestOf = (name) => JSON.parse(contentOf("node_modules", name, "package.json"));
const own = JSON.parse(contentOf("package.json"));

const PDF = "dist/draw/pdf/licences.txt";
const COMMAND = "dist/cli/licences.txt";
const [PAGE, WORKER] = ["dist/web/licences/page.txt", "dist/web/licences/worker.txt"];
const LIBRARY = ["ensure-string", "fflate", "flatqueue", "jsonc-parser", "pure-rand"];

/** Some packages, and all that they depend on for more than types. */
function withDependencies(names) {
  const needsOf = (name) => Object.keys(manifestOf(name).dependencies ?? {}).filter((need) => !need.endsWith("-types"));
  return names.flatMap((name) => [name, ...withDependencies(needsOf(name))]);
}

/** The packages whose code a folder's files import. */
function importedBy(folder) {
  const files = readdirSync(join(ROOT, folder), { recursive: true }).filter((file) => /\.tsx?$/.test(file));
  const imports = /(?:^(?:import|export) (?!type )[^;]*?from |\bimport\()"((?:@[\w-]+\/)?[\w-]+)["/]/gm;
  return files.flatMap((file) => Array.from(contentOf(folder, file).matchAll(imports), ([, name]) => name));
}

const PDF_PACKAGES = withDependencies(["pdfkit", "fontkit"]);
const isOnlyBundled = (name) => name in own.devDependencies && !PDF_PACKAGES.includes(name);

test.each([
  [PDF, PDF_PACKAGES],
  [COMMAND, withDependencies([...importedBy("src").filter(isOnlyBundled), "ensure-string", "jsonc-parser"])],
  [own.unpkg, LIBRARY],
  [own.exports["./browser"].default, LIBRARY],
  [PAGE, withDependencies(importedBy("web").filter(isOnlyBundled))],
  [WORKER, withDependencies([...LIBRARY, ...PDF_PACKAGES, "fast-png", "gifenc"])],
  ["dist/grammars/licences.txt", Object.keys(own.devDependencies).filter((name) => name.includes("tree-sitter"))],
])("%s has the licence of each package in its bundle", (file, packages) => {
  const sections = contentOf(file).split(/^=+\n/m);
  expect(packages.length).toBeGreaterThan(2);
  for (const name of packages) {
    const notice = sections.find((section) => section.startsWith(`${name} ${manifestOf(name).version}\n`)) ?? "";
    expect(notice, name).toMatch(/Permission (is hereby granted|to use)|Redistribution and use/);
    expect(notice, name).not.toContain("<copyright holders>");
  }
});

test.each([PDF, WORKER])("%s has Google's notice for Brotli, and the Apache licence", (file) => {
  expect(contentOf(file)).toMatch(/Copyright 2013 Google Inc.*TERMS AND CONDITIONS FOR USE/s);
});

test("the page's worker has the licence of the font in it", () => {
  expect(contentOf(WORKER)).toContain(contentOf("assets/comfortaa-licence.txt").trim());
});
