import { existsSync, readdirSync, readFileSync } from "node:fs";

/** Ends every process in a group at once. */
export function killGroup(group: number): void {
  signalGroup(group, "SIGKILL");
}

/** Whether any process in a group is still running. */
export function isGroupRunning(group: number): boolean {
  if (!signalGroup(group, 0)) return false;
  // In a container nothing may ever collect a finished orphan, and it stays in its group.
  return !existsSync("/proc/self/stat") || readdirSync("/proc").some((entry) => isRunningMember(entry, group));
}

function signalGroup(group: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-group, signal);
  } catch {
    return false;
  }
}

function isRunningMember(pid: string, group: number): boolean {
  if (!/^\d+$/.test(pid)) return false;
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    const [state, , itsGroup] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return Number(itsGroup) === group && state !== "Z";
  } catch {
    return false;
  }
}
