import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { readMaze } from "../../src/node.js";
import { clew, write } from "../support/command.js";
import { tilesOf } from "./support.js";
import { LAND, layer, level, ROCK } from "./tiled-maps.js";

const data = deflateSync(Uint32Array.of(1, 2, ROCK)).toString("base64");
const packed = { ...layer([0, 0, 0]), encoding: "base64", compression: "zlib", data };
const mapUsing = (source) => write("maps/level.tmj", level([packed], { tilesets: [{ firstgid: 1, source }] }));
const tileset = write("art/forêt.json", JSON.stringify(LAND));

test("a tileset is found from the map's folder", async () => {
  const map = mapUsing("../art/forêt.json");
  expect(tilesOf(await readMaze(pathToFileURL(map)))).toEqual(["..#"]);
  const { stdout } = clew(["solve", map, "--from-xy", "0,0", "--to-xy", "1,0", "--json"]);
  expect(JSON.parse(stdout).cost).toBe(5);
});

test.each([
  ["gone.tsj", /"gone.tsj" cannot be read \(there is no such file/],
  ["folder.tsj", /not a plain file/],
  ["other.json", /"other.json" is some other kind of JSON/],
  ["broken.tsj", /line 1, column 9: this is not valid JSON/],
  [tileset, /its path is not relative/],
])("a tileset that cannot be used is named: %#", async (source, message) => {
  write("maps/folder.tsj/file", "");
  write("maps/other.json", '{"name":"app"}');
  write("maps/broken.tsj", '{"name":');
  await expect(readMaze(mapUsing(source))).rejects.toThrow(message);
});

test("a conversion replaces neither the map nor its tileset, which hold more than the maze", () => {
  const map = mapUsing("../art/forêt.json");
  for (const file of [map, tileset]) {
    const before = readFileSync(file, "utf8");
    expect(clew(["convert", map, "--as", "json", "-o", file]).stderr).toContain("would replace an input");
    expect(readFileSync(file, "utf8")).toBe(before);
  }
});
