// The flat details of the ground: tufts, flowers, pebbles, flagstones and planks.
import { chance, pick } from "./noise.js";
import { box, line, oval, TURN } from "./shapes.js";
import { themeOf } from "./themes.js";

/** @import { Terrain } from "@tessera/client" */
/** @import { Pen } from "./shapes.js" */

/** @typedef {(pen: Pen, roll: () => number, place: { terrain: Terrain, column: number, row: number }) => void} Litter */

/** @type {Litter} */
function tufts(pen, roll) {
  for (let count = Math.floor(roll() * 3); count > 0; count--) {
    const [x, y, tall] = [roll(), roll(), 0.12 + roll() * 0.12];
    const green = pick(["#3f7f3c99", "#4a8c4099", "#b5dc7a99"], roll());
    line(pen, green, 0.035, x - 0.1, y - tall * 0.7, x - 0.03, y, x, y - tall, x + 0.03, y, x + 0.11, y - tall * 0.8);
  }
}

/** @type {Litter} */
function flowers(pen, roll, place) {
  tufts(pen, roll, place);
  const patch = chance(place.column >> 2, place.row >> 2, 9);
  const petal = pick(["#fffdf2", "#ffd95e", "#f7a3c4", "#b9b0ff", "#fffdf2"], patch);
  for (let count = Math.floor(roll() * 3.3); count > 0; count--) {
    const [x, y, size] = [roll(), roll(), 0.04 + roll() * 0.02];
    line(pen, "#3f7f3c", 0.03, x, y, x + 0.02, y + 0.18);
    for (let angle = 0; angle < TURN; angle += TURN / 5) {
      oval(pen, petal, x + Math.cos(angle) * size * 1.2, y + Math.sin(angle) * size, size * 0.85);
    }
    oval(pen, "#e9982c", x, y, size * 0.6);
  }
}

/** @type {Litter} */
function pebbles(pen, roll) {
  for (let count = Math.floor(roll() * 2.2); count > 0; count--) {
    const [x, y, size] = [0.2 + roll() * 0.6, 0.2 + roll() * 0.6, 0.04 + roll() * 0.05];
    oval(pen, "rgb(30 20 20 / 0.2)", x + 0.01, y + 0.03, size * 1.1, size * 0.75);
    oval(pen, "rgb(255 250 235 / 0.25)", x, y, size, size * 0.7);
  }
}

/** @type {Litter} */
function flagstones(pen, roll, { terrain }) {
  const { stone } = themeOf(terrain.scene.map);
  for (const [x, y] of [0, 1, 2, 3].map((at) => [(at % 2) / 2 + (at < 2 ? -0.11 : 0.11), at < 2 ? 0 : 0.5])) {
    if (roll() < 0.06) continue;
    const [inset, corner] = [0.02 + roll() * 0.025, 0.08 + roll() * 0.08];
    const size = 0.5 - 2 * inset;
    box(pen, "rgb(20 20 20 / 0.22)", x + inset, y + inset + 0.035, size, size, corner);
    box(pen, `hsl(${stone})`, x + inset, y + inset, size, size, corner);
    box(pen, pick(["#fff2", "#fff1", "#0001", "#7a5a2a1a"], roll()), x + inset, y + inset, size, size, corner);
  }
}

/** @type {Litter} */
function planks(pen, roll, { terrain, column, row }) {
  box(pen, "#4d3420", -0.01, 0, 1.02, 1);
  for (let x = 0; x < 0.9; x += 1 / 3) box(pen, pick(["#a9794a", "#b78754", "#9c6d42"], roll()), x + 0.02, 0, 0.3, 1);
  for (const side of [0, 1]) {
    if (terrain.tile(column, row + 2 * side - 1)?.name === "bridge") continue;
    box(pen, "rgb(10 30 60 / 0.25)", 0, side, 1, 0.25 * side);
    line(pen, "#6b4729", 0.13, 0, side, 1, side);
    for (const x of [0, 1]) box(pen, "#5a3a20", x - 0.09, side - 0.25, 0.18, 0.36, 0.05);
  }
}

/** @type {Litter} */
function lilies(pen, roll, { terrain, column, row }) {
  const open = [-1, 1].every((step) => terrain.tile(column + step, row + step)?.name === "water");
  if (!open || roll() > 0.13) return;
  oval(pen, "rgb(10 50 80 / 0.25)", 0.52, 0.56, 0.28, 0.19);
  oval(pen, "#5fae5a", 0.5, 0.5, 0.28, 0.19);
  line(pen, "#3f8c55", 0.04, 0.5, 0.5, 0.74, 0.56);
  if (roll() < 0.5) oval(pen, "#ffd3e4", 0.42, 0.44, 0.09, 0.07);
}

/** @type {Litter} */
function mushrooms(pen, roll) {
  if (roll() > 0.3) return;
  const cap = pick(["#7df9e0", "#9fd4ff", "#e2a5ff"], roll());
  for (let count = 1 + Math.floor(roll() * 3); count > 0; count--) {
    const [x, y, size] = [0.2 + roll() * 0.6, 0.3 + roll() * 0.5, 0.07 + roll() * 0.07];
    oval(pen, `${cap}22`, x, y - size, size * 2.6);
    line(pen, "#d7e6e6", size * 0.5, x, y, x, y - size * 1.3);
    oval(pen, cap, x, y - size * 1.4, size, size * 0.55);
  }
}

/** @type {Record<string, Litter | undefined>} */
const BY_TILE = {
  grass: tufts,
  flowers,
  path: pebbles,
  sand: pebbles,
  floor: pebbles,
  paving: flagstones,
  bridge: planks,
  water: lilies,
  moss: mushrooms,
};

/** @type {(pen: Pen, terrain: Terrain, column: number, row: number) => void} */
export function paintLitter(pen, terrain, column, row) {
  let rolls = 0;
  pen.save();
  pen.translate(column, row);
  BY_TILE[terrain.tile(column, row)?.name ?? ""]?.(pen, () => chance(column, row, rolls++), { terrain, column, row });
  pen.restore();
}
