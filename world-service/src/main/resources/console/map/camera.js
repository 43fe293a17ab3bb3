/** @typedef {import("./scene.js").Point} Point */

const MARGIN_PIXELS = 16;
const MAX_PIXELS_PER_METRE = 80;

/** Converts between the map's metres and the canvas's CSS pixels. */
export class Camera {
  width = 1;
  height = 1;
  #zoom = 1;
  #centre = { x: 0, y: 0 };

  /** @param {Point} size of the map */
  constructor(size) {
    this.size = size;
    this.fit();
  }

  get scale() {
    const room = (/** @type {number} */ pixels) => Math.max(1, pixels - 2 * MARGIN_PIXELS);
    return this.#zoom * Math.min(room(this.width) / this.size.x, room(this.height) / this.size.y);
  }

  fit() {
    this.#zoom = 1;
    this.#centre = { x: this.size.x / 2, y: this.size.y / 2 };
  }

  /** @param {Point} point */
  toScreen({ x, y }) {
    return {
      x: (x - this.#centre.x) * this.scale + this.width / 2,
      y: (y - this.#centre.y) * this.scale + this.height / 2,
    };
  }

  /** @param {Point} pixel */
  toMap({ x, y }) {
    return {
      x: (x - this.width / 2) / this.scale + this.#centre.x,
      y: (y - this.height / 2) / this.scale + this.#centre.y,
    };
  }

  /**
   * Drags the map, but never out of sight.
   *
   * @param {number} right pixels
   * @param {number} down pixels
   */
  pan(right, down) {
    this.#centre = {
      x: Math.min(this.size.x, Math.max(0, this.#centre.x - right / this.scale)),
      y: Math.min(this.size.y, Math.max(0, this.#centre.y - down / this.scale)),
    };
  }

  /**
   * @param {number} factor
   * @param {Point} pixel what is under it stays there
   */
  zoom(factor, pixel = { x: this.width / 2, y: this.height / 2 }) {
    const held = this.toMap(pixel);
    this.#zoom = Math.max(1, this.#zoom * Math.min(factor, MAX_PIXELS_PER_METRE / this.scale));
    const moved = this.toScreen(held);
    this.pan(pixel.x - moved.x, pixel.y - moved.y);
  }
}
