import { reportFailure, STATUS } from "./failure.js";
import { runProgram } from "./program.js";

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has seen enough, which is no fault.
  if (error.code === "EPIPE") process.exit();
  reportFailure(error, "standard output");
  process.exit(STATUS.failed);
});
process.stderr.on("error", () => process.exit(STATUS.failed));

runProgram(process.argv.slice(2)).catch(reportFailure);
