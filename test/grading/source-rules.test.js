import { expect, test } from "vitest";
import { breachesOf } from "../../src/grading/rubric/source-rules.js";

const tree = (files) => new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)]));
const check = (rule, files, starter = {}) => breachesOf(rule, tree({ ...starter, ...files }), tree(starter));
const java = (body, main = "new A().go(3);") => ({
  "A.java": `class A {\n${body}\npublic static void main(String[] a) { ${main} }\n}\n`,
});
const kotlin = (text) => ({ "Main.kt": text });
const python = (text) => ({ "solver.py": text });
const RECURSION = { rule: "recursion" };
const COMMENTS = { rule: "function-comments", words: 5 };
const SHORT = { rule: "function-length", lines: 3 };
const FIVE = "Finds a route by stack.";

test.each(
  Object.entries({
    "a bare call": java("void go(int r) { if (r > 0) go(r - 1); }"),
    "this.go()": java("void go(int r) { if (r > 0) this.go(r - 1); }"),
    "a neighbour's method": java("A[] next; void go(int r) { for (A n : next) n.go(r); }"),
    "an overload of as many parameters": java("void go(String s) {} void go(int r) { if (r > 0) go(r - 1); }"),
    "a method reference": java("void go(int r) { next(r).forEach(this::go); }"),
    "a call from a constructor": java("A() { go(1); } void go(int r) { if (r > 0) go(r - 1); }", "new A();"),
    "a class with no main": { "A.java": "class A { void go(int r) { if (r > 0) go(r - 1); } }" },
    "two functions": python(
      "def a(r):\n    if r: b(r)\ndef b(r):\n    a(r - 1)\nif __name__ == '__main__':\n    a(3)\n",
    ),
    "self.go()": python("class A:\n    def go(self, r):\n        if r: self.go(r - 1)\nA().go(3)\n"),
    "a parent's method": python(
      "class A:\n    def __init__(self, p):\n        self.p = p\n    def path(self):\n        return self.p.path() if self.p else []\nA(0).path()\n",
    ),
    "a nested function": python("def solve():\n    def go(r):\n        return r and go(r - 1)\n    go(3)\nsolve()\n"),
    "a lambda": python("go = lambda r: r and go(r - 1)\ngo(3)\n"),
    "a thread's target": python(
      "def go(r):\n    if r: go(r - 1)\ndef main():\n    Thread(target=go).start()\nmain()\n",
    ),
    "another module": {
      "a.py": "def go(r):\n    if r: go(r - 1)\n",
      "b.py": "import a as m\ndef main():\n    m.go(3)\nmain()\n",
    },
    "a one-line body": kotlin("fun go(r: Int): Boolean = r == 0 || !go(r - 1)\nfun main() { go(3) }"),
    "a default argument": kotlin("fun go(r: Int, d: Int = 0) { if (r > 0) go(r - 1, d + 1) }\nfun main() { go(3) }"),
    "an extension": kotlin("fun Cell.go(): Boolean = next().any { it.go() }\nfun main() { Cell().go() }"),
    "a local function": kotlin("fun main() {\n fun go(r: Int) { if (r > 0) go(r - 1) }\n go(3)\n}"),
    "a trailing lambda": kotlin(
      "fun go(r: Int, f: () -> Unit) { if (r > 0) go(r - 1) { f() } }\nfun main() { go(3) {} }",
    ),
    "a companion": kotlin(
      "class A {\n companion object {\n fun go(r: Int) { if (r > 0) go(r - 1) }\n }\n}\nfun main() { A.go(3) }",
    ),
  }),
)("%s is recursion", async (_, files) => expect(await check(RECURSION, files)).toEqual([]));

test.each(
  Object.entries({
    "a comment or string": java('// go(r)\nvoid go(int r) { if (r > 0) s = "go(r)"; }'),
    "an overload": java("void go(int r) { if (r > 0) go(r, 0); } void go(int r, int c) {}"),
    "an overload by type": java('void go(int r) { if (r > 0) go("" + r); } void go(String s) {}'),
    "super.toString()": java('public String toString() { return x ? super.toString() : ""; }', "new A().toString();"),
    "a library's method": java("Stack<A> s; void push(A a) { if (a != null) s.push(a); }", "new A().push(null);"),
    "another class's method": java("class B { void go(int r) {} } B b; void go(int r) { if (r > 0) b.go(r); }"),
    "a list's method": python(
      "class S:\n    def __init__(self, a):\n        self.a = a\n    def pop(self):\n        if self.a: return self.a.pop()\nS([]).pop()\n",
    ),
    "a module's function": python("import time\ndef sleep(n):\n    if n: time.sleep(n)\nsleep(1)\n"),
    "a function named as a method": python(
      "def go(): pass\nclass A:\n    def go(self):\n        if self: go()\nA().go()\n",
    ),
    "a variable named as its function": python("def path():\n    path = []\n    if path: return path\npath()\n"),
    "a field's method": kotlin(
      "class S {\n val a = ArrayDeque<Int>()\n fun addLast(x: Int) { if (x > 0) a.addLast(x) }\n}\nfun main() { S().addLast(1) }",
    ),
    "the library's print": kotlin('fun print(m: Maze) { for (r in m) print("$r") }\nfun main() { print(Maze()) }'),
  }),
)("%s is no recursion", async (_, files) =>
  expect(await check(RECURSION, files)).toEqual(["None of your functions calls itself, directly or through others."]),
);

test("recursion must be used, and the student's own", async () => {
  const go = "def go(n):\n    return n and go(n - 1)\n";
  expect(await check(RECURSION, python(`${go}def solve(): pass\nsolve()\n`))).toEqual([
    "solver.py:1: go is recursive, but the program never uses it.",
  ]);
  expect(await check(RECURSION, python(go), { "main.py": "from solver import go\ngo(3)\n" })).toEqual([]);
  expect(await check(RECURSION, python(`${go}go(3)\n`), python(go))).toHaveLength(1);
});

