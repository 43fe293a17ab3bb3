import { chance } from "./noise.js";
import { box, line, oval, polygon, shadow, TURN } from "./shapes.js";

/** @import { Pose } from "./figures.js" */
/** @import { Pen } from "./shapes.js" */

const TUNIC_HUES = [4, 28, 46, 172, 198, 222, 268, 326];
const HAIR = ["#3b2a20", "#d9a441", "#8a4423", "#1f1f2a", "#d8d4cc"];
const SKIN = ["#f3cba5", "#d9a273", "#96603c"];

const LOOKS = 16;

/** @param {string} id a character's, which decides its clothes and hair */
export const lookOf = (id) => Math.floor(chance(Number(id) % 2 ** 31, 0) * LOOKS);

/** @type {(pen: Pen, pose: Pose) => void} */
export function player(pen, { look, view, stride, strike, drinking }) {
  const hue = TUNIC_HUES[look % TUNIC_HUES.length];
  const [hair, skin] = [HAIR[look % HAIR.length], SKIN[look % SKIN.length]];
  const swing = Math.sin(stride * TURN);
  const side = view === "side";
  shadow(pen, 0.36);
  for (const leg of [-1, 1]) {
    const [x, y] = side ? [leg * swing * 0.2, -0.06] : [leg * 0.11, -0.07 - Math.max(0, leg * swing) * 0.11];
    line(pen, "#3f3440", 0.15, side ? 0 : x, -0.35, x, y);
    oval(pen, "#4e3320", x + (side ? 0.03 : 0), y + 0.02, 0.1, 0.07);
  }
  pen.translate(side ? Math.sin(strike * Math.PI) * 0.1 : 0, -Math.abs(swing) * 0.05);

  const hand = { x: side ? 0.14 - swing * 0.1 : 0.3, y: -0.48 + (side ? 0 : swing * 0.04) };
  if (view === "back") sword(pen, hand, strike, -0.9);
  const cape = `hsl(${hue} 55% 32%)`;
  if (side) polygon(pen, cape, 0, -0.88, -0.2, -0.82, -0.36 - Math.abs(swing) * 0.12, -0.28, 0, -0.3);
  oval(pen, skin, side ? 0.1 + swing * 0.16 : -0.3, -0.48, 0.075);
  const half = side ? 0.19 : 0.25;
  box(pen, `hsl(${hue} 62% 52%)`, -half, -0.86, 2 * half, 0.6, 0.13);
  box(pen, "#4e3320", -half, -0.48, 2 * half, 0.08);
  if (view === "front") box(pen, "#f2cf62", -0.05, -0.49, 0.1, 0.1, 0.02);
  if (view === "back")
    polygon(pen, cape, -0.2, -0.86, 0.2, -0.86, 0.29 + swing * 0.04, -0.27, -0.29 + swing * 0.04, -0.27);
  head(pen, view, skin, hair);
  if (view !== "back") sword(pen, hand, strike, side ? 0 : 0.9);
  oval(pen, skin, hand.x, hand.y, 0.075);
  if (drinking) {
    line(pen, "#e9f4f7", 0.07, 0.1, -0.93, 0.24, -1.02);
    oval(pen, "#ef4565", 0.32, -1.07, 0.12);
  }
}

/** @type {(pen: Pen, view: Pose["view"], skin: string, hair: string) => void} */
function head(pen, view, skin, hair) {
  oval(pen, hair, 0, -1.1, 0.3, 0.29);
  if (view === "back") return;
  const turn = view === "side" ? 0.08 : 0;
  oval(pen, skin, turn, -1.02, 0.24 - turn / 3, 0.21);
  oval(pen, hair, turn - 0.06, -1.22, 0.24, 0.12, -0.2);
  for (const x of view === "side" ? [0.18] : [-0.09, 0.09]) oval(pen, "#251c22", x, -1.02, 0.03, 0.045);
}

/** @type {(pen: Pen, hand: { x: number, y: number }, strike: number, aim: number) => void} */
function sword(pen, hand, strike, aim) {
  pen.save();
  pen.translate(hand.x, hand.y);
  pen.rotate(strike ? aim - 1.7 + strike * 2.8 : -1.05);
  if (strike) {
    pen.fillStyle = "rgb(255 255 255 / 0.55)";
    pen.beginPath();
    pen.arc(0, 0, 0.85, -1.4, 0);
    pen.quadraticCurveTo(0.6, -0.4, 0.14, -0.84);
    pen.fill();
  }
  polygon(pen, "#e3eaf0", 0.1, -0.045, 0.56, -0.045, 0.68, 0, 0.56, 0.045, 0.1, 0.045);
  line(pen, "#c79a35", 0.055, 0.1, -0.11, 0.1, 0.11);
  pen.restore();
}

/** @type {(pen: Pen, pose: Pose) => void} */
export function vendor(pen, { stride }) {
  oval(pen, "rgb(10 20 25 / 0.25)", 0, 0.3, 1.45, 0.5);
  for (const x of [-1.1, 1.1]) line(pen, "#6b4729", 0.11, x, 0.35, x, -1.9);
  pen.save();
  pen.translate(0, -0.08 + Math.sin(stride * TURN) * 0.025);
  box(pen, "#5f4394", -0.32, -0.88, 0.64, 0.8, 0.2);
  head(pen, "front", SKIN[0], HAIR[4]);
  polygon(pen, HAIR[4], -0.21, -0.95, 0.21, -0.95, 0, -0.55);
  pen.restore();

  box(pen, "#8a5d36", -1.15, -0.12, 2.3, 0.58, 0.05);
  for (const y of [0.1, 0.28]) line(pen, "#6b4729", 0.025, -1.12, y, 1.12, y);
  box(pen, "#c0905a", -1.25, -0.32, 2.5, 0.26, 0.06);
  for (const x of [-0.9, -0.6, 0.6, 0.9]) {
    line(pen, "#e9f4f7", 0.07, x, -0.4, x, -0.5);
    oval(pen, "#ef4565", x, -0.3, 0.12);
    oval(pen, "#fffa", x - 0.04, -0.34, 0.03);
  }
  for (let stripe = 0; stripe < 7; stripe++) {
    const [x, colour] = [-1.4 + stripe * 0.4, stripe % 2 ? "#fbf0d9" : "#cf4747"];
    oval(pen, colour, x + 0.2, -1.72, 0.2, 0.16);
    polygon(pen, colour, x, -1.72, x * 0.8, -2.4, (x + 0.41) * 0.8, -2.4, x + 0.41, -1.72);
  }
  polygon(pen, "rgb(60 20 20 / 0.12)", -1.4, -1.72, -1.33, -1.88, 1.33, -1.88, 1.4, -1.72);
}
