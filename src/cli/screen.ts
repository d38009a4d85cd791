/** The other screen, without a cursor or line wrapping, and the way back. */
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[2J";
const LEAVE = "\x1b[?7h\x1b[?25h\x1b[?1049l";
const ERASE_REST = "\x1b[K";
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGTSTP"] as const;

/** The whole terminal, borrowed until `close`. It is handed back as it was, even on Ctrl-C or Ctrl-Z. */
export class Screen {
  #shown: readonly string[] = [];

  constructor() {
    this.#open();
  }

  /** Shows some lines, writing only those that have changed. */
  show(lines: readonly string[]): void {
    const changes = lines.map((line, row) => (line === this.#shown[row] ? "" : `\x1b[${row + 1}H${ERASE_REST}${line}`));
    process.stdout.write(changes.join(""));
    this.#shown = lines;
  }

  /** Puts back what the terminal showed before. */
  close(): void {
    for (const signal of SIGNALS) process.off(signal, this.#passOn);
    process.stdout.write(LEAVE);
  }

  #open(): void {
    for (const signal of SIGNALS) process.on(signal, this.#passOn);
    process.stdout.write(ENTER);
    this.#shown = [];
  }

  readonly #passOn = (signal: NodeJS.Signals): void => {
    this.close();
    process.kill(process.pid, signal);
    // Only a process that was stopped, and has now been resumed, comes this far.
    if (signal === "SIGTSTP") this.#open();
  };
}
