import type { PictureOptions } from "../../draw/picture-options.js";
import { encodePng, encodeToEmbed, shrunk } from "../../node/encode-picture.js";
import { type PicturePlacement, placementOf } from "../../picture/build/placement.js";
import { Failure } from "../terminal/failure.js";
import { type ReportProgress, withProgress } from "../terminal/progress.js";
import type { OutputFlags, PictureFormat, Presentation } from "./output.js";

type DrawPicture = (
  shown: Presentation,
  options: PictureOptions,
  report: ReportProgress,
) => Promise<string | Uint8Array>;

const DRAW: Record<PictureFormat, DrawPicture> = {
  svg: async ({ maze }, options) => (await import("../../draw/svg.js")).toSvg(maze, options),
  png: async ({ maze }, options) => (await import("../../draw/png.js")).toPng(maze, options),
  gif: drawGif,
  pdf: async ({ maze }, options) => (await import("../../pdf.js")).toPdf(maze, options),
};

/** A result to show over the picture that its maze was read from. */
interface OverPicture extends Presentation {
  readonly picture: NonNullable<Presentation["picture"]>;
  readonly placement: PicturePlacement;
}

const DRAW_OVER: Record<PictureFormat, (shown: OverPicture, report: ReportProgress) => Promise<string | Uint8Array>> = {
  png: async ({ picture, route }) => await encodePng(await picture(route)),
  svg: svgOverPicture,
  gif: gifOverPicture,
  pdf: async ({ picture, route, placement }) => {
    const { bytes } = await encodeToEmbed(await picture(route));
    return await (await import("../../draw/pdf/pdf.js")).pictureToPdf(bytes, placement);
  },
};

/** The longer side of an animated picture, in pixels. */
const GIF_SIDE = 1000;

/** The content of a picture file. */
export async function pictureOf(
  presentation: Presentation,
  format: PictureFormat,
  { heatMap, cellSize, lineWidth, paper, title, print }: OutputFlags,
): Promise<string | Uint8Array> {
  const { maze, route, exits, picture } = presentation;
  const placement = placementOf(maze);
  // For a PDF or a GIF, a maze whose cells were recovered looks better redrawn than over its picture.
  const suitsOwnPicture = format === "png" || format === "svg" || placement?.kind === "pixels";
  const given = Object.entries({ cellSize, lineWidth, paper, title, print }).filter(([, value]) => value !== undefined);
  const drawsOverPicture = picture && placement && suitsOwnPicture && !heatMap && given.length === 0;
  // Even a small maze can take a while to animate.
  return await withProgress("Drawing", format === "gif" ? Infinity : maze.rows * maze.columns, async (report) => {
    if (drawsOverPicture) return await DRAW_OVER[format]({ ...presentation, picture, placement }, report);
    const options = { route, exits, heatMap: heatMap ? await heatOf(presentation) : undefined };
    return await DRAW[format](presentation, { ...options, ...Object.fromEntries(given) }, report);
  });
}

async function heatOf({ maze }: Presentation): Promise<PictureOptions["heatMap"]> {
  if (!maze.start) throw new Failure("clew: --heat-map measures from the start, and this maze has none; add --from");
  return (await import("../../queries/distances.js")).distances(maze, maze.start);
}

async function drawGif(
  presentation: Presentation,
  options: PictureOptions,
  report: ReportProgress,
): Promise<Uint8Array> {
  const [{ renderGif, gifSceneSpec }, { animationOf }] = await Promise.all([
    import("../../draw/gif.js"),
    import("../terminal/animate.js"),
  ]);
  const subject = gifSceneSpec(presentation.maze, options);
  return renderGif(subject, options.print ? undefined : await animationOf(presentation), report);
}

async function svgOverPicture({ picture, route, placement }: OverPicture): Promise<string> {
  const { type, bytes } = await encodeToEmbed(await picture(route));
  return (await import("../../draw/svg.js")).pictureToSvg(`data:${type};base64,${bytes.toString("base64")}`, placement);
}

async function gifOverPicture(shown: OverPicture, report: ReportProgress): Promise<Uint8Array> {
  const [{ renderPictureGif }, { cellsUnder }, { animationOf }] = await Promise.all([
    import("../../draw/picture-gif.js"),
    import("../../picture/build/overlay.js"),
    import("../terminal/animate.js"),
  ]);
  const unsolved = await shrunk(await shown.picture(undefined), GIF_SIDE);
  const solved = await shrunk(await shown.picture(shown.route), GIF_SIDE);
  const cells = cellsUnder(shown.placement, solved);
  return renderPictureGif({ unsolved, solved, cells }, await animationOf(shown), report);
}
