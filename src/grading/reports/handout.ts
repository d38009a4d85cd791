// Cases as files for students to practise on.

import type { TestCase } from "../cases/test-case.js";

const LONGEST_STEM = 60;

/** Each case's maze and model answer, with what to type where the task asks questions, by the files' names. */
export function handoutFiles(cases: readonly TestCase[]): Map<string, string> {
  const files = new Map<string, string>();
  for (const [index, testCase] of cases.entries()) {
    const words = testCase.name.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
    const stem = [String(index + 1).padStart(2, "0"), ...words].join("-").slice(0, LONGEST_STEM);
    const { input } = testCase.call(`${stem}.txt`);
    files.set(`${stem}.txt`, testCase.file).set(`${stem}.answer`, `${testCase.modelAnswer().join("\n")}\n`);
    if (input) files.set(`${stem}.input`, input);
  }
  return files;
}
