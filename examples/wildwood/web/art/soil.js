import { ease, mix, noise } from "./noise.js";
import { blankCanvas } from "./shapes.js";
import { themeOf } from "./themes.js";

/** @import { Terrain } from "@tessera/client" */
/** @import { Layer } from "./themes.js" */

/** @typedef {{ left: number, top: number, columns: number, rows: number }} Area in tiles */

/** Tiles this far outside an area can still colour it. */
const REACH = 4;

/**
 * Paints an area's ground pixel by pixel, with the tiles' square edges rounded and frayed.
 *
 * @param {Terrain} terrain
 * @param {Area} area
 * @param {number} pixelsPerTile
 */
export function paintSoil(terrain, area, pixelsPerTile) {
  const [width, height] = [Math.round(area.columns * pixelsPerTile), Math.round(area.rows * pixelsPerTile)];
  const coats = themeOf(terrain.scene.map)
    .layers.map((layer) => ({ layer, mask: maskOf(terrain, area, layer) }))
    .filter(({ mask }) => mask.includes(1));
  const stride = Math.ceil(area.columns) + 2 * REACH;
  const [originX, originY] = [Math.floor(area.left) - REACH, Math.floor(area.top) - REACH];
  const image = new ImageData(width, height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const x = area.left + ((pixel % width) + 0.5) / pixelsPerTile;
    const y = area.top + (Math.floor(pixel / width) + 0.5) / pixelsPerTile;
    const fine = noise(x * 4, y * 4, 1);
    const mottle = 0.55 * noise(x / 4, y / 3, 2) + 0.3 * noise(x, y * 1.3, 3) + 0.15 * fine;
    const maskX = x - originX + (noise(x * 1.4, y * 1.4, 4) - 0.5) * 0.4 + (fine - 0.5) * 0.14;
    const maskY = y - originY + (noise(x * 1.4, y * 1.4, 5) - 0.5) * 0.4 + (fine - 0.5) * 0.14;
    let red = 0;
    let green = 0;
    let blue = 0;
    for (const { layer, mask } of coats) {
      let cover = layer.opacity ?? 1;
      if (layer.edge) {
        let share = blurred(mask, stride, maskX, maskY);
        if (layer.insetMetres) share = Math.min(share, blurred(mask, stride, maskX, maskY + layer.insetMetres));
        cover *= ease((share - layer.edge[0]) / (layer.edge[1] - layer.edge[0]));
        if (cover === 0) continue;
      }
      const shade = layer.streaked ? noise(x * 4, y * 0.7, 6) : mottle;
      const dark = layer.colours[0];
      const light = layer.colours[1];
      red = mix(red, mix(dark >> 16, light >> 16, shade), cover);
      green = mix(green, mix((dark >> 8) & 255, (light >> 8) & 255, shade), cover);
      blue = mix(blue, mix(dark & 255, light & 255, shade), cover);
    }
    image.data[pixel * 4] = red;
    image.data[pixel * 4 + 1] = green;
    image.data[pixel * 4 + 2] = blue;
    image.data[pixel * 4 + 3] = 255;
  }
  const pen = blankCanvas(width, height);
  pen.putImageData(image, 0, 0);
  return pen.canvas;
}

/**
 * 1 for each tile in and around the area that the layer covers. The map's edge tiles go on for ever.
 *
 * @param {Terrain} terrain
 * @param {Area} area
 * @param {Layer} layer
 */
function maskOf(terrain, area, { tiles }) {
  const [columns, rows] = [Math.ceil(area.columns) + 2 * REACH, Math.ceil(area.rows) + 2 * REACH];
  /** @type {(index: number, count: number) => number} */
  const inside = (index, count) => Math.min(count - 1, Math.max(0, Math.floor(index) - REACH));
  return new Uint8Array(columns * rows).map((_, at) => {
    const column = inside(area.left + (at % columns), terrain.scene.columns);
    const row = inside(area.top + Math.floor(at / columns), terrain.scene.rows);
    return !tiles || tiles.includes(terrain.tile(column, row)?.name ?? "") ? 1 : 0;
  });
}

/**
 * The mask's nine nearest tiles, weighted by a quadratic spline.
 *
 * @type {(mask: Uint8Array, stride: number, x: number, y: number) => number}
 */
function blurred(mask, stride, x, y) {
  const at = Math.floor(y) * stride + Math.floor(x);
  const across = x % 1;
  const above = spline(mask[at - stride - 1], mask[at - stride], mask[at - stride + 1], across);
  const level = spline(mask[at - 1], mask[at], mask[at + 1], across);
  const below = spline(mask[at + stride - 1], mask[at + stride], mask[at + stride + 1], across);
  return spline(above, level, below, y % 1);
}

/** @type {(before: number, here: number, after: number, share: number) => number} */
const spline = (before, here, after, share) =>
  here + ((before - here) * (1 - share) * (1 - share) + (after - here) * share * share) / 2;
