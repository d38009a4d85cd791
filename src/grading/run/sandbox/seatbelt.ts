// The sandbox of macOS: a Seatbelt profile, which denies all that it does not allow. A later rule wins.

import type { Sandbox } from "../launcher.js";
import type { Rule } from "./view.js";

/** What any program needs to start. Another process's arguments and environment are sysctls too, hence the list. */
const BASE = `(version 1) (deny default)
(allow process-fork process-exec file-read-metadata ipc-posix-sem ipc-posix-shm)
(allow signal process-info* (target same-sandbox))
(allow sysctl-read (sysctl-name-regex #"^(hw|machdep|vm|sysctl|security)\\.")
  (sysctl-name-regex #"^kern\\.(os|version|host|arg|max|ngroups|usrstack|secure_kernel|boottime)"))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo" "com.apple.bsd.dirhelper"))
(allow file-read* (literal "/" "/dev/random" "/dev/urandom" "/dev/zero"))
(allow file-read* file-write* (literal "/dev/null") (subpath "/dev/fd"))`;

/** A sandbox made with `sandbox-exec`. */
export function seatbelt(view: readonly Rule[]): Sandbox {
  return {
    name: "sandbox-exec",
    advice: "It comes with macOS, as /usr/bin/sandbox-exec, but cannot start inside another sandbox.",
    seenAs: (folders) => folders,
    prefix(folders): string[] {
      const rules = [
        ...view.map(({ path, isShown }) => ({ path, effect: `${isShown ? "allow" : "deny"} file-read*` })),
        ...Object.values(folders).map((path) => ({ path, effect: "allow file-read* file-write*" })),
      ];
      // Paths go in as parameters, so that none is ever read as part of the profile.
      const profile = [BASE, ...rules.map(({ effect }, index) => `(${effect} (subpath (param "P${index}")))`)];
      const parameters = rules.flatMap(({ path }, index) => ["-D", `P${index}=${path}`]);
      return ["/usr/bin/sandbox-exec", ...parameters, "-p", profile.join("\n")];
    },
  };
}