test("a function's length runs from its name to the end of its code", async () => {
  expect(await check(SHORT, java("/** A. */\n@Deprecated\nvoid go() {\nx();\n}"))).toEqual([]);
  expect(await check(SHORT, python("@cache\ndef go():\n    a()\n    b()\n    # c()\n\n"))).toEqual([]);
  expect(await check(SHORT, kotlin("\r\nfun go() {\r\n\r\n a()\r\n}\r\n"))).toEqual([
    "Main.kt:2: go has 4 lines, and may have at most 3.",
  ]);
});

test("a named function must exist, if only in the starter", async () => {
  const rule = { ...SHORT, function: "go" };
  const main = kotlin("fun main() {\n\n\n\n}");
  expect(await check(rule, main)).toEqual(["There is no function named go."]);
  expect(await check(rule, main, { "Go.kt": "fun go() {\n\n\n\n}" })).toEqual([]);
});

test.each(
  Object.entries({
    "two lines": kotlin("// Finds a route\n// by stack.\nfun go() {}"),
    "KDoc and an annotation": kotlin(`/** ${FIVE} */\n@Suppress("x")\nprivate fun go() {}`),
    "KDoc after imports": kotlin(`import a.b\n\n/** ${FIVE} */\nfun go() = 1`),
    "KDoc after a property": kotlin(
      `class A {\n val x = 1\n\n /** ${FIVE} */\n fun go() = 1\n // ${FIVE}\n fun on() {}\n}`,
    ),
    "Javadoc and an annotation": { "A.java": `class A {\n/** ${FIVE} */\n@Deprecated\nA() {}\n}` },
    "a comment just inside": kotlin(`fun go() {\n // ${FIVE}\n a { b }\n}`),
    "a comment beside one line": kotlin(`fun go() = 1 // ${FIVE}`),
    "a docstring and a BOM": python(`\uFEFFdef go():\n    """${FIVE}"""\n    f = lambda: 1\n`),
    "a comment above a decorator": python(`class A:\n    # ${FIVE}\n    @staticmethod\n    def go(): pass\n`),
    "a comment under def": python(`def go():\n    # ${FIVE}\n    pass\n`),
    "Latin-1": python(Buffer.from("# Trouve la sortie très vite\ndef go(): pass\n", "latin1")),
  }),
)("%s is a comment", async (_, files) => expect(await check(COMMENTS, files)).toEqual([]));

test.each(
  Object.entries({
    "a file's header": python(`# ${FIVE}\n\ndef go(): pass\n`),
    "a class's docstring": python(`class A:\n    """${FIVE}"""\n    def go(self): pass\n`),
    "the end of the line before": kotlin(`val x = 1 // ${FIVE}\nfun go() {}`),
    "a comment further in": kotlin(`fun go() {\n a()\n // ${FIVE}\n}`),
    "a row of stars": kotlin("/* * * * * * * */\nfun go() {}"),
  }),
)("%s is no comment", async (_, files) =>
  expect(await check(COMMENTS, files)).toEqual([
    expect.stringMatching(/:\d: go has no comment, and needs one of at least 5 words\.$/),
  ]),
);

test("only what the student changed is judged", async () => {
  const starter = kotlin("fun load() { a() }\nfun go() {}\n");
  expect(
    await check(COMMENTS, kotlin("fun load() {\r\n a()\r\n}\n// Solves it.\nfun go() { b() }\n"), starter),
  ).toEqual(["Main.kt:5: go has a comment of 2 words, and needs one of at least 5 words."]);
  expect(await check(COMMENTS, { "__MACOSX/._Main.kt": "\0" }, starter)).toEqual([
    "There is no Java, Kotlin or Python source of your own to check.",
  ]);
});

test.each([
  "class A { fun f() {} }",
  "fun f() = all.map { suspend { go(it) } }",
  "class A { companion object { const val WALL = '#' } }\nfun f() { val o = object : R { override fun run() {} } }",
  'fun f() {\n if (r < 0 || c > n) return\n while (a()) ;\n val s = "$open $data"\n out = 1\n field.x = 1\n init()\n}',
  "enum class D(val x: Int) { A(1), B(2); fun f() = 1 }",
  "fun f() {\n val open = a()\n open.add(1)\n data[0] = 1\n val in1 = 1\n in1.go()\n val x = 1\n set(1, 2)\n}",
  "open class A {\n var x = 1\n  private set\n val y: Int\n  get() = 1\n var z = 1\n  set(value) { field = value }\n}",
  'fun f(x: Any) = when (x) {\n is A if x.b -> $$"a"\n else -> 0..<3\n}',
])("valid Kotlin parses: %j", async (text) => expect(await check({ ...SHORT, lines: 40 }, kotlin(text))).toEqual([]));

test("a file that cannot be read is named", async () => {
  expect(await check(SHORT, kotlin("class A\n@Foo"))).toEqual([expect.stringMatching(/^Main.kt:2: .* does not parse/)]);
  expect(await check(SHORT, java("void go() {\nint x = 1\n}"))).toEqual([
    "A.java:3: This file does not parse at or near this line.",
  ]);
  expect(await check(SHORT, python(`x = ${"(".repeat(20_000)}1${")".repeat(20_000)}`))).toEqual([
    "solver.py:1: This file is nested too deeply to check.",
  ]);
  expect(await check(SHORT, python("x = 1\n".repeat(200_000)))).toEqual([
    expect.stringMatching(/^solver.py:1: .* too many to check/),
  ]);
});
