// What stands on tiles that cannot be walked on.
import { chance, pick } from "./noise.js";
import { line, oval, polygon, shadow, TURN } from "./shapes.js";

/** @import { Art } from "../draw/sprites.js" */
/** @import { Pen } from "./shapes.js" */

/** @type {(pen: Pen, variant: number, hue: number) => void} */
function oak(pen, variant, hue) {
  const autumn = hue < 60;
  shadow(pen, 0.95);
  polygon(pen, "#5d3f27", -0.3, 0.06, -0.16, -0.25, -0.14, -1.2, 0.14, -1.2, 0.17, -0.25, 0.32, 0.06, 0, 0.12);
  line(pen, "#7b5636", 0.08, -0.08, -0.05, -0.05, -1);
  // Four tones of leaves, each smaller and further towards the sun.
  for (let tone = 0; tone < 4; tone++) {
    const colour = `hsl(${hue + tone * (autumn ? 7 : -7)} ${(autumn ? 60 : 42) + tone * 2}% ${(autumn ? 30 : 22) + tone * 7.5}%)`;
    const [x, y, spread] = [-tone * 0.08, -1.75 - tone * 0.14, 0.76 - tone * 0.1];
    if (tone < 3) oval(pen, colour, x, y, spread);
    for (let clump = 0; clump < 9; clump++) {
      const angle = ((clump + chance(variant, clump, tone)) / 9) * TURN;
      const out = spread * (tone < 3 ? 1 : chance(clump, variant));
      const size = (0.44 - tone * 0.085) * (0.8 + 0.35 * chance(clump, variant, tone));
      oval(pen, colour, x + Math.cos(angle) * out, y + Math.sin(angle) * out * 0.8, size, size * 0.88);
    }
  }
}

/** @type {(pen: Pen, hue: number) => void} */
function pine(pen, hue) {
  shadow(pen, 0.8);
  line(pen, "#523723", 0.26, 0, -0.05, 0, -0.7);
  for (let tier = 0; tier < 4; tier++) {
    const [base, half] = [-0.5 - tier * 0.55, 1 - tier * 0.19];
    const tip = base - 1.15 + tier * 0.06;
    const hem = [-1, -0.62, -0.45, -0.15, 0.05, 0.35, 0.55, 1].flatMap((x, at) => [
      x * half,
      base + (at % 2 ? 0.02 : 0.12) - 0.14 * x * x,
    ]);
    polygon(pen, `hsl(${hue} 42% ${19 + tier * 2.5}%)`, 0, tip, ...hem);
    polygon(pen, `hsl(${hue - 12} 40% ${27 + tier * 3.5}%)`, 0, tip, ...hem.slice(0, 10));
  }
}

/** @type {(pen: Pen) => void} */
function boulder(pen) {
  shadow(pen, 0.66);
  polygon(pen, "#6f7579", -0.58, 0, -0.5, -0.45, -0.15, -0.74, 0.3, -0.66, 0.58, -0.25, 0.52, 0.05, 0, 0.16);
  polygon(pen, "#989e9e", -0.58, 0, -0.5, -0.45, -0.15, -0.74, 0.3, -0.66, 0.14, -0.28, -0.1, 0.12);
  polygon(pen, "#bcc0ba", -0.5, -0.45, -0.15, -0.74, 0.3, -0.66, 0.14, -0.36, -0.22, -0.32);
  oval(pen, "#6ea04c", -0.32, 0, 0.22, 0.1);
}

/** @type {(pen: Pen, hue: number) => void} */
function crystal(pen, hue) {
  oval(pen, "#2a2540", 0, 0, 0.55, 0.22);
  for (const tilt of [0.08, -0.6, 0.55, -0.2]) {
    const tall = tilt === 0.08 ? 1.35 : 0.6 + Math.abs(tilt) * 0.5;
    pen.save();
    pen.translate(tilt * 0.35, 0.04);
    pen.rotate(tilt);
    polygon(pen, `hsl(${hue} 70% 52%)`, -0.1, 0, -0.17, 0.25 - tall, 0, -tall, 0.17, 0.25 - tall, 0.1, 0);
    polygon(pen, `hsl(${hue} 95% 80%)`, -0.1, 0, -0.17, 0.25 - tall, 0, -tall, 0.01, 0);
    pen.restore();
  }
}

/** @type {(key: string, paint: (pen: Pen) => void) => Art} */
const tall = (key, paint) => ({ key, halfWidth: 1.35, above: 3.25, below: 0.45, paint });
/** @type {(key: string, paint: (pen: Pen) => void) => Art} */
const low = (key, paint) => ({ key, halfWidth: 0.9, above: 1.4, below: 0.3, paint });

const OAKS = [128, 118, 136, 110, 124, 132, 114, 22].map((hue, at) => tall(`oak ${at}`, (pen) => oak(pen, at, hue)));
const PINES = [142, 154, 166].map((hue) => tall(`pine ${hue}`, (pen) => pine(pen, hue)));
const BOULDER = low("boulder", boulder);
const CRYSTALS = [
  { art: low("blue crystal", (pen) => crystal(pen, 188)), light: "70 210 255" },
  { art: low("pink crystal", (pen) => crystal(pen, 292)), light: "215 110 255" },
];

/**
 * @param {string} tile
 * @param {number} roll in [0, 1)
 * @param {boolean} coniferous
 * @returns {{ art: Art, light?: string } | undefined}
 */
export function sceneryFor(tile, roll, coniferous) {
  if (tile === "tree") return { art: pick(coniferous ? PINES : OAKS, roll) };
  if (tile === "boulder") return { art: BOULDER };
  return tile === "crystal" ? pick(CRYSTALS, roll) : undefined;
}
