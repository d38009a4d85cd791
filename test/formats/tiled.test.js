import { deflateSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { distances, isFloor, parse, serialize } from "../../src/index.js";
import { forAll } from "../support/property.js";
import { at, faultOf, tilesOf } from "./support.js";
import { LAND, layer, level, property, ROCK } from "./tiled-maps.js";

const [GRASS, MUD, ROAD] = [1, 2, 4];
const base64 = (compression, compress) => (ids) => ({
  encoding: "base64",
  compression,
  data: compress(Buffer.from(Uint32Array.from(ids).buffer)).toString("base64"),
});
const ENCODINGS = {
  csv: (data) => ({ data }),
  base64: base64("", (bytes) => bytes),
  zlib: base64("zlib", deflateSync),
  gzip: base64("gzip", gzipSync),
};

/** A row of tiles in a tileset whose first tile has some properties. */
const withTile = (properties, ids = [1, 2]) =>
  level([layer(ids)], { tilesets: [{ firstgid: 1, name: "own", tilecount: 2, tiles: [{ id: 0, properties }] }] });

function warningsOf(text) {
  const warnings = [];
  parse(text, { onWarning: (warning) => warnings.push(warning) });
  return warnings;
}

test("a cell is a wall if any tile collides or there is none, and otherwise has the topmost cost", () => {
  const COSTS = { [MUD]: 5, [ROAD]: 0.5 };
  const tile = fc.record({ id: fc.constantFrom(0, 0, GRASS, MUD, ROCK, ROAD), flips: fc.nat(15) });
  const stack = fc.array(fc.record({ tile, encoding: fc.constantFrom(...Object.keys(ENCODINGS)) }), { minLength: 1 });
  forAll(fc.tuple(stack, fc.nat(3), fc.nat(6)), ([layers, first, last]) => {
    const all = layers.map(({ tile: { id, flips }, encoding }, index) => ({
      ...layer([0, 0]),
      ...ENCODINGS[encoding]([index === 0 ? GRASS : 0, id + flips * 2 ** 28]),
    }));
    const group = { type: "group", visible: false, layers: [{ type: "group", layers: all.splice(first, last) }] };
    const maze = parse(level(all.toSpliced(first, 0, group, { type: "objectgroup", objects: [] }), { width: 2 }));
    const ids = layers.map(({ tile }) => tile.id).filter(Boolean);
    const isWall = ids.length === 0 || ids.includes(ROCK);
    expect(isFloor(maze, at(0, 1))).toBe(!isWall);
    if (!isWall) expect(distances(maze, at(0, 0)).at(at(0, 1))).toBe(COSTS[ids.findLast((id) => id in COSTS)] ?? 1);
  });
});

test.each(Object.keys(ENCODINGS))("%s data runs row after row", (name) => {
  const rows = { ...layer([0, 0, 0]), height: 2, ...ENCODINGS[name]([GRASS, ROCK, GRASS, 0, GRASS, GRASS]) };
  expect(tilesOf(parse(level([rows], { height: 2 })))).toEqual([".#.", "#.."]);
});

test("an id belongs to the last tileset that starts at or below it, and one that is not used is not needed", () => {
  const tilesets = [
    { ...LAND, firstgid: 11 },
    { firstgid: 1, tilecount: 10 },
    { firstgid: 20, source: "art.tsx" },
  ];
  expect(tilesOf(parse(level([layer([3, 10, 11, 13])], { tilesets })))).toEqual(["...#"]);
});

test("properties are read as Tiled wrote them before 1.2", () => {
  const tileproperties = { 0: { collides: "false" }, 1: { cost: "2.5" }, 2: { collides: true } };
  const tilesets = [{ firstgid: 1, tiles: { 1: { probability: 0.5 } }, tileproperties }];
  const maze = parse(level([layer([1, 2, 3])], { version: 1, tilesets }));
  expect([tilesOf(maze), distances(maze, at(0, 0)).at(at(0, 1))]).toEqual([["..#"], 2.5]);
});

test("a map in a code fence is read", () => {
  expect(tilesOf(parse(`My level\n\`\`\`json\n${level([layer([GRASS, ROCK])])}\n\`\`\`\n`))).toEqual([".#"]);
});

describe("a warning", () => {
  const shifted = (offsetx) =>
    level([{ type: "group", offsetx, layers: [{ ...layer([1, ROCK]), offsetx }] }], { width: 2 });

  test.each([
    [withTile([property("solid", true)]), /every tile is floor.*"collides".*\["solid"\]/],
    [withTile([property("collides", false)]), /every tile is floor/],
    [level([layer([ROCK, 0])]), /no floor, since a cell with no tile is a wall/],
    [level([layer([ROCK, 9])]), /1 missing tile.*tile 8 of the tileset "land"/],
    [shifted(10), /"ground" is offset by 20,0 pixels/],
  ])("names its cause: %#", (text, warning) => expect(warningsOf(text)).toEqual([expect.stringMatching(warning)]));

  test("is not given for an ordinary level", () => expect(warningsOf(shifted(2))).toEqual([]));
});

describe("a refusal", () => {
  const changed = (fields) => level([{ ...layer([1, 1]), ...fields }], { width: 2 });

  test.each([
    [level([layer([1])], { infinite: true }), /infinite; .*turn off Infinite/],
    [level([layer([1])], { orientation: "hexagonal" }), /is "hexagonal"/],
    [level([layer([1])], { tilesets: [{ firstgid: 1, source: "forêt.tsj" }] }), /"forêt.tsj" .*not at hand.*Embed/],
    [level([layer([1])], { tilesets: [{ firstgid: 1, source: "land.tsx" }] }), /"land.tsx" is not a .tsj.*Embed/],
    [level([layer([1])], { tilesets: [] }), /tile 1, which is in none of its tilesets/],
    [level([], { width: 2 }), /no tile layer/],
    [level([layer([1])], { width: 100_000, height: 100_000 }), /too large/],
    [changed({ encoding: "base64", compression: "zstd", data: "" }), /"ground" is compressed with "zstd"/],
    [changed({ encoding: "base64", data: "#" }), /"ground" is damaged/],
    [changed({ data: [1] }), /"ground" do not fit/],
    [changed(ENCODINGS.gzip([1])), /"ground" do not fit/],
    [changed(ENCODINGS.zlib(new Uint32Array(1_000_000))), /"ground" do not fit/],
    [changed({ data: [1, -1] }), /data\[1\] in the layer "ground" is -1/],
    [withTile([property("cost", 0)]), /"cost" on tile 0 of the tileset "own" is 0/],
    [withTile([property("collides", "top")]), /"collides" on tile 0 .* is "top"/],
    [JSON.stringify({ ...LAND, type: "tileset" }), /tileset, not a map/],
    ['<?xml version="1.0"?>\n<map version="1.10" orientation="orthogonal">\n</map>\n', /TMX.*Export As/],
  ])("names its cause: %#", (text, message) => expect(faultOf(() => parse(text)).message).toMatch(message));

  test("says how to read a map that was given as Clew's JSON", () => {
    expect(() => parse(level([layer([1])]), { inputFormat: "json" })).toThrow('`inputFormat: "tiled"`');
    expect(tilesOf(parse(level([layer([1])]), { inputFormat: "tiled" }))).toEqual(["."]);
  });

  test("is given for writing like a map", () => {
    const like = level([layer([1])]);
    expect(() => serialize(parse(like), { like })).toThrow("cannot write");
  });

  test("is a MazeError, whatever a field holds", () => {
    const text = level(
      [{ type: "group", layers: [layer([1, 2, 3]), { ...layer([0, 0, 0]), ...ENCODINGS.zlib([1, 2, 3]) }] }],
      { width: 3 },
    );
    forAll(
      fc.tuple(fc.nat(80), fc.jsonValue({ maxDepth: 1 })),
      ([target, junk]) => {
        let field = 0;
        const spoilt = JSON.stringify(JSON.parse(text), (_, value) => (field++ === target ? junk : value));
        expect(() => faultOf(() => parse(spoilt, { inputFormat: "tiled" }))).not.toThrow();
      },
      500,
    );
  });
});
