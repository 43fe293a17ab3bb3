import { blankCanvas } from "../art/shapes.js";
import { Cache } from "./cache.js";

/** @import { Spot } from "@tessera/client" */
/** @import { Pen } from "../art/shapes.js" */
/** @import { Camera } from "./camera.js" */

/**
 * @typedef {object} Art A picture, and the metres that it takes up around its origin.
 * @property {string} key the same for pictures that look the same
 * @property {number} halfWidth
 * @property {number} above
 * @property {number} below
 * @property {(pen: Pen) => void} paint
 */

/** Paints each picture once and then copies it, which is many times quicker. */
export class Sprites {
  /** @type {Cache<HTMLCanvasElement>} */
  #cache = new Cache(1500);
  #camera;

  /** @param {Camera} camera */
  constructor(camera) {
    this.#camera = camera;
  }

  /**
   * @param {Pen} pen
   * @param {Art} art
   * @param {Spot} spot
   */
  draw(pen, art, { x, y }) {
    const { scale } = this.#camera;
    const [left, top] = [Math.ceil(art.halfWidth * scale), Math.ceil(art.above * scale)];
    const sprite = this.#cache.get(art.key, () => {
      const own = blankCanvas(2 * left, top + Math.ceil(art.below * scale));
      own.setTransform(scale, 0, 0, scale, left, top);
      art.paint(own);
      return own.canvas;
    });
    pen.drawImage(sprite, this.#camera.pixelX(x) - left, this.#camera.pixelY(y) - top);
  }
}
