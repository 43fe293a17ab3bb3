import { paintLitter } from "../art/litter.js";
import { blankCanvas } from "../art/shapes.js";
import { paintSoil } from "../art/soil.js";
import { Cache } from "./cache.js";

/** @import { Terrain } from "@tessera/client" */
/** @import { Pen } from "../art/shapes.js" */
/** @import { Camera } from "./camera.js" */

/** Small enough that painting one does not hold up a frame. Wildwood's tiles are one metre across. */
const CHUNK_TILES = 4;
const SOIL_PIXELS_PER_TILE = 20;
/** Soil is painted this far past a chunk, so that stretching it leaves no seam. */
const BLEED_TILES = 0.1;

/** One map's ground, painted in square chunks as they come near the screen. */
export class Ground {
  /** @type {Cache<HTMLCanvasElement>} */
  #chunks;
  #terrain;
  #camera;

  /**
   * @param {Terrain} terrain
   * @param {Camera} camera
   */
  constructor(terrain, camera) {
    this.#terrain = terrain;
    this.#camera = camera;
    const side = CHUNK_TILES * camera.scale;
    this.#chunks = new Cache(2 * (camera.width / side + 4) * (camera.height / side + 4));
  }

  /** @param {Pen} pen */
  draw(pen) {
    const camera = this.#camera;
    for (const [column, row] of this.#corners(0)) {
      pen.drawImage(this.#chunk(column, row), camera.pixelX(column), camera.pixelY(row));
    }
    // One chunk a frame ahead of need, so that walking never has to paint a whole row at once.
    const next = this.#corners(CHUNK_TILES).find(([column, row]) => !this.#chunks.has(`${column} ${row}`));
    if (next) this.#chunk(next[0], next[1]);
  }

  /** @param {number} marginMetres */
  #corners(marginMetres) {
    const { left, top, right, bottom } = this.#camera.bounds(marginMetres);
    const corners = [];
    for (let row = Math.floor(top / CHUNK_TILES) * CHUNK_TILES; row < bottom; row += CHUNK_TILES) {
      for (let column = Math.floor(left / CHUNK_TILES) * CHUNK_TILES; column < right; column += CHUNK_TILES) {
        corners.push([column, row]);
      }
    }
    return corners;
  }

  /**
   * @param {number} left
   * @param {number} top
   */
  #chunk(left, top) {
    return this.#chunks.get(`${left} ${top}`, () => {
      const { scale } = this.#camera;
      const pen = blankCanvas(CHUNK_TILES * scale, CHUNK_TILES * scale);
      pen.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
      const side = CHUNK_TILES + 2 * BLEED_TILES;
      const area = { left: left - BLEED_TILES, top: top - BLEED_TILES, columns: side, rows: side };
      pen.drawImage(paintSoil(this.#terrain, area, SOIL_PIXELS_PER_TILE), area.left, area.top, side, side);
      for (let row = top - 1; row <= top + CHUNK_TILES; row++) {
        for (let column = left - 1; column <= left + CHUNK_TILES; column++) {
          paintLitter(pen, this.#terrain, column, row);
        }
      }
      return pen.canvas;
    });
  }
}
