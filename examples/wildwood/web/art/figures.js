import { spider, wolf } from "./beasts.js";
import { player, vendor } from "./people.js";
import { glow, oval, polygon, shadow, TURN } from "./shapes.js";

/** @import { Art } from "../draw/sprites.js" */
/** @import { Pen } from "./shapes.js" */

/**
 * @typedef {object} Pose Each has few values, since every combination becomes a sprite.
 * @property {number} look
 * @property {"front" | "back" | "side"} view a side view faces right
 * @property {number} stride how far through its walk or its idling, in [0, 1)
 * @property {number} strike how far through an attack, in (0, 1); otherwise 0
 * @property {boolean} drinking
 * @property {boolean} hurt
 * @property {boolean} dead
 */

/**
 * @typedef {object} Figure
 * @property {(pen: Pen, pose: Pose) => void} paint
 * @property {number} halfWidth
 * @property {number} height up to where its name goes
 * @property {boolean} [idles] it moves by the clock, not by walking
 */

/** @type {Figure["paint"]} */
function coins(pen, { stride }) {
  glow(pen, "255 214 90", 0.45, 0, -0.12, 0.6);
  shadow(pen, 0.34);
  for (const [at, x] of [-0.17, 0.18, 0.01, 0, 0.02].entries()) {
    const y = at < 2 ? -0.08 : 0.14 - at * 0.075;
    oval(pen, "#b27a14", x, y + 0.045, 0.16, 0.095);
    oval(pen, "#ffd84f", x, y, 0.16, 0.095);
    oval(pen, "#f0b52c", x, y, 0.09, 0.05);
  }
  const ray = 0.2 * Math.sin((stride * TURN) / 2);
  polygon(pen, "#fff", 0.14 - ray, -0.34, 0.14, -0.37, 0.14 + ray, -0.34, 0.14, -0.31);
  polygon(pen, "#fff", 0.11, -0.34, 0.14, -0.34 - ray, 0.17, -0.34, 0.14, -0.34 + ray);
}

/** @type {Record<string, Figure | undefined>} */
const FIGURES = {
  wolf: { paint: wolf, halfWidth: 1.3, height: 1.2 },
  spider: { paint: spider, halfWidth: 1.3, height: 1 },
  coins: { paint: coins, halfWidth: 0.6, height: 0.5, idles: true },
  vendor: { paint: vendor, halfWidth: 1.5, height: 2.45, idles: true },
};
/** @type {Figure} */
const PERSON = { paint: player, halfWidth: 1.2, height: 1.45 };

/** @param {string} kind one that this page does not know is drawn as a person */
export const figureOf = (kind) => FIGURES[kind] ?? PERSON;

/** @type {(kind: string, pose: Pose, mirrored: boolean) => Art} */
export function figureArt(kind, pose, mirrored) {
  const { paint, halfWidth, height } = figureOf(kind);
  return {
    key: `${kind} ${mirrored} ${Object.values(pose).join(" ")}`,
    halfWidth,
    above: height + 0.3,
    below: kind === "vendor" ? 0.85 : 0.5,
    paint(pen) {
      pen.scale(mirrored ? -1 : 1, 1);
      paint(pen, pose);
      if (!pose.hurt) return;
      pen.globalCompositeOperation = "source-atop";
      oval(pen, "rgb(255 90 80 / 0.6)", 0, 0, 3);
    },
  };
}
