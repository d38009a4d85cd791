// All the names are made up.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { beforeAll, describe, expect, test } from "vitest";
import { matchRows, readRoster } from "../../src/grading/reports/roster.js";
import { readDownload } from "../../src/grading/submissions/download.js";
import { readSubmission } from "../../src/grading/submissions/submitted-files.js";
import { scratch, write } from "../support/command.js";
import { gradeCourse } from "../support/course.js";

const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])));
let downloads = 0;
const download = (files) => readDownload(write(`download${++downloads}.zip`, zip(files)));

async function contents(files) {
  const { platform, submissions } = await download(files);
  const found = {};
  for (const { student, entries, isLate } of submissions) {
    found[student + (isLate ? " (late)" : "")] = [...(await readSubmission(entries))]
      .map(([name, bytes]) => `${name}:${Buffer.from(bytes)}`)
      .sort();
  }
  return [platform?.name, found];
}

test.each([
  [
    "Canvas",
    {
      "lovelaceada_LATE_7_11_Solver.java": "old",
      "lovelaceada_LATE_7_12_Solver-1.java": "new",
      "lovelaceada_LATE_7_13_my_maze-1.txt": "",
      "de_morganaugustus_8_14_hw.zip": zip({ "a.py": "1" }),
      "anon_x9Yz1_15_a.py": "2",
      "boolegeorge_9_text.html": "",
    },
    {
      "lovelaceada_7 (late)": ["Solver.java:new", "my_maze-1.txt:"],
      de_morganaugustus_8: ["a.py:1"],
      anon_x9Yz1: ["a.py:2"],
      boolegeorge_9: [],
    },
  ],
  [
    "Moodle",
    {
      "hw/Zoë Ng_1_assignsubmission_file/src/a.py": "1",
      "hw/Zoë Ng_1_assignsubmission_onlinetext/onlinetext.html": "",
      "hw/Zoë Ng_2_assignsubmission_file_/a.py": "2",
      "hw/Al Ito_3_assignsubmission_file_my_a.py": "3",
    },
    { "Zoë Ng": ["src/a.py:1"], "Zoë Ng (2)": ["a.py:2"], "Al Ito": ["my_a.py:3"] },
  ],
  [
    "D2L Brightspace",
    {
      "index.html": "",
      "1-5 - Ana Cruz-Li - Oct 10, 2025 101 PM - a.py": "new",
      "1-5 - Ana Cruz-Li - Oct 10, 2025 1201 PM - a.py": "old",
      "1-5 - Ana Cruz-Li - Sep 30, 2025 1159 PM - b - c.py": "kept",
    },
    { "Ana Cruz-Li": ["a.py:new", "b - c.py:kept"] },
  ],
  [
    "Gradescope",
    {
      "export/submission_metadata.yml":
        "submission_1:\n  :submitters:\n  - :name: Al Ito\n    :sid: 007\n  - :name: Bo Ray\n    :sid: 008\n",
      "export/submission_1/a.py": "1",
    },
    { "Al Ito": ["a.py:1"], "Bo Ray": ["a.py:1"] },
  ],
  [undefined, { "class/ada/a.py": "1", "class/bo.zip": zip({ "a.py": "2" }) }, { ada: ["a.py:1"], bo: ["a.py:2"] }],
])("a download from %s", async (name, files, expected) => expect(await contents(files)).toEqual([name, expected]));

describe("a zip", () => {
  /** Sets a 16-bit field in the zip's only directory entry. */
  function patched(offset, value, files = { "a.py": "1" }) {
    const bytes = Buffer.from(zip(files));
    bytes.writeUInt16LE(value, bytes.indexOf("PK\x01\x02") + offset);
    return bytes;
  }
  const [FLAGS, METHOD, SIZE_HIGH] = [8, 10, 26];

  test.each([
    [patched(FLAGS, 1), /"a.py" is encrypted/],
    [patched(METHOD, 12), /compressed with bzip2/],
    [patched(SIZE_HIGH, 0x7000), /past the limit/],
    [zip({ "../a.py": "" }), /outside itself/],
  ])("inside the download is refused with its cause: %#", async (inner, cause) => {
    await expect(contents({ "ada_1_2_hw.zip": inner })).rejects.toThrow(cause);
  });

  test("may have UTF-8 names without the flag", async () => {
    const { submissions } = await readDownload(write("unflagged.zip", patched(FLAGS, 0, { "Zoë/a.py": "" })));
    expect(submissions[0].student).toBe("Zoë");
  });
});

