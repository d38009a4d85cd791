import { readFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { expect, test } from "vitest";
import { generate, toSvg } from "../../src/index.js";
import { encodeToEmbed } from "../../src/node/encode-picture.js";
import { linePixelsOver } from "../../src/picture/build/route-line.js";
import { describeWithPoppler, poppler } from "../pdf/poppler.js";
import { clew, scratch, write } from "../support/command.js";

const round = toSvg(generate({ shape: "circle", rows: 6, seed: 1 }), { cellSize: 30 });
write("round.png", await sharp(Buffer.from(round)).png().toBuffer());

function saved(name, ...flags) {
  expect(clew(["solve", "round.png", "-o", name, ...flags]).status).toBe(0);
  return readFileSync(join(scratch, name));
}

/** Expects the paper round a circle to be white, and the route to be far more than a hairline. */
async function expectSolvedCircle(image) {
  const trimmed = await image.flatten({ background: "#ffffff" }).trim().resize(200, 200, { fit: "fill" });
  const data = await trimmed.raw().toBuffer();
  const pixels = Array.from({ length: 200 * 200 }, (_, pixel) => data.subarray(3 * pixel, 3 * pixel + 3));
  expect(Math.min(...pixels[10 * 200 + 10])).toBeGreaterThan(240);
  expect(pixels.filter(([red, , blue]) => blue > red + 150).length).toBeGreaterThan(500);
}

test.each([[["own.svg"]], [["redrawn.png", "--cell-size", 4]]])(
  "a round picture saved as %j shows its route",
  async (args) => {
    await expectSolvedCircle(sharp(saved(...args)));
  },
);

test("a GIF plays the search over a round picture, and ends on its route", async () => {
  const gif = saved("round.gif");
  const { pages } = await sharp(gif).metadata();
  expect(pages).toBeGreaterThan(10);
  await expectSolvedCircle(sharp(gif, { page: pages - 1 }));
});

describeWithPoppler("a PDF of a round picture", () => {
  test("shows its route", async () => {
    await expectSolvedCircle(sharp(poppler("pdftoppm", saved("round.pdf"), "-png", "-r", 50)));
  });
});

test("clew info gives a curved route's length in pixels, and its JSON in steps", () => {
  const [length] = /[\d,]+ pixels/.exec(clew(["solve", "round.png"]).stdout);
  expect(clew(["info", "round.png"]).stdout).toMatch(new RegExp(`Route +${length}\n`));
  expect(JSON.parse(clew(["info", "round.png", "--json"]).stdout).steps).toBeGreaterThan(0);
});

test("a large grainy photo is embedded within the 10 MB that libxml2 reads", async () => {
  const size = { width: 3000, height: 3000 };
  const noise = { type: "gaussian", mean: 128, sigma: 60 };
  const data = await sharp({ create: { ...size, channels: 4, background: "#808080", noise } })
    .raw()
    .toBuffer();
  const { type, bytes } = await encodeToEmbed({ ...size, data });
  expect(type).toBe("image/jpeg");
  expect(bytes.toString("base64").length).toBeLessThan(10_000_000);
});

test("a route on a large picture takes most of a narrow corridor, and never more", () => {
  const width = linePixelsOver({ corridor: 20, width: 4000, height: 3000 });
  expect(width).toBeGreaterThan(15);
  expect(width).toBeLessThan(20);
});
