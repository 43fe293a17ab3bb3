import { chance, noise } from "../art/noise.js";
import { sceneryFor } from "../art/scenery.js";
import { line, oval } from "../art/shapes.js";
import { themeOf } from "../art/themes.js";

/** @import { Spot, Terrain } from "@tessera/client" */
/** @import { Pen } from "../art/shapes.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Art } from "./sprites.js" */

/** What a map has besides its ground: things that stand on it, ripples, and motes in the air. */
export class Landscape {
  /** @type {(Spot & { art: Art, light?: string })[]} */
  props = [];
  /** @type {Spot[]} */
  openWater = [];

  /** @param {Terrain} terrain */
  constructor(terrain) {
    this.theme = themeOf(terrain.scene.map);
    for (let row = 0; row < terrain.scene.rows; row++) {
      for (let column = 0; column < terrain.scene.columns; column++) this.#survey(terrain, column, row);
    }
  }

  /** @type {(pen: Pen, camera: Camera, seconds: number) => void} */
  drawRipples = (pen, camera, seconds) => {
    for (const spot of this.openWater.filter((water) => camera.shows(water, 1))) {
      const phase = seconds * 1.1 + spot.x * 7 + spot.y * 13;
      const x = Math.cos(phase) * -0.15;
      if (Math.sin(phase) <= 0) continue;
      camera.at(pen, spot, () => {
        pen.globalAlpha = Math.sin(phase) * 0.5;
        line(pen, "#eaffff", 0.04, x - 0.24, 0, x - 0.08, 0.04, x + 0.08, -0.01, x + 0.24, 0.03);
      });
    }
  };

  /** @type {(pen: Pen, camera: Camera, seconds: number) => void} */
  drawMotes = (pen, camera, seconds) => {
    const { left, top, right, bottom } = camera.bounds(2);
    for (let row = top >> 2; row <= bottom >> 2; row++) {
      for (let column = left >> 2; column <= right >> 2; column++) {
        const phase = chance(column, row) * 100 + seconds * 0.3;
        if (Math.sin(phase * 2) <= 0) continue;
        const spot = { x: column * 4 + 2 + Math.sin(phase) * 2, y: row * 4 + 2 + Math.cos(phase * 0.7) * 2 };
        camera.at(pen, spot, () => {
          pen.globalAlpha = Math.sin(phase * 2) * 0.7;
          oval(pen, this.theme.motes, 0, 0, 0.045);
        });
      }
    }
  };

  /**
   * @param {Terrain} terrain
   * @param {number} column
   * @param {number} row
   */
  #survey(terrain, column, row) {
    const name = terrain.tile(column, row)?.name ?? "";
    const surrounded = [-1, 1]
      .flatMap((step) => [terrain.tile(column + step, row), terrain.tile(column, row + step)])
      .every((tile) => !tile || tile.name === name);
    const x = column + 0.3 + chance(column, row, 20) * 0.4;
    const y = row + 0.55 + chance(column, row, 21) * 0.3;
    if (surrounded && (name === "water" || name === "pool")) this.openWater.push({ x, y });
    // Crowns overlap, so half the trees make a wood look full.
    if (surrounded && (column + row) % 2) return;
    const scenery = sceneryFor(name, chance(column, row, 22), noise(column / 5, row / 5, 23) > 0.55);
    if (scenery) this.props.push({ x, y, ...scenery });
  }
}
