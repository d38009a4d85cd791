// Running students' code as another user, who can be kept from Clew, the answers and the results.

import { spawnSync } from "node:child_process";
import { lchownSync } from "node:fs";
import { MazeError, quote } from "../../grid/errors.js";
import { entriesOf } from "../file-tree.js";

/** A user of this machine. */
export interface User {
  readonly uid: number;
  readonly gid: number;
}

/** Looks up a user whom Clew can become. */
export function userNamed(name: string): User {
  const [uid, gid] = ["-u", "-g"].map((flag) =>
    Number.parseInt(spawnSync("id", [flag, "--", name], { encoding: "utf8" }).stdout, 10),
  );
  const refusal = (reason: string): MazeError => new MazeError("invalid-option", [{ option: "user" }, reason]);
  if (Number.isNaN(uid + gid)) throw refusal(` is ${quote(name)}, but this machine has no such user`);
  if (process.getuid?.() !== 0) throw refusal(" works only when Clew itself runs as root");
  return { uid, gid };
}

/** Gives a user a folder and all that it holds. */
export function giveFolder(folder: string, { uid, gid }: User): void {
  for (const { path } of entriesOf(folder, () => true)) lchownSync(path, uid, gid);
  lchownSync(folder, uid, gid);
}

/** Touches a user's files with that user's rights, so that a link swapped in meanwhile leads nowhere private. */
export function actingAs<Result>(user: User | undefined, work: () => Result): Result {
  if (!user) return work();
  const gid = process.getegid?.() ?? 0;
  process.setegid?.(user.gid);
  process.seteuid?.(user.uid);
  try {
    return work();
  } finally {
    process.seteuid?.(0);
    process.setegid?.(gid);
  }
}
