/** The id of the tile that collides. */
export const ROCK = 3;

/** A custom property. */
export const property = (name, value) => ({ name, value });

/** A tileset of grass, mud, rock and road. */
export const LAND = {
  name: "land",
  tilewidth: 32,
  tilecount: 4,
  tiles: [
    { id: 3, properties: [property("cost", 0.5), property("collides", false)] },
    { id: 1, properties: [property("cost", 5)] },
    { id: 2, properties: [property("collides", true)] },
  ],
};

/** A layer of one row. */
export const layer = (data) => ({ type: "tilelayer", name: "ground", width: data.length, height: 1, data });

/** A map's file. */
export function level(layers, fields = {}) {
  const map = {
    type: "map",
    orientation: "orthogonal",
    width: layers[0]?.width,
    height: 1,
    tilewidth: 32,
    tileheight: 32,
  };
  return JSON.stringify({ ...map, layers, tilesets: [{ firstgid: 1, ...LAND }], ...fields }, null, 1);
}
