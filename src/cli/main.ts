import { existsSync, readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { packageFile } from "../node/files.js";
import { defineClassroom } from "./commands/classroom.js";
import { AmbiguousFile, Failure, failureJson, raiseStatus, reportFailure, STATUS } from "./terminal/failure.js";
import { printError, printLines, standardOutput } from "./terminal/terminal.js";

/** Every command, in the order that the help lists them. */
const COMMANDS: Readonly<Record<string, () => Promise<{ define(command: Command): void }>>> = {
  exits: () => import("./commands/exits.js"),
  solve: () => import("./commands/solve.js"),
  info: () => import("./commands/info.js"),
  convert: () => import("./commands/convert.js"),
  generate: () => import("./commands/generate.js"),
  book: () => import("./commands/book.js"),
  check: () => import("./commands/check.js"),
  grade: () => import("./commands/grade.js"),
  web: () => import("./commands/web.js"),
};
const COMMAND_NAMES = Object.keys(COMMANDS);

/** Runs the command that the arguments name, loading no other command's code. */
async function runProgram(args: readonly string[]): Promise<void> {
  let wantsJson = false;
  try {
    const program = await programFor(args);
    program.hook("preAction", (_, command) => {
      wantsJson = command.opts().json === true;
    });
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (wantsJson && error instanceof AmbiguousFile) await printLines([failureJson(error, error.file)]);
    if (!(error instanceof CommanderError)) throw error;
    raiseStatus(error.exitCode === 0 ? STATUS.yes : STATUS.failed);
  }
}

async function programFor(args: readonly string[]): Promise<Command> {
  const [first = ""] = args;
  if (COMMAND_NAMES.includes(first)) return await withCommands(newProgram(`clew ${first}`), [first]);
  if (/^[a-z]+$/i.test(first) && first !== "help" && !existsSync(first)) refuseUnknownWord(first);
  const wantsHelp = first === "help" || args.includes("--help") || args.includes("-h");
  const program = defineClassroom(newProgram())
    .option("-V, --version", "print the version")
    .on("option:version", printVersion);
  return wantsHelp ? await withCommands(program.helpCommand(true), COMMAND_NAMES) : program;
}

function newProgram(typed = "clew"): Command {
  return new Command("clew")
    .exitOverride()
    .helpOption("-h, --help", "print this help")
    .configureOutput({
      writeOut: (text) => standardOutput.write(text),
      outputError: (text) => printError(oneLine(text, typed)),
    });
}

async function withCommands(program: Command, names: readonly string[]): Promise<Command> {
  for (const name of names) {
    const { define } = await COMMANDS[name]();
    define(program.command(name));
  }
  return program;
}

/** A bare word that is no file may be a mistyped command. Commander knows which is nearest. */
function refuseUnknownWord(word: string): never {
  const program = newProgram().configureOutput({
    outputError: (text) => {
      const nearest = /\(Did you mean (.*)\)/.exec(text)?.[1];
      throw new Failure(
        `clew: "${word}" is neither a file nor a command; ${nearest ? `did you mean ${nearest}` : "see clew --help"}`,
      );
    },
  });
  for (const name of COMMAND_NAMES) program.command(name);
  return program.parse([word], { from: "user" }) as never;
}

/** Commander's error in the form of Clew's own: what is wrong, and then what to do. */
function oneLine(commanderMessage: string, typed: string): string {
  const [fault, nearest] = commanderMessage.trim().split(/\n\(Did you mean (.*)\)/);
  return `${fault.replace(/^error: /, "clew: ").replace(/\.$/, "")}; ${nearest ? `did you mean ${nearest}` : `see ${typed} --help`}`;
}

/** Commander's own `version` would have every run read the manifest. */
function printVersion(): never {
  const { version } = JSON.parse(readFileSync(packageFile("package.json"), "utf8"));
  standardOutput.write(`${version}\n`);
  throw new CommanderError(STATUS.yes, "commander.version", version);
}

standardOutput.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has closed the pipe, which is not an error. Any output files must still be written.
  if (error.code === "EPIPE") return;
  reportFailure(error, "standard output");
  process.exit(STATUS.failed);
});
process.stderr.on("error", () => process.exit(STATUS.failed));

runProgram(process.argv.slice(2)).catch(reportFailure);
