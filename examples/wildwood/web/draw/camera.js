/** @import { Scene, Spot } from "@tessera/client" */
/** @import { Pen } from "../art/shapes.js" */

const FOLLOW_MILLIS = 180;
const JUMP_METRES = 12;

/** Which part of the world the canvas shows. Its pixels are the canvas's own, not those of CSS. */
export class Camera {
  #x = NaN;
  #y = NaN;
  #left = 0;
  #top = 0;

  /**
   * @param {number} width
   * @param {number} height
   * @param {number} scale pixels per metre, a whole number
   */
  constructor(width, height, scale) {
    this.width = width;
    this.height = height;
    this.scale = scale;
  }

  /**
   * @param {Spot} target
   * @param {Scene} scene
   * @param {number} elapsedMillis
   */
  follow(target, { columns, rows }, elapsedMillis) {
    const near = Math.hypot(target.x - this.#x, target.y - this.#y) < JUMP_METRES;
    const lag = Math.exp(-elapsedMillis / FOLLOW_MILLIS);
    this.#x = near ? target.x + (this.#x - target.x) * lag : target.x;
    this.#y = near ? target.y + (this.#y - target.y) * lag : target.y;
    this.#left = this.#edge(this.#x, target.x, this.width, columns);
    this.#top = this.#edge(this.#y, target.y, this.height, rows);
  }

  /** @param {number} metres */
  pixelX(metres) {
    return Math.round(metres * this.scale) - this.#left;
  }

  /** @param {number} metres */
  pixelY(metres) {
    return Math.round(metres * this.scale) - this.#top;
  }

  /** @type {(x: number, y: number) => Spot} */
  spotAt = (x, y) => ({ x: (x + this.#left) / this.scale, y: (y + this.#top) / this.scale });

  /** @param {number} marginMetres */
  bounds(marginMetres) {
    const [from, to] = [this.spotAt(0, 0), this.spotAt(this.width, this.height)];
    return {
      left: Math.floor(from.x - marginMetres),
      top: Math.floor(from.y - marginMetres),
      right: Math.ceil(to.x + marginMetres),
      bottom: Math.ceil(to.y + marginMetres),
    };
  }

  /**
   * @param {Spot} spot
   * @param {number} marginMetres
   */
  shows(spot, marginMetres) {
    const [x, y, margin] = [this.pixelX(spot.x), this.pixelY(spot.y), marginMetres * this.scale];
    return x > -margin && y > -margin && x < this.width + margin && y < this.height + margin;
  }

  /**
   * Lets `paint` draw in metres from a spot.
   *
   * @param {Pen} pen
   * @param {Spot} spot
   * @param {() => void} paint
   */
  at(pen, spot, paint) {
    pen.save();
    pen.setTransform(this.scale, 0, 0, this.scale, this.pixelX(spot.x), this.pixelY(spot.y));
    paint();
    pen.restore();
  }

  /** @type {(centre: number, target: number, pixels: number, mapMetres: number) => number} */
  #edge = (centre, target, pixels, mapMetres) => {
    const spare = mapMetres * this.scale - pixels;
    // Rounded as a distance from the target, so that a walking player does not shiver by a pixel.
    const edge = Math.round(target * this.scale) - Math.round((target - centre) * this.scale + pixels / 2);
    return spare < 0 ? Math.round(spare / 2) : Math.min(spare, Math.max(0, edge));
  };
}
