const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder; check the name",
  EISDIR: "this is a folder; name a file",
  ENOTDIR: "part of this path is not a folder",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EROFS: "this disk is read-only; choose another place",
  ENOSPC: "the disk is full; make room or choose another place",
  EDQUOT: "the disk quota is used up; make room or choose another place",
  EFBIG: "the file is larger than this system allows",
  ENAMETOOLONG: "the name is too long",
};

/** Says in plain words why the system refused to read or write a file. */
export function fileProblem(error: unknown): string | undefined {
  return CAUSES[(error as NodeJS.ErrnoException | undefined)?.code ?? ""];
}
