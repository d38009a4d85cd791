import { cpus } from "node:os";
import { resolve } from "node:path";
import { Option, program } from "commander";
import { LONG_RUN, type Pace, SHORT_RUN } from "./measure.js";
import { crowd } from "./sections/crowd.js";
import { exits } from "./sections/exits.js";
import { footprint } from "./sections/footprint.js";
import { generating } from "./sections/generating.js";
import { grading } from "./sections/grading.js";
import { largeMaze } from "./sections/large-maze.js";
import { live } from "./sections/live.js";
import { photo } from "./sections/photo.js";
import { routes } from "./sections/routes.js";
import { scale } from "./sections/scale.js";
import { shortTrips } from "./sections/short-trips.js";
import { thinWalls } from "./sections/thin-walls.js";

const SECTIONS: Readonly<Record<string, (pace: Pace, folder?: string) => void | Promise<void>>> = {
  routes,
  "short-trips": shortTrips,
  live,
  crowd,
  "thin-walls": thinWalls,
  "large-maze": largeMaze,
  exits,
  generating,
  grading,
  footprint,
  scale,
  photo,
};

program
  .name("npm run bench --")
  .description("Runs Clew beside its peers, and checks every answer.")
  .argument("[folder]", "Moving AI maps to use in place of the seeded ones")
  .addOption(new Option("--only <sections...>", "run only these").choices(Object.keys(SECTIONS)))
  .option("--warm", "time routes after a long warm-up")
  .action(
    async (folder: string | undefined, { only = Object.keys(SECTIONS), warm }: { only?: string[]; warm?: true }) => {
      process.stdout.write(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0]?.model}\n`);
      // npm runs scripts in the package's root, and keeps the folder that the user was in.
      for (const name of only)
        await SECTIONS[name](warm ? LONG_RUN : SHORT_RUN, folder && resolve(process.env.INIT_CWD ?? ".", folder));
    },
  );

await program.parseAsync();