describe("a roster", () => {
  const CANVAS =
    'Student,ID,SIS User ID,Section,Mazes (5),Mazes 2 (6),Current Score\n  Points Possible,,,,20.00,5.00,\n"Ng, Zoë",7,007,A,,,\n';
  const saved = [
    (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`),
    (text) => Buffer.from(`sep=;\n${text.replace(/,(?! )/g, ";").replaceAll(".00", ",00")}`, "latin1"),
    (text) => Buffer.from(`\ufeffSpring term\n\n${text.replace(/,(?! )/g, "\t")}`, "utf16le"),
  ];

  test.each(saved)("is the same however it was saved: %#", (save) => {
    const { column, maximum, rows } = readRoster(save(CANVAS), "mazes");
    expect([column, maximum, rows[1].slice(0, 3)]).toEqual([4, 20, ["Ng, Zoë", "7", "007"]]);
  });

  test("with several assignments is never guessed at", () => {
    expect(() => readRoster(Buffer.from(CANVAS))).toThrow(/"Mazes \(5\)" or "Mazes 2 \(6\)"/);
  });

  test("gives a row only to a student who is certainly that row's", async () => {
    const rows = ["#1,Ng,Zoe", "#2,Ray,Bo", "#3,Ray,Bo", "#4,Ito,Al", "#5,Li,Ana Maria"];
    const roster = readRoster(
      Buffer.from(["OrgDefinedId,Last Name,First Name,Mazes Points Grade", ...rows].join("\n")),
    );
    const names = ["Zoë Ng", "Bo Ray", "Al Ito", "Al Ito", "Ana Li"];
    const files = names.map((name, index) => [`${index}-5 - ${name} - Oct 1, 2025 901 AM - a.py`, ""]);
    const matched = matchRows(roster, await download(Object.fromEntries(files)));
    expect([...matched].map(([{ student }, row]) => [student, row])).toEqual([["Zoë Ng", 0]]);
  });
});

test("a translated Moodle worksheet comes back filled in and scaled, and one student can be graded again", () => {
  const head = "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Zuletzt geändert (Bewertung),Feedback als Kommentar";
  const sheet = (...marks) =>
    [head, ...marks.map((mark, index) => `Teilnehmer/in${index + 1},N${index},-,${mark},"20,00",-,`)].join("\n");
  const path = (id) => `in/N_${id}_assignsubmission_file/solver.sh`;
  const files = { "roster.csv": sheet("", "", "3"), [path(1)]: "echo EE", [path(2)]: "echo WW" };
  const course = gradeCourse(files, {}, ["--roster", "roster.csv", "--upload", "back"]);
  const marks = () =>
    course
      .read("back/grades.csv")
      .trim()
      .split("\n")
      .slice(1)
      .map((row) => row.split(",")[3]);
  const told = () =>
    Object.entries(unzipSync(readFileSync(join(scratch, course.folder, "back/feedback.zip")))).map(([name, text]) => [
      name,
      /Score: \d/.exec(Buffer.from(text))[0],
    ]);
  expect([marks(), course.stderr]).toEqual([
    ["20", "0", ""],
    expect.stringMatching(/Moodle, with 2 students.*no mark in grades.csv.*: N2/s),
  ]);

  write(`${course.folder}/${path(1)}`, "echo WW");
  write(`${course.folder}/${path(2)}`, "echo EE");
  expect(course.again("--roster", "roster.csv", "--upload", "back", "--student", "2").scores).toEqual({
    N: 1,
    "N (2)": 1,
  });
  expect(marks()).toEqual(["20", "20", ""]);
  expect(told()).toEqual([1, 2].map((id) => [`N_${id}_assignsubmission_file/feedback.txt`, "Score: 1"]));
});

describe("a Canvas class with a roster", () => {
  const flags = ["--roster", "roster.csv", "--upload", "back"];
  const rows = ["Points Possible,,10", '"Ray, Bo",22,', '"Ng, Al",23,', '"Ng, Al",24,', '"Ito, Gus",25,'];
  const files = {
    "roster.csv": ["Student,ID,Mazes (5)", ...rows].join("\n"),
    "in/raybo_22_1_solver.sh": "echo what",
    "in/ngal_23_2_solver.sh": "echo what",
    "in/ngal_24_3_solver.sh": "echo EE",
    "in/lidi_26_4_solver.sh": "echo EE",
  };
  let course;
  beforeAll(() => {
    course = gradeCourse(files, {}, flags);
  });

  test("is summed up by the roster's names, with Canvas's own where two are alike", () => {
    expect(course.stdout).toMatch(/^Ray, Bo +0$/m);
    expect(course.stdout).toContain("Answer unreadable: Ng, Al (ngal_23); Ray, Bo\n");
  });

  test("is told whose marks to enter by hand, and why", () => {
    expect(course.stderr).toMatch(
      /cannot tell which row of the roster is theirs. Enter their marks yourself: lidi_26\n/,
    );
    expect(course.stderr).toMatch(/have no mark in grades.csv, because .* enter their marks yourself: Ito, Gus\n/);
  });

  test("takes a part of the roster's name for --student, and keeps one row for that student", () => {
    const { stdout, scores } = course.again(...flags, "--student", "ray, b");
    expect(stdout).toMatch(/^Ray, Bo .*Graded 1 student/s);
    expect(Object.keys(scores)).toEqual(["lidi_26", "ngal_23", "ngal_24", "raybo_22"]);
  });
});

test.each(["Room", "My comments"])("Moodle's feedback keeps its column when the teacher adds %j", (own) => {
  const head = `Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade),Feedback comments,${own}`;
  const { header, layout } = readRoster(Buffer.from(`${head}\nParticipant 1,N,-,,10.00,-,,mine`), undefined);
  expect(header[layout.comment]).toBe("Feedback comments");
});

test.each([
  ["Canvas", "student,id,sis user id,mazes (502)\nPoints Possible,,,20\nN,7,x,"],
  ["D2L Brightspace", "USERNAME,MAZES POINTS GRADE <NUMERIC MAXPOINTS:20>\n#n,"],
  ["Gradescope", "name,total score,max points\nN,,20"],
])("%s's headings are known in any letter case", (name, text) => {
  expect(readRoster(Buffer.from(text), undefined)).toMatchObject({ platform: { name }, maximum: 20 });
});

test.each([
  ["Student;SIS User ID;Mazes, part 1 (502)\nN;x;", 'Canvas roster has no column "ID"'],
  ["Student,ID,SIS User ID,Mazes\nN,7,x,", "Canvas roster has no column whose heading ends in a number"],
  ["Last Name,Mazes Points Grade\nN,", 'Brightspace roster has no column "OrgDefinedId"'],
  ["OrgDefinedId,Mazes\n#1,", 'Brightspace roster has no column with "Points Grade"'],
  ["Name,Score,Max Points\nN,,20", 'Gradescope roster has no column "Total Score"'],
  ["Identifier,Full name,Grade,Maximum Grade\nParticipant 1,N,,10\nAverage,,,", 'starts with "Average"'],
  ["Identifier,Full name,Grade\nParticipant 1,N,", 'Moodle roster has no column "Maximum Grade"'],
  ["Participant 1,N,,10\nParticipant 2,M,,10", "Moodle roster has no row of headings"],
  ["who,mark\nN,", 'its first line, "who,mark"'],
  ["", "the file is empty"],
  [zip({ "xl/workbook.xml": "" }), "save the roster as CSV"],
])("the refusal of edited roster %# names the cause", (content, cause) => {
  expect(() => readRoster(Buffer.from(content), undefined)).toThrow(cause);
});

test("--student grades on the cases that --seed chose for the class", () => {
  const seedOf = ({ stdout }) => JSON.parse(stdout).seed;
  const { again } = gradeCourse({ "in/ada/solver.sh": "echo EE" }, { seed: 3 }, ["--seed", 41]);
  expect(seedOf(again("--student", "ada", "--json"))).toBe(41);
  expect(seedOf(again("--json"))).toBe(3);
  expect(seedOf(again("--student", "ada", "--json"))).toBe(3);
});

test("one bug is told once, on a smaller maze, with a command that repeats it", () => {
  // It walks east to the finish's column, whatever is in the way.
  const solver = `awk 'NR == 2 { from = $2 } NR == 3 { while (from++ < $2) printf "E "; print "" }' "$1"`;
  const files = {
    "in/ada/solver.sh": solver,
    "long.txt": "1 8\n0 0\n0 7\n___7___7\n",
    "secret.txt": "1 2\n0 0\n0 1\n77\n",
  };
  const cases = [...Array(20).fill({ maze: "long.txt" }), { maze: "secret.txt", visibility: "hidden" }];
  const { told, folder, stdout } = gradeCourse(files, { cases });
  const lines = told("ada").split("\n");
  expect([lines.length < 50, lines.filter((line) => line.startsWith("Mistake")).length]).toEqual([true, 1]);
  expect(told("ada")).toMatch(/Lost, and hidden: secret.txt/);
  expect(stdout).toMatch(/Commonest mistakes.*\n {2}1 {2}\w/);

  const commands = lines
    .slice(lines.indexOf("  To repeat it:") + 1)
    .slice(0, 2)
    .join("\n");
  const cwd = join(scratch, folder, "in/ada");
  expect(execFileSync("sh", ["-c", commands], { cwd, encoding: "utf8" })).toMatch(/^(E ){1,3}\n$/);
  expect(readFileSync(join(cwd, "maze.txt"), "utf8")).toMatch(/^1 [2-4]\n/);
});
